package fog

import (
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// Sight goes by whole cells, but a straight wall runs through hexes. Here the fog is made to stop at its far face.

// halfWall is half the thickness that a wall is drawn with, in inches.
const halfWall = 0.14

type wall struct{ from, to ink.Pt }

func (w wall) normal() ink.Pt { return w.to.Sub(w.from).Unit().Left() }

// off is how far a spot lies to the left of the wall's line.
func (w wall) off(p ink.Pt) float64 { return p.Sub(w.from).Dot(w.normal()) }

func (w wall) parts(a, b ink.Pt) bool {
	const slack = 1e-6 // Nothing slips between two sections.
	line := wall{a, b}
	return w.off(a)*w.off(b) < 0 && line.off(w.from)*line.off(w.to) < slack
}

// walls are listed by the cell that their middle is in.
type walls map[grid.Cell][]wall

func wallsOf(m *view.Map) walls {
	all := walls{}
	for _, s := range m.Sections {
		if w := (wall{ink.Pt(s.From), ink.Pt(s.To)}); !s.Block && !s.Gone && w.from != w.to {
			cell := m.Grid.CellAt(grid.Inches(w.from.Lerp(w.to, 0.5)))
			all[cell] = append(all[cell], w)
		}
	}
	return all
}

func (all walls) near(g grid.Grid, cell grid.Cell) []wall {
	near := slices.Clone(all[cell])
	for _, heading := range g.Headings() {
		near = append(near, all[g.Step(cell, heading)]...)
	}
	return near
}

// divide cuts a cell along the faces of the walls that touch it, and reports whether any does.
func divide(m *view.Map, cell grid.Cell, near []wall, into *mesh) bool {
	const reach = 0.58 + halfWall
	var whole shape
	for _, corner := range m.Grid.Corners(cell) {
		whole = append(whole, ink.Pt(corner))
	}
	pieces, centre := []shape{whole}, ink.Pt(m.Grid.Centre(cell))
	for _, w := range near {
		if centre.DistanceTo(w.from, w.to) < reach {
			pieces = cut(cut(pieces, w, halfWall), w, -halfWall)
		}
	}
	if len(pieces) == 1 {
		return false
	}
	for _, piece := range pieces {
		into.add(sightOfPiece(m, cell, near, piece.middle()), piece)
	}
	return true
}

// sightOfPiece shows a wall as well as the better known of its two sides.
func sightOfPiece(m *view.Map, cell grid.Cell, near []wall, spot ink.Pt) view.Sight {
	sight := sightAt(m, cell, near, spot)
	for _, w := range near {
		if spot.DistanceTo(w.from, w.to) < halfWall {
			for _, face := range []float64{halfWall, -halfWall} {
				sight = max(sight, sightAt(m, cell, near, spot.Add(w.normal().Mul(face-w.off(spot)))))
			}
		}
	}
	return sight
}

// sightAt is that of the nearest cell whose centre is on the spot's side of every wall.
func sightAt(m *view.Map, cell grid.Cell, near []wall, spot ink.Pt) view.Sight {
	best, least := cell, math.Inf(1)
	try := func(c grid.Cell) {
		centre := ink.Pt(m.Grid.Centre(c))
		parted := func(w wall) bool { return w.parts(spot, centre) || centre.DistanceTo(w.from, w.to) < 1e-3 }
		if far := centre.Sub(spot).Len(); far < least && !slices.ContainsFunc(near, parted) {
			best, least = c, far
		}
	}
	try(cell)
	for _, heading := range m.Grid.Headings() {
		try(m.Grid.Step(cell, heading))
	}
	return sightOf(m, best)
}

func (s shape) middle() (middle ink.Pt) {
	for _, p := range s {
		middle = middle.Add(p.Mul(1 / float64(len(s))))
	}
	return middle
}

// cut splits each shape along the line that runs so far to the left of a wall.
func cut(shapes []shape, w wall, by float64) (pieces []shape) {
	const hair = 1e-6
	for _, s := range shapes {
		var left, right shape
		for i, p := range s {
			next := s[(i+1)%len(s)]
			here, there := w.off(p)-by, w.off(next)-by
			if here > -hair {
				left = append(left, p)
			}
			if here < hair {
				right = append(right, p)
			}
			if min(here, there) < -hair && max(here, there) > hair {
				crossing := p.Lerp(next, here/(here-there))
				left, right = append(left, crossing), append(right, crossing)
			}
		}
		for _, piece := range []shape{left, right} {
			if len(piece) > 2 {
				pieces = append(pieces, piece)
			}
		}
	}
	return pieces
}
