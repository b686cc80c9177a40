package shape

import (
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/sheet"
)

// mostShots keeps the forecast of an autofire quick.
const mostShots = 40

var labels = form.Labels{
	"radius":            form.Rare("Radius", "Makes it an area attack.").ZeroIs("none"),
	"explosion":         form.Rare("Explosion", "Weaker with each cell from the centre."),
	"falloff":           form.Rare("Falloff", "The distance over which an explosion loses a class."),
	"cone":              form.Rare("Cone", "An area this long, fanning out from the attacker.").ZeroIs("none"),
	"line":              form.Rare("Line", "An area this long, straight out from the attacker.").ZeroIs("none"),
	"selective":         form.Rare("Selective", "The area rolls to hit each enemy, and touches nobody else."),
	"spares_user":       form.Rare("Spares its user", ""),
	"autofire":          form.Rare("Autofire", "The most shots. Each 2 that the roll is made by is one more hit.").ZeroIs("none"),
	"linked":            form.Rare("Linked", "Another attack that goes with it, on the same roll."),
	"range":             form.Rare("Range", "The furthest that it carries.").ZeroIs("any"),
	"no_range_modifier": form.Rare("No range modifier", ""),
}

// Read reads the keys that say whom an attack reaches. One that only changes the terrain is an area.
func Read(e *edition.Edition, keys *form.Form, a *sheet.Attack) {
	for key, label := range labels {
		keys.Label(key, label)
	}
	a.Area, a.Radius = keys.Has("radius"), keys.Cells("radius", 0)
	a.Explosion, a.Falloff = keys.Bool("explosion", false), keys.Cells("falloff", 1)
	a.Cone, a.Line = keys.Cells("cone", 0), keys.Cells("line", 0)
	a.Selective, a.SparesUser = keys.Bool("selective", false), keys.Bool("spares_user", false)
	a.Autofire, a.Linked = keys.Int("autofire", 0, 0, mostShots), keys.Name("linked", "")
	a.Range, a.Reach = keys.Cells("range", 0), keys.Cells("reach", 0)
	a.NoRangeModifier = keys.Bool("no_range_modifier", false)
	switch {
	case a.Cone > 0 && a.Line > 0:
		keys.Fault("line", "an attack is a cone or a line, not both")
	case a.Fans() && a.Area:
		keys.Fault("radius", "an attack has a radius or else is a cone or a line, not both")
	case a.Fans():
		a.Area, a.Radius = true, a.Cone+a.Line
	case a.Explosion && !a.Area:
		a.Area, a.Radius = true, explosionRadius(e, a)
	}
	a.Area = a.Area || (a.Makes != 0 || a.Clears != 0) && a.Dice.Halves == 0
}
