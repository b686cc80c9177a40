package form

import (
	"maps"
	"slices"
	"strings"

	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/scene"
	"knockback/game/internal/node"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

var colors = map[string]string{
	"#d64541": "Red", "#e4812e": "Orange", "#e2b714": "Yellow", "#4c9f50": "Green", "#2a9d9f": "Teal",
	"#3f7fd6": "Blue", "#8659c9": "Purple", "#d3609f": "Pink", "#8a6240": "Brown", "#41454f": "Slate",
}

// suggest offers choices where the rules have none, so that little need be typed.
func suggest(sc *scene.Scene, field *view.Field) {
	if len(field.Choices) > 0 {
		return
	}
	switch field.Key {
	case "side":
		field.Choices = sc.Sides()
	case "who":
		field.Choices = castOf(sc)
	case "grid":
		field.Holds, field.Choices, field.Usual = view.OneOf, []string{hexes, squares}, hexes
	case "color":
		byName := func(a, b string) int { return strings.Compare(colors[a], colors[b]) }
		field.Choices = slices.SortedFunc(maps.Keys(colors), byName)
	case "boosts":
		field.Choices, field.Starter = []string{"fire", "cold", "electric", "sonic"}, "2"
		field.Help = "Damage classes that attacks of a special effect gain here, or lose."
	}
}

// starter is a new table for a list, with enough in it to be accepted as it is.
func starter(sc *scene.Scene, label string, path []string, others []scenario.Node) scenario.Node {
	key := path[len(path)-1]
	name := node.FreeName(label, func(name string) bool { return slices.Contains(node.Names(others), name) })
	wanted, middle := node.TableOf("name", name), middleCell(sc.Grid())
	switch key {
	case "goal":
		wanted = node.TableOf("side", append(slices.Clone(sc.Table().Sides), "heroes")[0], "kind", "defeat")
	case "timer":
		wanted = node.TableOf("name", name, "turn", "2", "say", "Time is up.")
	case "trigger":
		wanted = node.TableOf("when", "enter:"+middle, "say", "An alarm goes off.")
	}
	for _, field := range sc.Battle().Fields(wanted, path...) {
		if field.Starter != "" && field.Holds != view.OneTable {
			wanted = wanted.With(field.Key, node.Scalar(field.Starter))
		}
	}
	return wanted
}

func castOf(sc *scene.Scene) (names []string) {
	for _, who := range sc.Table().Characters {
		names = append(names, who.Name)
	}
	return names
}

func middleCell(g grid.Grid) string {
	return g.CellAt(geometry.Between(g.Size(), g.Centre(g.Cell(0)), 0.5)).String()
}
