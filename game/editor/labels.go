package editor

import (
	"maps"
	"slices"
	"strings"

	"knockback/game/internal/phrase"
	"knockback/rules"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A label is how a form presents a key.
type label struct {
	text, help string
	// heading is where it goes on a character's sheet.
	heading string
	// blank stands in an empty box, where the rules' usual value would mislead.
	blank  string
	span   int
	common bool
}

// The headings of a sheet.
const (
	identity  = "Character"
	abilities = "Characteristics"
	combat    = "Combat"
	movement  = "Movement"
	other     = "Other traits"
)

var headings = []string{identity, abilities, combat, movement, other}

func usual(heading, text, help string) label {
	return label{text: text, help: help, heading: heading, common: true}
}

func rare(text, help string) label { return label{text: text, help: help, heading: other} }

func (l label) wide(span int) label {
	l.span = span
	return l
}

func (l label) or(blank string) label {
	l.blank = blank
	return l
}

const rate = "How far a full move goes, as this rule set counts it: in inches, metres or areas."

var labels = map[string]label{
	"name":     usual(identity, "Name", ""),
	"side":     usual(identity, "Side", "Any word. Different sides are enemies, but bystanders are nobody’s."),
	"color":    usual(identity, "Colour", "Pick one, or type it as #e4572e.").wide(1),
	"player":   usual(identity, "Played by", "").wide(1),
	"portrait": usual(identity, "Portrait", "A picture for the counter."),
	"facing":   usual(identity, "Facing", "The way that they look, and that a flyer sets out.").wide(1),
	"altitude": usual(identity, "Altitude", "Above the ground they need flight.").wide(1),
	"hidden":   usual(identity, "Hidden", "Left out of the table view until revealed."),

	"str": usual(abilities, "STR", "Strength"), "dex": usual(abilities, "DEX", "Dexterity"), "con": usual(abilities, "CON", "Constitution"),
	"int": usual(abilities, "INT", "Intelligence"), "ego": usual(abilities, "EGO", "Ego"), "pre": usual(abilities, "PRE", "Presence"),
	"com": usual(abilities, "COM", "Comeliness"), "body": usual(abilities, "BODY", ""),
	"fighting": usual(abilities, "Fighting", ""), "agility": usual(abilities, "Agility", ""), "strength": usual(abilities, "Strength", ""),
	"endurance": usual(abilities, "Endurance", ""), "reason": usual(abilities, "Reason", ""), "intuition": usual(abilities, "Intuition", ""),
	"psyche": usual(abilities, "Psyche", ""), "armor": usual(abilities, "Armour", ""),
	"force_field": usual(abilities, "Force field", "Used in place of armour where it stops more."),
	"karma":       usual(abilities, "Karma", "Points to add to rolls."),

	"pd": usual(combat, "PD", "Physical defence, armour included."), "ed": usual(combat, "ED", "Energy defence, armour included."),
	"rpd": usual(combat, "rPD", "How much of the PD is resistant."), "red": usual(combat, "rED", "How much of the ED is resistant."),
	"spd": usual(combat, "SPD", "Speed"), "rec": usual(combat, "REC", "Recovery"), "stun": usual(combat, "STUN", ""),
	"end": usual(combat, "END", "A character’s Endurance, or what a power costs. An attack’s grey figure counts its dice alone, not an area or any other advantage."),
	"ocv": usual(combat, "OCV", ""), "dcv": usual(combat, "DCV", ""), "omcv": usual(combat, "OMCV", ""), "dmcv": usual(combat, "DMCV", ""),
	"levels":         usual(combat, "Skill levels", "Shared between OCV and DCV in play."),
	"mental_defense": usual(combat, "Mental def.", ""), "flash_defense": usual(combat, "Flash def.", ""),
	"knockback_resistance": usual(combat, "KB resistance", "A distance taken off knockback."),

	"running": usual(movement, "Running", rate), "swimming": usual(movement, "Swimming", rate), "leaping": usual(movement, "Leaping", rate),
	"flight": usual(movement, "Flight", rate), "gliding": usual(movement, "Gliding", rate), "teleport": usual(movement, "Teleport", rate),
	"tunneling": usual(movement, "Tunnelling", rate), "tunnel_def": usual(movement, "Tunnel DEF", "The highest DEF that can be tunnelled through."),

	"mass":         usual(other, "Mass (kg)", ""),
	"size":         usual(other, "Size", "The bonus for others to hit them."),
	"acrobatics":   usual(other, "Acrobatics", "The roll to land safely, such as 13.").or("none"),
	"per":          usual(other, "PER bonus", "A bonus to Perception."),
	"night_vision": usual(other, "Night vision", ""),
	"minion":       usual(other, "Minion", "Out for good when Stunned, and tracks no END."),
	"regeneration": usual(other, "Regeneration", "BODY regained after each turn."),
	"resist":       rare("Braced flight", "Flight that is set against knockback from the start."),
	"breathes":     rare("Can breathe in", ""),
	"immune":       rare("Immune to", "Attacks’ effects, with commas between: sonic, fire"),
	"pools":        rare("Power pools", "Each pool with its points: Wind=60, Gadgets=30"),
	"notes":        usual(other, "Notes", "Shown on the character’s card."),

	"kind":      usual(other, "Kind", ""),
	"dice":      usual(other, "Dice", "Such as 8d6, 2½d6 or 2d6+1.").wide(1).or("none"),
	"defense":   usual(other, "Against", "The defence that applies.").wide(1),
	"ranged":    usual(other, "Ranged", ""),
	"rank":      usual(other, "Rank", ""),
	"range":     usual(other, "Range (areas)", ""),
	"add_str":   rare("Adds STR", ""),
	"martial":   rare("Martial", "A martial blow does less knockback."),
	"piercing":  rare("Piercing", "Halves defences."),
	"radius":    rare("Radius", "Makes it an area attack.").or("none"),
	"effect":    rare("Effect", "Any word, such as sonic, for immunities and terrain to name."),
	"length":    rare("Length", "Of a barrier."),
	"adds":      usual(other, "Adds", "What it adds while it is on: pd=10, rpd=10"),
	"on":        usual(other, "Starts on", ""),
	"pool":      rare("Pool", "The pool that it draws on."),
	"points":    rare("Points", "What it takes of its pool."),
	"explosion": rare("Explosion", "Weaker with each cell from the centre."),
	"makes":     rare("Leaves", "Terrain that it leaves over its area."),

	"material":    usual(other, "Material", ""),
	"def":         usual(other, "DEF", ""),
	"height":      usual(other, "Height", "Flyers at this altitude pass over. Left empty, none pass a wall, and an object is one cell high.").or("full"),
	"unbreakable": usual(other, "Unbreakable", ""),
	"open":        usual(other, "Starts open", "For a door."),
	"label":       usual(other, "Label", "Its name in a tooltip."),
	"look":        usual(other, "Floor", "A look, which does nothing in play."),
	"depth":       usual(other, "Depth", "Of a pit."),
	"blocks":      rare("Blocks", "The effects of attacks that cannot cross it: sonic, fire"),
	"boosts":      rare("Boosts", "Damage classes by effect: electric=2, fire=-2"),
	"sight":       rare("Sight", "The furthest that anyone can see in it.").or("any"),
	"push":        rare("Current", "How far and which way it pushes each phase, such as 2S."),

	"grid":    usual(other, "Grid", "Everything keeps its spot on the mat."),
	"columns": usual(other, "Columns", "What lies beyond a smaller map is cut off."),
	"rows":    usual(other, "Rows", "What lies beyond a smaller map is cut off."),
	"ceiling": usual(other, "Ceiling", "The greatest altitude.").or("none"),
	"area":    usual(other, "Area (cells)", "The cells across one area."),
	"ground":  usual(other, "Ground", ""),

	"summary":     usual(other, "Summary", "One line for a list of scenarios.").wide(6),
	"briefing":    usual(other, "Briefing", "A few sentences for the players.").wide(Columns),
	"house_rules": rare("House rules", "Numbers of the rule set to change: knockback.dice=1").wide(Columns),
	"who":         usual(other, "Who", "Names, with commas between.").wide(3),
	"cells":       usual(other, "Cells", "Cells and rectangles, with commas between: A1:C4, D2").wide(3),
	"at":          usual(other, "Cell", ""),
	"turn":        usual(other, "Turn", "").or("none"),
	"segment":     usual(other, "Segment", ""),
	"say":         usual(other, "Announce", "").wide(4),
	"when":        usual(other, "When", "enter:C3:D5, down:NAME or broken:WALL").wide(3),
	"do":          usual(other, "Then do", "A gm command. The list has examples to change."),

	snapKey:      usual(other, "Snap to grid", "Turn it off to trace the walls of a picture."),
	brushKey:     usual(other, "Brush", ""),
	archetypeKey: usual(other, "Character", ""),
	apartKey:     usual(other, "Cells apart", "Between your two clicks. The more, the better the fit."),
}

// leading are the keys that a form puts first.
var leading = []string{"name", "when", "side", "kind", "material", "dice", "rank", "defense", "goal", "timer"}

// beside reports whether a key, though common elsewhere, is beside the point in this table.
func beside(key string, table scenario.Node, path []string) bool {
	kind := scenario.Fold(text(table, "kind"))
	switch strings.Join(append(slices.Clone(path), key), ".") {
	case "character.attack.def", "character.attack.body":
		return kind != "barrier"
	case "character.attack.str":
		return kind != "grab"
	case "character.attack.ocv", "character.attack.dcv":
		return true
	case "wall.open":
		return kind != "door"
	case "terrain.depth":
		return kind != "pit"
	}
	return false
}

// labelOf makes do with the key itself for one that it does not know.
func labelOf(key string) label {
	if known, found := labels[key]; found {
		return known
	}
	return rare(phrase.Capital(strings.ReplaceAll(key, "_", " ")), "")
}

var colors = map[string]string{
	"#d64541": "Red", "#e4812e": "Orange", "#e2b714": "Yellow", "#4c9f50": "Green", "#2a9d9f": "Teal",
	"#3f7fd6": "Blue", "#8659c9": "Purple", "#d3609f": "Pink", "#8a6240": "Brown", "#41454f": "Slate",
}

// suggest offers choices where the rules have none, so that little need be typed.
func (e *Editor) suggest(field *view.Field) {
	if field.Key == "adds" || field.Key == "pools" || field.Key == "boosts" {
		field.Holds = view.OneTable
	}
	if field.Usual == "-1" { // the rules' mark for a figure that follows from the others
		field.Usual = "auto"
	}
	if len(field.Choices) > 0 {
		return
	}
	var names []string
	for _, who := range e.Table().Characters {
		names = append(names, who.Name)
	}
	someone := append(names, "Someone")[0]
	switch field.Key {
	case "side":
		field.Choices = e.sides()
	case "who":
		field.Choices = names
	case "grid":
		field.Holds, field.Choices, field.Usual = view.OneOf, []string{hexes, squares}, hexes
	case "color":
		field.Choices = slices.SortedFunc(maps.Keys(colors), func(a, b string) int { return strings.Compare(colors[a], colors[b]) })
	case "dice":
		field.Choices = strings.Fields("1d6 2d6 3d6 4d6 5d6 6d6 7d6 8d6 9d6 10d6 11d6 12d6 14d6 16d6")
	case "breathes":
		field.Choices = []string{"underwater", "smoke", "vacuum"}
	case "when":
		field.Choices = []string{"enter:C3:D5", "down:" + someone}
	case "do":
		field.Choices = []string{
			"gm terrain C3:D4 kind=fire", "gm terrain C3:D4 kind=smoke", "gm wall break C3/C4",
			"gm add Backup C3 like=" + rules.Quote(someone), "gm reveal " + rules.Quote(someone), "gm remove " + rules.Quote(someone),
		}
	}
}
