package mat

import (
	"image"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
)

// A region is the outline of some cells: clockwise loops, and holes the other way.
type region struct {
	loops  [][]ink.Pt
	bounds ink.Bounds
}

// beyond is the cell on the far side of one of a cell's sides, counted clockwise from its top.
func beyond(g grid.Grid, cell grid.Cell, side int) grid.Cell {
	if !g.Hex {
		side *= 2
	}
	return g.Step(cell, g.Headings()[side])
}

// corner is where a side begins.
func corner(g grid.Grid, cell grid.Cell, side int) ink.Pt {
	centre, off := g.Lattice(cell), g.Outline()[side]
	return ink.Pt(g.FromLattice(float64(centre.X+off.X), float64(centre.Y+off.Y)))
}

// A survey notes which cells are in a region, and which of their sides have been walked.
type survey struct {
	grid  grid.Grid
	box   image.Rectangle
	notes []uint8
}

const member = 1 << 7

func (s *survey) note(cell grid.Cell) *uint8 {
	return &s.notes[(cell.Row-s.box.Min.Y)*s.box.Dx()+cell.Column-s.box.Min.X]
}

func (s *survey) has(cell grid.Cell) bool { return *s.note(cell)&member != 0 }

func trace(g grid.Grid, cells []grid.Cell) region {
	s := survey{grid: g}
	for _, cell := range cells {
		s.box = s.box.Union(image.Rect(cell.Column-1, cell.Row-1, cell.Column+2, cell.Row+2))
	}
	s.notes = make([]uint8, s.box.Dx()*s.box.Dy())
	for _, cell := range cells {
		*s.note(cell) = member
	}
	var r region
	for _, cell := range cells {
		for side := range g.Outline() {
			if *s.note(cell)&(1<<side) == 0 && !s.has(beyond(g, cell, side)) {
				loop := s.walk(cell, side)
				r.loops, r.bounds = append(r.loops, loop), r.bounds.With(loop...)
			}
		}
	}
	return r
}

// walk follows the border, with the region on its right, until it closes.
func (s *survey) walk(cell grid.Cell, side int) []ink.Pt {
	var loop []ink.Pt
	g, sides := s.grid, len(s.grid.Outline())
	for *s.note(cell)&(1<<side) == 0 {
		*s.note(cell) |= 1 << side
		loop = append(loop, corner(g, cell, side))
		right, left := (side+1)%sides, (side+sides-1)%sides
		switch ahead := beyond(g, cell, right); {
		case !s.has(ahead):
			side = right
		case g.Hex:
			cell, side = ahead, left
		case s.has(beyond(g, ahead, side)):
			cell, side = beyond(g, ahead, side), left
		default:
			cell = ahead
		}
	}
	return loop
}

// softened rounds the corners off, except along the map's edge.
func (r region) softened(g grid.Grid) region {
	inland := ink.Around(ink.Pt{}, ink.Pt(g.Size())).Grown(-0.01)
	if g.Hex {
		inland = inland.Grown(-0.5)
	}
	soft := region{bounds: r.bounds}
	for _, loop := range r.loops {
		rounded := ink.Rounded(loop, 0.35)
		each := len(rounded) / len(loop)
		var points []ink.Pt
		for i, p := range loop {
			if inland.Holds(p) {
				points = append(points, rounded[i*each:][:each]...)
			} else {
				points = append(points, p)
			}
		}
		soft.loops = append(soft.loops, points)
	}
	return soft
}

// inset draws the outline in by that many inches.
func (r region) inset(by float64) region {
	smaller := region{bounds: r.bounds}
	for _, loop := range r.loops {
		n := len(loop)
		points := make([]ink.Pt, n)
		for i, p := range loop {
			in, out := p.Sub(loop[(i+n-1)%n]).Unit().Left(), loop[(i+1)%n].Sub(p).Unit().Left()
			points[i] = p.Sub(in.Add(out).Mul(by / max(0.5, 1+in.Dot(out))))
		}
		smaller.loops = append(smaller.loops, points)
	}
	return smaller
}

// on gives the loops as they matter to a canvas: whatever lies far outside is
// pressed against a frame just out of sight, which keeps a huge region cheap.
func (r region) on(c *ink.Canvas) [][]ink.Pt {
	frame := c.Seen().Grown(1.5 + c.Px(4))
	var loops [][]ink.Pt
	for _, loop := range r.loops {
		var points []ink.Pt
		for _, p := range loop {
			near := frame.Clamp(p)
			if n := len(points); near != p && n >= 2 && inLine(points[n-2], points[n-1], near) {
				points = points[:n-1]
			}
			points = append(points, near)
		}
		points = slices.Compact(points)
		if len(points) >= 3 {
			loops = append(loops, points)
		}
	}
	return loops
}

func inLine(a, b, c ink.Pt) bool { return a.X == b.X && b.X == c.X || a.Y == b.Y && b.Y == c.Y }

func moved(loops [][]ink.Pt, by ink.Pt) [][]ink.Pt {
	all := make([][]ink.Pt, len(loops))
	for i, loop := range loops {
		for _, p := range loop {
			all[i] = append(all[i], p.Add(by))
		}
	}
	return all
}
