package setup

import (
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
)

// ReadRegion reads cells and rectangles, or "all".
func ReadRegion(t *table.Table, keys *form.Form, key string) board.Region {
	return regionOf(t.Board.Grid, keys, key, keys.List(key))
}

func regionOf(g grid.Grid, keys *form.Form, key string, items []scenario.Node) board.Region {
	var region board.Region
	for _, item := range items {
		for text := range strings.SplitSeq(item.Text, ",") {
			if strings.EqualFold(strings.TrimSpace(text), "all") {
				return allOf(g)
			}
			first, last, two := strings.Cut(text, ":")
			a, ok := keys.CellIn(item, first, g)
			b := a
			if ok && two {
				b, ok = keys.CellIn(item, last, g)
			}
			if ok {
				region = append(region, board.Spanning(a, b))
			}
		}
	}
	if tooLarge(keys, key, region) {
		return nil
	}
	return region
}

func tooLarge(keys *form.Form, key string, region board.Region) bool {
	const mostCells = 4 * table.LongestSide * table.LongestSide
	if region.Count() > mostCells {
		keys.Fault(key, "its rectangles overlap so much that they are over the limit of %d cells", mostCells)
	}
	return region.Count() > mostCells
}

// Everywhere is the whole map.
func Everywhere(t *table.Table) board.Region { return allOf(t.Board.Grid) }

func allOf(g grid.Grid) board.Region { return board.Region{{To: g.Cell(g.Count() - 1)}} }

// readZone reads rectangles, each of which may have an altitude.
func readZone(g grid.Grid, keys *form.Form, key string, items []scenario.Node) (zone board.Zone) {
	for _, item := range items {
		for text := range strings.SplitSeq(item.Text, ",") {
			cells, altitude, err := form.CutAltitude(text)
			if err != nil {
				keys.FaultAt(item, "%v", err)
			}
			item.Text = cells
			for _, box := range regionOf(g, keys, key, []scenario.Node{item}) {
				zone = append(zone,
					board.Room{Rectangle: box, Altitude: max(0, altitude), Level: altitude != form.Bare})
			}
		}
	}
	if tooLarge(keys, key, zone.Region()) {
		return nil
	}
	return zone
}
