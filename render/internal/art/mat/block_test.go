package mat

import (
	"math"
	"testing"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func TestAPropStandsClearOfAStraightWallOnHexes(t *testing.T) {
	cell := grid.Cell{Column: 2, Row: 2}
	centre := grids[0].Centre(cell)
	for _, aside := range []float64{-0.25, 0.25} {
		y := centre.Y + aside
		m := New(&view.Map{Grid: grids[0], Sections: []view.Section{
			{From: grid.Inches{X: centre.X - 0.4, Y: y}, To: grid.Inches{X: centre.X + 0.4, Y: y}},
			{Block: true, Cell: cell, Look: "crate"},
		}}, nil, nil)
		crate := m.blocks.props[0]
		if math.Abs(crate.Centre.Y-y) < crate.Width/2 || grids[0].CellAt(grid.Inches(crate.Centre)) != cell {
			t.Errorf("by a wall at %.2f, the crate is at %v", y, crate.Centre)
		}
	}
}

func TestAPropLooksDifferentWholeDamagedAndWrecked(t *testing.T) {
	for _, look := range []string{"car", "crate", "tree", "hydrant", "girder", "desk"} {
		seen := map[string]bool{}
		for _, s := range []view.Section{{}, {Damaged: true}, {Broken: true}} {
			s.Block, s.Look, s.Cell = true, look, grid.Cell{Column: 1, Row: 1}
			m := New(&view.Map{Grid: grids[1], Sections: []view.Section{s}}, nil, nil)
			seen[string(render(m, 72, ink.Pt{}).Image.Pix)] = true
		}
		if len(seen) != 3 {
			t.Errorf("a %s has %d pictures", look, len(seen))
		}
	}
}
