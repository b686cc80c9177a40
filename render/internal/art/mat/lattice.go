package mat

import (
	"iter"
	"math"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A lattice puts an upright box round each cell's centre, on hexes too. Ground is drawn box by box, so a rectangle
// of cells has straight sides, and they are the lines that the editor's walls snap to.
type lattice struct {
	grid.Grid
	origin ink.Pt
	across float64
}

func latticeOf(g grid.Grid) lattice {
	if !g.Hex {
		return lattice{Grid: g, across: 1}
	}
	first, second := g.Centre(grid.Cell{}), g.Centre(grid.Cell{Column: 1})
	across := second.X - first.X
	return lattice{g, ink.P(first.X-across/2, 0.25), across}
}

// spot is the top left corner of a box. Its column and row may be fractions.
func (l lattice) spot(column, row float64) ink.Pt { return l.origin.Off(column*l.across, row) }

func (l lattice) corner(c grid.Cell) ink.Pt { return l.spot(float64(c.Column), float64(c.Row)) }

func (l lattice) centre(c grid.Cell) ink.Pt { return ink.Pt(l.Centre(c)) }

func (l lattice) boxAt(p ink.Pt) grid.Cell {
	p = p.Sub(l.origin)
	return grid.Cell{Column: int(math.Floor(p.X / l.across)), Row: int(math.Floor(p.Y))}
}

// onMap is the map's nearest cell.
func (l lattice) onMap(c grid.Cell) grid.Cell {
	return grid.Cell{Column: max(0, min(c.Column, l.Columns-1)), Row: max(0, min(c.Row, l.Rows-1))}
}

// boxes yields those that meet some bounds, row by row. They may lie off the map.
func (l lattice) boxes(b ink.Bounds) iter.Seq[grid.Cell] {
	first, last := l.boxAt(b.Min), l.boxAt(b.Max)
	return func(yield func(grid.Cell) bool) {
		for row := first.Row; row <= last.Row; row++ {
			for column := first.Column; column <= last.Column; column++ {
				if !yield(grid.Cell{Column: column, Row: row}) {
					return
				}
			}
		}
	}
}

func off(c grid.Cell, columns, rows int) grid.Cell {
	return grid.Cell{Column: c.Column + columns, Row: c.Row + rows}
}

// Plot is the ground that a floor on one cell covers, where no wall is in the way.
func Plot(g grid.Grid, c grid.Cell) []ink.Pt {
	l := latticeOf(g)
	return ink.Box(l.corner(c).X, l.corner(c).Y, l.across, 1)
}

// A wallIndex finds the sections that are lines, standing or broken, by the box that holds their middle.
// The zero one, with a lattice, has none.
type wallIndex struct {
	lattice
	sections []view.Section
	// first is, for each box, the index of a section plus 1, and next that of the one after each in its box.
	first, next []int32
}

func indexWalls(l lattice, sections []view.Section) wallIndex {
	w := wallIndex{l, sections, make([]int32, l.Count()), make([]int32, len(sections))}
	for i := len(sections) - 1; i >= 0; i-- {
		if s := &sections[i]; isLine(s) {
			box := l.Index(l.onMap(l.boxAt(ink.Pt(s.From).Lerp(ink.Pt(s.To), 0.5))))
			w.first[box], w.next[i] = int32(i+1), w.first[box]
		}
	}
	return w
}

func isLine(s *view.Section) bool { return !s.Block && !s.Gone }

func (w wallIndex) lines() (lines [][2]ink.Pt) {
	for i := range w.sections {
		if s := &w.sections[i]; isLine(s) {
			lines = append(lines, [2]ink.Pt{ink.Pt(s.From), ink.Pt(s.To)})
		}
	}
	return lines
}

// near lists those that may come within some bounds. No section is longer than an inch.
func (w wallIndex) near(b ink.Bounds) (sections []*view.Section) {
	b = b.Grown(0.51)
	from, to := w.onMap(w.boxAt(b.Min)), w.onMap(w.boxAt(b.Max))
	for row := from.Row; row <= to.Row && len(w.sections) > 0; row++ {
		for column := from.Column; column <= to.Column; column++ {
			for i := w.first[w.Index(grid.Cell{Column: column, Row: row})]; i > 0; i = w.next[i-1] {
				sections = append(sections, &w.sections[i-1])
			}
		}
	}
	return sections
}

// nearest finds the closest to a spot, within reach.
func (w wallIndex) nearest(p ink.Pt, reach float64) (nearest *view.Section) {
	for _, s := range w.near(ink.Around(p).Grown(reach)) {
		if far := p.DistanceTo(ink.Pt(s.From), ink.Pt(s.To)); far < reach {
			nearest, reach = s, far
		}
	}
	return nearest
}

// between reports whether a wall lies between two spots.
func (w wallIndex) between(a, b ink.Pt) bool {
	for _, s := range w.near(ink.Around(a, b)) {
		from, to := ink.Pt(s.From), ink.Pt(s.To)
		if side(a, from, to)*side(b, from, to) < 0 && side(from, a, b)*side(to, a, b) <= 0 {
			return true
		}
	}
	return false
}

// side is positive for a point on the left of the line from a to b.
func side(p, a, b ink.Pt) float64 { return p.Sub(a).Dot(b.Sub(a).Left()) }
