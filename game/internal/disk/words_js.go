package disk

const (
	isFull      = "the browser has no more room for this page"
	isForbidden = "the browser does not let this page keep anything"
)

// Place names one of the program's own folders for a user.
func Place(string) string { return "this browser" }
