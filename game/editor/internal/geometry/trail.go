package geometry

import (
	"cmp"
	"math"
	"slices"

	"knockback/rules/grid"
)

// A Trail is where the pointer has been since a press. It has one spot at least.
type Trail []grid.Inches

// stride is the gap between the spots of a trail, so that a fast drag skips nothing.
const stride = 0.2

// To goes on to a spot.
func (t Trail) To(at grid.Inches) Trail {
	last := t[len(t)-1]
	steps := math.Ceil(Distance(last, at) / stride)
	for i := 1.0; i <= steps; i++ {
		t = append(t, Between(last, at, i/steps))
	}
	return t
}

// Ends are the press, and the pointer.
func (t Trail) Ends() (from, to grid.Inches) { return t[0], t[len(t)-1] }

// Dragged tells a drag from a click with an unsteady hand.
func (t Trail) Dragged() bool { return Distance(t.Ends()) > 0.35 }

// Carries gives where the drag takes a cell, keeping its place beside the one that was pressed.
func (t Trail) Carries(g grid.Grid, c grid.Cell) grid.Cell {
	from, to := t.Ends()
	from, to, spot := g.Centre(g.CellAt(from)), g.Centre(g.CellAt(to)), g.Centre(c)
	return g.CellAt(grid.Inches{X: spot.X + to.X - from.X, Y: spot.Y + to.Y - from.Y})
}

// Heading is the grid's that is nearest to the way of the drag.
func (t Trail) Heading(g grid.Grid) grid.Heading {
	from, to := t.Ends()
	along := func(h grid.Heading) float64 {
		a, b := g.Centre(grid.Cell{}), g.Centre(g.Step(grid.Cell{}, h))
		return ((b.X-a.X)*(to.X-from.X) + (b.Y-a.Y)*(to.Y-from.Y)) / Distance(a, b)
	}
	return slices.MaxFunc(g.Headings(), func(a, b grid.Heading) int { return cmp.Compare(along(a), along(b)) })
}

// Cells lists those of the map that it passes through, once each.
func (t Trail) Cells(g grid.Grid) (cells []grid.Cell) {
	seen := map[grid.Cell]bool{}
	for _, spot := range t {
		if c := g.CellAt(spot); g.Contains(c) && !seen[c] {
			seen[c], cells = true, append(cells, c)
		}
	}
	return cells
}

// CellsWithin lists the cells in the rectangle between two spots.
func CellsWithin(g grid.Grid, from, to grid.Inches) (cells []grid.Cell) {
	l := LatticeOf(g)
	box := func(p grid.Inches) Corner {
		c := l.Nearest(grid.Inches{X: p.X - l.Across/2, Y: p.Y - 0.5})
		return Corner{min(c.Column, g.Columns-1), min(c.Row, g.Rows-1)}
	}
	a, b := box(from), box(to)
	for row := min(a.Row, b.Row); row <= max(a.Row, b.Row); row++ {
		for column := min(a.Column, b.Column); column <= max(a.Column, b.Column); column++ {
			cells = append(cells, grid.Cell{Column: column, Row: row})
		}
	}
	return cells
}
