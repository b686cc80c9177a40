package board

import (
	"slices"
	"testing"

	"knockback/rules/grid"
)

func TestAFootprintsAnswersAgree(t *testing.T) {
	g := grid.Grid{Hex: true, Columns: 3, Rows: 3}
	b, body := New(g), Place{grid.Cell{Column: 1, Row: 1}, 2}.Footprint()
	filled := 0
	for i := range g.Count() {
		for altitude := range 4 {
			p := Place{g.Cell(i), altitude}
			fills := body.Fills(p)
			if fills {
				filled++
			}
			for name, answer := range map[string]bool{
				"FillsAny": body.FillsAny(p.Cell, altitude, altitude),
				"Overlaps": body.Overlaps(p.Footprint()),
				"CellsAt":  slices.Contains(slices.Collect(body.CellsAt(altitude)), p.Cell),
				"Apart":    b.Apart(body, p.Footprint()) == 0,
			} {
				if answer != fills {
					t.Errorf("at %v Fills says %t, but %s does not", p, fills, name)
				}
			}
		}
	}
	if filled != 1 {
		t.Errorf("the body fills %d places, not 1", filled)
	}
}
