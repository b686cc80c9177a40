package geometry

import (
	"math"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Lattice is the lines that walls snap to. It puts a box round each cell's
// centre, on hexes too, so that straight walls never spoil a cell and every
// section has one step that goes through its middle.
type Lattice struct {
	grid   grid.Grid
	Origin grid.Inches
	// Across is the width of a box, in inches. Its height is 1.
	Across float64
}

// A Corner is a crossing of a lattice's lines.
type Corner struct{ Column, Row int }

// LatticeOf is a grid's lattice.
func LatticeOf(g grid.Grid) Lattice {
	if !g.Hex {
		return Lattice{grid: g, Across: 1}
	}
	first, second := g.Centre(grid.Cell{}), g.Centre(grid.Cell{Column: 1})
	across := second.X - first.X
	return Lattice{g, grid.Inches{X: first.X - across/2, Y: 0.25}, across}
}

// Spot is where a corner is.
func (l Lattice) Spot(c Corner) grid.Inches {
	return grid.Inches{X: l.Origin.X + float64(c.Column)*l.Across, Y: l.Origin.Y + float64(c.Row)}
}

// Nearest is the corner on the map that is nearest to a spot.
func (l Lattice) Nearest(p grid.Inches) Corner {
	column, row := math.Round((p.X-l.Origin.X)/l.Across), math.Round(p.Y-l.Origin.Y)
	return Corner{max(0, min(int(column), l.grid.Columns)), max(0, min(int(row), l.grid.Rows))}
}

// Line cuts the way between two corners into sections.
func (l Lattice) Line(a, b Corner) []view.Section {
	if a.Row == b.Row {
		return cut(l.Spot(a), l.Spot(b), math.Abs(float64(a.Column-b.Column)))
	}
	return CutEvenly(l.Spot(a), l.Spot(b))
}

// Edge is the side of a box that is nearest to a spot.
func (l Lattice) Edge(p grid.Inches) view.Section {
	near := l.Nearest(p)
	var edges []view.Section
	for _, by := range []Corner{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		next := Corner{near.Column + by.Column, near.Row + by.Row}
		if l.Nearest(l.Spot(next)) == next {
			edges = append(edges, l.Line(near, next)...)
		}
	}
	return slices.MinFunc(edges, func(a, b view.Section) int {
		return int(math.Copysign(1, Distance(p, Middle(a))-Distance(p, Middle(b))))
	})
}

// Shifted moves sections by whole cells, as near as may be to an offset that keeps them on the map.
func Shifted(g grid.Grid, sections []view.Section, by grid.Inches) []view.Section {
	l := LatticeOf(g)
	columns, rows := NearestWhole(by.X/l.Across), NearestWhole(by.Y)
	for _, s := range sections {
		least, most := l.Nearest(s.From), l.Nearest(s.To)
		if s.Block {
			least, most = Corner{s.Cell.Column, s.Cell.Row}, Corner{s.Cell.Column + 1, s.Cell.Row + 1}
		}
		for _, c := range []Corner{least, most} {
			columns = max(-c.Column, min(columns, g.Columns-c.Column))
			rows = max(-c.Row, min(rows, g.Rows-c.Row))
		}
	}
	return l.Moved(sections, Corner{columns, rows})
}

// Moved gives sections that lie so many boxes across and down from others.
func (l Lattice) Moved(sections []view.Section, by Corner) []view.Section {
	moved := slices.Clone(sections)
	for i := range moved {
		s := &moved[i]
		if s.Block {
			s.Cell = by.From(s.Cell)
		}
		s.From, s.To = l.Beside(s.From, by), l.Beside(s.To, by)
	}
	return moved
}

// Beside is the spot that is so many boxes across and down from another.
func (l Lattice) Beside(p grid.Inches, by Corner) grid.Inches {
	return grid.Inches{X: p.X + float64(by.Column)*l.Across, Y: p.Y + float64(by.Row)}
}

// From takes the corner as an offset from a cell.
func (c Corner) From(cell grid.Cell) grid.Cell {
	return grid.Cell{Column: cell.Column + c.Column, Row: cell.Row + c.Row}
}

// Besides gives the cells of the four boxes that touch a cell's own.
func Besides(c grid.Cell) []grid.Cell {
	return []grid.Cell{
		{Column: c.Column - 1, Row: c.Row}, {Column: c.Column + 1, Row: c.Row},
		{Column: c.Column, Row: c.Row - 1}, {Column: c.Column, Row: c.Row + 1},
	}
}
