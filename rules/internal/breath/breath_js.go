package breath

// Take is called now and then by long work. The page supplies it, as the rules have no clock.
var Take = func() {}
