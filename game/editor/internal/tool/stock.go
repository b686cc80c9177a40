package tool

import (
	"strconv"

	"knockback/game/editor/internal/form"
	"knockback/game/internal/node"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A stock is one of the ready-made props. Its mass is in kg and its height in cells. Strength is FASERIP's.
type stock struct {
	look, material          string
	mass, def, body, height int
	strength                string
}

var stocks = []stock{
	{"car", "steel", 1600, 3, 14, 1, "Good"},
	{"taxi", "steel", 1600, 3, 14, 1, "Good"},
	{"police car", "steel", 1600, 4, 14, 1, "Excellent"},
	{"van", "steel", 3200, 3, 15, 1, "Excellent"},
	{"bus", "steel", 12000, 4, 18, 2, "Excellent"},
	{"lorry", "steel", 12000, 5, 18, 2, "Remarkable"},
	{"motorbike", "steel", 200, 3, 9, 1, "Good"},
	{"boat", "wood", 200, 3, 6, 1, "Typical"},
	{"crate", "wood", 100, 3, 4, 1, "Poor"},
	{"barrel", "steel", 200, 4, 6, 1, "Good"},
	{"dumpster", "steel", 400, 6, 8, 1, "Excellent"},
	{"girder", "steel", 800, 9, 8, 1, "Remarkable"},
	{"tree", "wood", 1600, 5, 8, 4, "Good"},
	{"lamp post", "steel", 200, 5, 3, 3, "Good"},
	{"hydrant", "steel", 100, 8, 5, 1, "Excellent"},
	{"post box", "steel", 200, 6, 5, 1, "Excellent"},
	{"bench", "wood", 50, 3, 3, 1, "Poor"},
	{"kiosk", "wood", 400, 3, 6, 2, "Typical"},
	{"planter", "concrete", 200, 4, 3, 1, "Good"},
	{"boulder", "stone", 3200, 5, 13, 1, "Incredible"},
	{"statue", "stone", 1600, 5, 10, 2, "Remarkable"},
	{"pillar", "stone", 3200, 5, 9, 3, "Incredible"},
	{"desk", "wood", 50, 3, 4, 1, "Poor"},
	{"table", "wood", 50, 3, 3, 1, "Poor"},
	{"counter", "wood", 200, 4, 5, 1, "Typical"},
	{"shelves", "wood", 100, 3, 4, 1, "Poor"},
	{"sofa", "wood", 50, 2, 4, 1, "Poor"},
	{"piano", "wood", 400, 4, 7, 1, "Typical"},
	{"safe", "steel", 800, 10, 9, 1, "Incredible"},
	{"bullion", "steel", 800, 5, 10, 1, "Excellent"},
	{"machine", "steel", 400, 5, 6, 1, "Good"},
	{"console", "steel", 100, 4, 4, 1, "Typical"},
	{"tank", "steel", 1600, 6, 8, 2, "Excellent"},
	{"speaker", "wood", 50, 3, 3, 1, "Poor"},
	{"pylon", "steel", 800, 8, 6, 3, "Remarkable"},
	{"anchor", "steel", 200, 8, 4, 1, "Remarkable"},
}

// lengths are those of the long props, in cells.
var lengths = map[string]int{"car": 2, "taxi": 2, "police car": 2, "van": 3, "bus": 5, "lorry": 4, "girder": 3}

// keys are those of an object, with the figures that the rules in play ask for.
func (s stock) keys(fields []view.Field) scenario.Node {
	keys := node.TableOf(lookKey, s.look, "material", s.material, "mass", strconv.Itoa(s.mass))
	if _, ranked := form.FieldOf(fields, "strength"); ranked {
		keys = keys.With("strength", scenario.NewWord(s.strength))
	} else {
		keys = keys.With("def", scenario.NewNumber(s.def)).With("body", scenario.NewNumber(s.body))
	}
	return keys.With("height", scenario.NewNumber(s.height))
}
