package editor

import (
	"math"

	"knockback/game/internal/node"
	"knockback/rules/grid"
	"knockback/rules/scenario"
)

// A ground is something to begin a new map on. It is laid in parts, each over those before.
type ground struct {
	title string
	parts []groundPart
	// turns says that on hexes it runs down the map, since nothing on hexes can face along a row.
	turns bool
}

// A groundPart is a floor or a kind of terrain, between edges that are given in twelfths of the map.
type groundPart struct {
	key, value               string
	left, top, right, bottom float64
}

var grounds = []ground{
	{"A street", []groundPart{
		{"look", "pavement", 0, 0, 12, 12}, {"look", "road", 0, 8, 12, 11}, {"look", "crossing", 8, 8, 9, 11},
	}, true},
	{"A crossroads", []groundPart{
		{"look", "pavement", 0, 0, 12, 12}, {"look", "road", 0, 7, 12, 10}, {"look", "road", 7, 0, 9, 12},
		{"look", "crossing", 6, 7, 7, 10}, {"look", "grass", 10, 0, 12, 6},
	}, false},
	{"A park", []groundPart{
		{"look", "grass", 0, 0, 12, 12}, {"look", "earth", 0, 7, 12, 8}, {"look", "earth", 4, 0, 5, 12},
		{"look", "flowers", 1, 6, 4, 7}, {"kind", "water", 7, 2, 11, 5},
	}, false},
	{"A waterfront", []groundPart{
		{"look", "concrete", 0, 0, 12, 8}, {"look", "planks", 0, 8, 12, 9}, {"look", "planks", 3, 9, 4, 11},
		{"kind", "water", 0, 9, 3, 12}, {"kind", "water", 4, 9, 12, 12}, {"kind", "water", 3, 11, 4, 12},
	}, false},
}

// Grounds gives the titles of what a new map can begin with.
func Grounds() (titles []string) {
	for _, g := range grounds {
		titles = append(titles, g.title)
	}
	return titles
}

// lay leaves out the parts that a small map has no room for.
func (g ground) lay(on grid.Grid) (patches []scenario.Node) {
	share := func(twelfths float64, of int) int { return int(math.Round(twelfths * float64(of) / 12)) }
	for _, part := range g.parts {
		if g.turns && on.Hex {
			part.left, part.top, part.right, part.bottom = part.top, part.left, part.bottom, part.right
		}
		first := grid.Cell{Column: share(part.left, on.Columns), Row: share(part.top, on.Rows)}
		last := grid.Cell{Column: share(part.right, on.Columns) - 1, Row: share(part.bottom, on.Rows) - 1}
		if first.Column <= last.Column && first.Row <= last.Row {
			cells := scenario.NewList(scenario.NewWord(first.String() + ":" + last.String()))
			patches = append(patches, node.TableOf(part.key, part.value).With("cells", cells))
		}
	}
	return patches
}
