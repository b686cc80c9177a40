package board

import (
	"slices"

	"knockback/rules/grid"
)

// A ray is a straight line between two points of the lattice, each half a cell above its altitude.
type ray struct {
	p, q     grid.Point
	from, to int
}

func (b *Board) rayOf(from, to Place) ray {
	return ray{centre(b.Grid, from.Cell), centre(b.Grid, to.Cell), from.Altitude, to.Altitude}
}

// A fraction is a share of a ray's length. Its den is above 0.
type fraction struct{ num, den int64 }

// of gives that share of a count, rounded down.
func (t fraction) of(count int) int { return int(t.num * int64(count) / t.den) }

// crossing is where a ray meets an edge.
func (r ray) crossing(e *edge) fraction {
	p, q := vector(r.p), vector(r.q)
	ex, ey := int64(e.b.X-e.a.X), int64(e.b.Y-e.a.Y)
	t := fraction{int64(e.a.X-p.X)*ey - int64(e.a.Y-p.Y)*ex, int64(q.X-p.X)*ey - int64(q.Y-p.Y)*ex}
	if t.den < 0 {
		return fraction{-t.num, -t.den}
	}
	return t
}

// altitudeAt is the altitude that a ray is in, that far along. On the border of two it is the higher.
func (r ray) altitudeAt(t fraction) int {
	return int((int64(2*r.from+1)*t.den + int64(2*(r.to-r.from))*t.num) / (2 * t.den))
}

// strikes reports whether a ray meets a standing wall or floor for which counts is true. It may ask twice.
func (b *Board) strikes(r ray, counts func(section int, at fraction) bool) bool {
	if r.from == r.to {
		return b.space.meets(r.p, r.q, func(e *edge) bool {
			return b.inTheWay(e.section, r.from) && counts(e.section, r.crossing(e))
		})
	}
	return b.pierces(r, counts) || b.space.meets(r.p, r.q, func(e *edge) bool {
		at := r.crossing(e)
		return at.den > 0 && b.inTheWay(e.section, r.altitudeAt(at)) && counts(e.section, at)
	})
}

// pierces is strikes for floors, and for the undersides of blocks.
func (b *Board) pierces(r ray, counts func(section int, at fraction) bool) bool {
	for _, deck := range b.decks {
		if deck <= min(r.from, r.to) || deck > max(r.from, r.to) {
			continue
		}
		rise, way := 2*(r.to-r.from), 2*(deck-r.from)-1
		at := fraction{int64(max(way, -way)), int64(max(rise, -rise))}
		cells, count := b.holding(r, at)
		for _, cell := range cells[:count] {
			if i := b.StandingFloor(Place{cell, deck}); i >= 0 && counts(i, at) {
				return true
			}
			if i := b.Filling(Place{cell, deck}); i >= 0 && b.Section(i).Base == deck && counts(i, at) {
				return true
			}
		}
	}
	return false
}

// holding gives the cells that hold a point of a ray, on their borders too.
func (b *Board) holding(r ray, at fraction) (cells [4]grid.Cell, count int) {
	// Everything is multiplied by den to stay whole.
	x := int64(r.p.X)*at.den + int64(r.q.X-r.p.X)*at.num
	y := int64(r.p.Y)*at.den + int64(r.q.Y-r.p.Y)*at.num
	scale := unit * at.den
	column, row := int(x/scale)/b.Grid.Lattice(grid.Cell{Column: 1}).X, int(y/scale)/2
	for c := (grid.Cell{Column: column}); c.Column <= column+1; c.Column++ {
		for c.Row = row - 1; c.Row <= row+1; c.Row++ {
			middle := b.Grid.Lattice(c)
			dx, dy := x-int64(middle.X)*scale, y-int64(middle.Y)*scale
			dx, dy = max(dx, -dx), max(dy, -dy)
			if dy <= scale && (dx <= scale || b.Grid.Hex && dx+dy <= 2*scale) {
				cells[count] = c
				count++
			}
		}
	}
	return cells, count
}

// hides reports whether a section stops sight along a ray.
func (b *Board) hides(r ray) bool {
	if r.from == r.to {
		return b.space.meets(r.p, r.q, func(e *edge) bool {
			section := b.Section(e.section)
			return b.stands(e.section) && section.Fills(r.from) && section.Kind != Window
		})
	}
	return b.strikes(r, func(i int, _ fraction) bool { return b.Section(i).Kind != Window })
}

// Walled reports whether a section stops sight between two places.
func (b *Board) Walled(from, to Place) bool { return b.hides(b.rayOf(from, to)) }

// Sees reports whether there is a line of sight between two places.
func (b *Board) Sees(from, to Place) bool {
	return !b.Walled(from, to) && !b.smoky(from, to) && !b.murky(from, to)
}

// Senses is Sees, for someone whom smoke and darkness do not hinder.
func (b *Board) Senses(from, to Place) bool { return !b.Walled(from, to) && !b.murky(from, to) }

// Cover counts the corners of the target's cell that are hidden, and how many it has.
func (b *Board) Cover(from, to Place) (hidden, corners int) {
	r := b.rayOf(from, to)
	for i := range b.Grid.Outline() {
		if r.q = corner(b.Grid, to.Cell, i, 9); b.hides(r) {
			hidden++
		}
	}
	return hidden, len(b.Grid.Outline())
}

// between lists, in file order, the standing sections on the line between two places that are windows, or that are not.
func (b *Board) between(from, to Place, windows bool) (sections []int) {
	b.strikes(b.rayOf(from, to), func(i int, _ fraction) bool {
		if (b.Section(i).Kind == Window) == windows {
			sections = append(sections, i)
		}
		return false
	})
	slices.Sort(sections)
	return slices.Compact(sections)
}

// Windows lists the unbroken windows and skylights between two places.
func (b *Board) Windows(from, to Place) []int {
	if !b.windows {
		return nil
	}
	return b.between(from, to, true)
}

// Screen finds what stops sight between two places.
func (b *Board) Screen(from, to Place) (Obstacle, bool) {
	return b.ObstacleOf(b.between(from, to, false)...)
}

// FirstMet finds what a body that flies straight between two places meets first. If the way is that many
// equal steps, it says how many are taken before.
func (b *Board) FirstMet(from, to Place, steps int) (o Obstacle, before int, met bool) {
	var sections []int
	before = steps
	b.strikes(b.rayOf(from, to), func(i int, at fraction) bool {
		taken := min(at.of(steps), steps-1)
		if taken < before {
			sections, before = nil, taken
		}
		if taken == before {
			sections = append(sections, i)
		}
		return false
	})
	o, met = b.ObstacleOf(sections...)
	return o, before, met
}
