package tool

import (
	"fmt"

	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/storey"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A plot is the rectangle between two corners: the one at which the drag began, and the one at which it ended.
type plot struct {
	geometry.Lattice
	from, to geometry.Corner
}

// plotted is the rectangle of a drag, with its corners sketched. It reports false while that holds no cell.
func (b *bench) plotted(trail geometry.Trail) (plot, Sketch, bool) {
	l := geometry.LatticeOf(b.grid())
	from, to := trail.Ends()
	p := plot{l, l.Nearest(from), l.Nearest(to)}
	sketch := Sketch{Dots: []grid.Inches{l.Spot(p.from), l.Spot(p.to)}}
	columns, rows := p.size()
	if columns*rows > 0 {
		sketch.Label = fmt.Sprintf("%d × %d cells", columns, rows)
	}
	return p, sketch, columns*rows > 0
}

func (p plot) size() (columns, rows int) {
	return max(p.from.Column-p.to.Column, p.to.Column-p.from.Column), max(p.from.Row-p.to.Row, p.to.Row-p.from.Row)
}

func (p plot) cells() (cells []grid.Cell) {
	for row := min(p.from.Row, p.to.Row); row < max(p.from.Row, p.to.Row); row++ {
		for column := min(p.from.Column, p.to.Column); column < max(p.from.Column, p.to.Column); column++ {
			cells = append(cells, grid.Cell{Column: column, Row: row})
		}
	}
	return cells
}

// frontSide is the side that runs across from where the drag ended.
const frontSide = 2

func (p plot) sides() [][]view.Section {
	b := geometry.Corner{Column: p.to.Column, Row: p.from.Row}
	d := geometry.Corner{Column: p.from.Column, Row: p.to.Row}
	return [][]view.Section{p.Line(p.from, b), p.Line(b, p.to), p.Line(p.to, d), p.Line(d, p.from)}
}

// facade gives the outer wall's sections their kinds. Windows are spaced evenly from each end of a side.
func (p plot) facade(door, windows bool) (sections []view.Section) {
	for n, side := range p.sides() {
		for i, s := range side {
			switch fromEnd := min(i, len(side)-1-i); {
			case door && n == frontSide && i == len(side)/2:
				s.Kind = "door"
			case windows && fromEnd%3 == 1:
				s.Kind = "window"
			}
			sections = append(sections, s)
		}
	}
	return sections
}

// stairs turn back on themselves in the corner where the drag began. A plot too narrow for that has ladders.
func (p plot) stairs(flight, altitude int) view.Stairs {
	inward := func(from, to, by int) int {
		if to < from {
			return from - 1 - by
		}
		return from + by
	}
	place := func(across, down, altitude int) grid.Place {
		c := grid.Cell{Column: inward(p.from.Column, p.to.Column, across), Row: inward(p.from.Row, p.to.Row, down)}
		return grid.Place{Cell: c, Altitude: altitude}
	}
	if columns, rows := p.size(); min(columns, rows) < 2 {
		return view.Stairs{From: place(0, 0, altitude), To: place(0, 0, altitude+storey.Height)}
	}
	back := flight % 2
	return view.Stairs{From: place(back, back, altitude), To: place(back, 1-back, altitude+storey.Height)}
}
