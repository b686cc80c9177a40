package board

import (
	"slices"
	"testing"

	"knockback/rules/grid"
)

func TestAFootprintsAnswersAgree(t *testing.T) {
	hexes, squares := grid.Grid{Hex: true, Columns: 9, Rows: 9}, grid.Grid{Columns: 9, Rows: 9}
	for _, c := range []struct {
		grid   grid.Grid
		shape  *Shape
		places int
	}{
		{hexes, nil, 1},
		{hexes, ShapeOf(3, 1, nil), 7},
		{hexes, ShapeOf(4, 2, nil), 38},
		{squares, ShapeOf(3, 3, nil), 27},
		{squares, ShapeOf(1, 1, Straight(grid.NE, 4)), 4},
		{hexes, ShapeOf(1, 2, Straight(grid.S, 3)).Driven([]grid.Heading{grid.SE}), 6},
	} {
		b, body := New(c.grid), Footprint{Place{grid.Cell{Column: 4, Row: 4}, 2}, c.shape}
		places := slices.Collect(b.Places(body))
		if len(places) != c.places {
			t.Errorf("%+v fills %d places, not %d", c.shape, len(places), c.places)
		}
		for i := range 7 * c.grid.Count() {
			p := Place{c.grid.Cell(i / 7), i % 7}
			nearest := slices.MinFunc(places, func(x, y Place) int { return b.Distance(x, p) - b.Distance(y, p) })
			if fills := nearest == p; b.Overlap(body, p.Footprint()) != fills || b.Overlap(p.Footprint(), body) != fills {
				t.Errorf("%+v: whether it fills %v is %t, but Overlap does not say so", c.shape, p, fills)
			}
			if got, want := b.Apart(body, p.Footprint()), b.Distance(nearest, p); got != want {
				t.Errorf("%+v is %d from %v, not %d", c.shape, want, p, got)
			}
		}
	}
}
