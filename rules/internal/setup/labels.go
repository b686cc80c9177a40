package setup

import (
	"knockback/rules/internal/form"
	"knockback/rules/view"
)

// sharedLabels are for the keys that all systems have.
var sharedLabels = form.Labels{
	// The scenario.
	"format":      form.Rare("Format", ""),
	"rules":       form.Rare("Rules", ""),
	"seed":        form.Rare("Seed", ""),
	"name":        form.Common("Name", "").Under(view.IdentityHeading).Leading(1),
	"summary":     form.Common("Summary", "One line for a list of scenarios.").Wide(6),
	"briefing":    form.Common("Briefing", "A few sentences for the players.").Wide(8),
	"players":     form.Rare("Players’ sides", "With commas between. Left empty, the heroes."),
	"fog":         form.Common("Fog", "The players see only what their characters can, and remember the ground."),
	"draw_ties":   form.Rare("Draw ties", ""),
	"house_rules": form.Rare("House rules", "Rules to change, as in knockback.dice=1, damage.hit_locations=true").Wide(8),

	// Its tables.
	"map":       form.Rare("Map", ""),
	"wall":      form.Rare("Wall", ""),
	"terrain":   form.Rare("Terrain", ""),
	"floor":     form.Rare("Floor", ""),
	"stairs":    form.Rare("Stairs", ""),
	"object":    form.Rare("Object", ""),
	"character": form.Rare("Character", ""),
	"goal":      form.Rare("Goal", "").Leading(9),
	"timer":     form.Rare("Timer", "").Leading(10),
	"trigger":   form.Rare("Trigger", ""),
	"pen":       form.Rare("Pen", ""),

	// The map.
	"grid":       form.Common("Grid", "Everything keeps its spot on the mat."),
	"columns":    form.Common("Columns", "What lies beyond a smaller map is cut off."),
	"rows":       form.Common("Rows", "What lies beyond a smaller map is cut off."),
	"ceiling":    form.Common("Ceiling", "The greatest altitude.").EmptyIs("none"),
	"image":      form.Rare("Image", ""),
	"image_at":   form.Rare("Image at", ""),
	"image_size": form.Rare("Image size", ""),

	// Characters.
	"side": form.Common("Side", "Any word. Different sides are enemies, but bystanders are nobody’s.").
		Under(view.IdentityHeading).Leading(3),
	"color":    form.Common("Colour", "Pick one, or type it as #e4572e.").Under(view.IdentityHeading).Wide(1),
	"player":   form.Common("Played by", "").Under(view.IdentityHeading).Wide(1),
	"portrait": form.Common("Portrait", "A picture for the counter.").Under(view.IdentityHeading),
	"facing": form.Common("Facing", "The way that they look, and that a flyer sets out.").
		Under(view.IdentityHeading).Wide(1),
	"altitude": form.Common("Altitude",
		"Those on an upper floor have its altitude. In the air they need flight.").Under(view.IdentityHeading).Wide(1),
	"hidden":   form.Common("Hidden", "Left out of the table view until revealed.").Under(view.IdentityHeading),
	"at":       form.Common("Cell", ""),
	"notes":    form.Common("Notes", "Shown on the character’s card."),
	"aboard":   form.Rare("Aboard", "The vehicle that they start inside."),
	"span":     form.Rare("Span", "How wide the body is: 1, 3, 5 or 7 cells."),
	"tall":     form.Rare("Tall", "How much height the body fills."),
	"clinging": form.Rare("Clinging", "Walks up walls."),
	"count":    form.Rare("Count", ""),
	"flying":   form.Rare("Flying", ""),
	"skipped":  form.Rare("Left out of the import, for the GM to rule on", ""),

	// Orders for bots.
	"bot_level": form.Rare("Bot’s level",
		"Easy attacks the nearest enemy. Hard plays its choices out before it picks one."),
	"go_for":       form.Rare("Go for", "Whom to attack before all others. A bystander is taken hostage."),
	"guard":        form.Rare("Guard", "Whom to stay beside, and whose attackers to deal with first."),
	"get_to":       form.Rare("Get to", "Cells to make for, and then to hold: A1:C4"),
	"flee_when":    form.Rare("Flee when", "They run off the map. Hurt is down to half, and badly hurt to a quarter."),
	"give_up_when": form.Rare("Give up when", "They surrender where they stand. Alone is the last of their side."),

	// Walls and objects.
	"kind":     form.Common("Kind", "").Leading(4),
	"material": form.Common("Material", "").Leading(5),
	"height": form.Common("Height",
		"How far it goes up. Left empty, a wall has no top, and an object is one cell high.").
		ZeroIs("full"),
	"base":            form.Rare("Base", "The altitude at which it begins."),
	"walkable":        form.Common("Can be stood on", "Its top is a surface, like a floor."),
	"object.altitude": form.Rare("Altitude", "That of the floor that it stands on."),
	"object.length":   form.Common("Length", "It fills this much, back from its front."),
	"object.facing":   form.Common("Facing", "The way that its front points."),
	"unbreakable":     form.Common("Unbreakable", ""),
	"open":            form.Common("Starts open", "For a door."),
	"between":         form.Rare("Between", ""),
	"wall.points":     form.Rare("Points", ""),
	"mass":            form.Common("Mass (kg)", ""),
	"wall.look":       form.Common("Looks like", "For blocks. It does nothing in play."),
	"object.look":     form.Common("Looks like", "It does nothing in play."),

	// Floors and stairs.
	"floor.altitude": form.Common("Altitude", "That of those who stand on it. A storey is usually two cells high."),
	"floor.kind":     form.Common("Kind", "A window is a skylight, which does not stop sight.").Leading(4),
	"except":         form.Rare("Except", "Cells left open, such as a stairwell."),
	"from":           form.Common("From", "A cell and its altitude: D4@0"),
	"to":             form.Common("To", "A neighbouring cell, or for a ladder the same one: D5@2"),
	// The pen and labels.
	"pen.points": form.Common("Points", ""),
	"pen.size":   form.Common("Size", ""),
	"label.size": form.Common("Size", ""),
	"text":       form.Common("Text", ""),
	"sign":       form.Common("On a board", ""),

	// Terrain.
	"cells":            form.Common("Cells", "Cells and rectangles, with commas between: A1:C4, D2").Wide(3),
	"label":            form.Common("Label", "Its name in a tooltip."),
	"look":             form.Common("Floor", "A look, which does nothing in play."),
	"terrain.altitude": form.Rare("Altitude", "That of the floor that it lies on."),
	"terrain.height":   form.Rare("Height", "How far it reaches up. Left empty, to the next floor."),
	"depth":            form.Common("Depth", "Of a pit."),
	"dice": form.Common("Dice", "Such as 8d6, 2½d6 or 2d6+1.").Leading(6).Wide(1).ZeroIs("none").
		Offering("1d6", "2d6", "3d6", "4d6", "5d6", "6d6", "7d6", "8d6", "9d6", "10d6", "11d6", "12d6", "14d6", "16d6"),
	"damage":  form.Rare("Damage", ""),
	"defense": form.Common("Against", "The defence that applies.").Leading(8).Wide(1),
	"effect":  form.Rare("Effect", "Any word, such as sonic, for immunities and terrain to name."),
	"blocks":  form.Rare("Blocks", "The effects of attacks that cannot cross it: sonic, fire"),
	"boosts":  form.Rare("Boosts", "Damage classes by effect: electric=2, fire=-2"),
	"sight":   form.Rare("Sight", "The furthest that anyone can see in it.").ZeroIs("any"),
	"push":    form.Rare("Current", "How far and which way it pushes each phase, such as 2S."),
	"people":  form.Rare("People", ""),

	// Goals, timers and triggers.
	"who":     form.Common("Who", "Names, with commas between.").Wide(3),
	"turn":    form.Common("Turn", "").ZeroIs("none"),
	"segment": form.Common("Segment", ""),
	"say":     form.Common("Announce", "").Wide(4),
	"when":    form.Common("When", "enter:C3:D5, down:NAME or broken:WALL").Leading(2).Wide(3),
	"do":      form.Common("Then do", "One of the GM’s commands."),
}
