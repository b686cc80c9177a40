package editor

import (
	"math"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/view"
)

// A lattice is the lines that walls snap to. It puts a box round each cell's
// centre, on hexes too, so that straight walls never spoil a cell and every
// section has one step that goes through its middle.
type lattice struct {
	grid   grid.Grid
	origin grid.Inches
	across float64
}

// A corner is a crossing of a lattice's lines.
type corner struct{ column, row int }

func latticeOf(g grid.Grid) lattice {
	if !g.Hex {
		return lattice{grid: g, across: 1}
	}
	first, second := g.Centre(grid.Cell{}), g.Centre(grid.Cell{Column: 1})
	across := second.X - first.X
	return lattice{g, grid.Inches{X: first.X - across/2, Y: 0.25}, across}
}

func (l lattice) spot(c corner) grid.Inches {
	return grid.Inches{X: l.origin.X + float64(c.column)*l.across, Y: l.origin.Y + float64(c.row)}
}

func (l lattice) nearest(p grid.Inches) corner {
	column, row := math.Round((p.X-l.origin.X)/l.across), math.Round(p.Y-l.origin.Y)
	return corner{max(0, min(int(column), l.grid.Columns)), max(0, min(int(row), l.grid.Rows))}
}

// line cuts the way between two corners into sections.
func (l lattice) line(a, b corner) []view.Section {
	if a.row == b.row {
		return cut(l.spot(a), l.spot(b), math.Abs(float64(a.column-b.column)))
	}
	return cutEvenly(l.spot(a), l.spot(b))
}

// edge is the side of a box that is nearest to a spot.
func (l lattice) edge(p grid.Inches) view.Section {
	near := l.nearest(p)
	var edges []view.Section
	for _, by := range []corner{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		next := corner{near.column + by.column, near.row + by.row}
		if l.nearest(l.spot(next)) == next {
			edges = append(edges, l.line(near, next)...)
		}
	}
	return slices.MinFunc(edges, func(a, b view.Section) int {
		return int(math.Copysign(1, distance(p, middle(a))-distance(p, middle(b))))
	})
}

// shifted moves sections by whole cells, as near as may be to an offset that keeps them on the map.
func shifted(g grid.Grid, sections []view.Section, by grid.Inches) []view.Section {
	l := latticeOf(g)
	columns, rows := nearestWhole(by.X/l.across), nearestWhole(by.Y)
	for _, s := range sections {
		least, most := l.nearest(s.From), l.nearest(s.To)
		if s.Block {
			least, most = corner{s.Cell.Column, s.Cell.Row}, corner{s.Cell.Column + 1, s.Cell.Row + 1}
		}
		for _, c := range []corner{least, most} {
			columns = max(-c.column, min(columns, g.Columns-c.column))
			rows = max(-c.row, min(rows, g.Rows-c.row))
		}
	}
	moved := slices.Clone(sections)
	for i := range moved {
		s := &moved[i]
		if s.Block {
			s.Cell = grid.Cell{Column: s.Cell.Column + columns, Row: s.Cell.Row + rows}
		}
		for _, p := range []*grid.Inches{&s.From, &s.To} {
			p.X, p.Y = p.X+float64(columns)*l.across, p.Y+float64(rows)
		}
	}
	return moved
}
