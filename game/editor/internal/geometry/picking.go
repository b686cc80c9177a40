package geometry

import (
	"math"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/view"
)

// WallReach is how near to a wall, in inches, the pointer must be to mean it.
const WallReach = 0.22

func covers(g grid.Grid, block view.Section, c grid.Cell) bool {
	return block.Cell == c || block.Behind > 0 && slices.Contains(block.Cells(g), c)
}

// SectionAt finds the section nearest to a spot, if one is within reach, or else the block that the spot is in.
func SectionAt(m *view.Map, p grid.Inches, reach float64) (index int, found bool) {
	cell, nearest := m.Grid.CellAt(p), reach
	for i, s := range m.Sections {
		far := reach
		switch {
		case s.Gone, s.Block && !covers(m.Grid, s, cell), !s.Block && math.Abs(s.From.X-p.X)+math.Abs(s.From.Y-p.Y) > 3:
			continue
		case !s.Block:
			far = offLine(p, s)
		}
		if far <= nearest {
			index, nearest, found = i, far, true
		}
	}
	return index, found
}

// SectionsAlong lists the section that a trail begins on, and those whose middles it passes.
func SectionsAlong(m *view.Map, trail Trail, reach float64) (indexes []int) {
	for i, spot := range trail {
		index, found := SectionAt(m, spot, reach)
		if !found || slices.Contains(indexes, index) {
			continue
		}
		if s := m.Sections[index]; i == 0 || s.Block || Distance(spot, Middle(s)) < 0.4 {
			indexes = append(indexes, index)
		}
	}
	return indexes
}
