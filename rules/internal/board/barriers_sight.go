package board

import "slices"

// strikes reports whether a ray meets a standing wall or floor for which counts is true. It may ask twice.
func (b *Barriers) strikes(r ray, counts func(section int, at fraction) bool) bool {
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
func (b *Barriers) pierces(r ray, counts func(section int, at fraction) bool) bool {
	for _, base := range b.undersides {
		if base <= min(r.from, r.to) || base > max(r.from, r.to) {
			continue
		}
		rise, way := 2*(r.to-r.from), 2*(base-r.from)-1
		at := fraction{int64(max(way, -way)), int64(max(rise, -rise))}
		cells, count := b.holding(r, at)
		for _, cell := range cells[:count] {
			if i := b.StandingFloor(Place{cell, base}); i >= 0 && counts(i, at) {
				return true
			}
			if i := b.Filling(Place{cell, base}); i >= 0 && b.Section(i).Base == base && counts(i, at) {
				return true
			}
		}
	}
	return false
}

// hides reports whether a section stops sight along a ray.
func (b *Barriers) hides(r ray) bool {
	if r.from == r.to {
		return b.space.meets(r.p, r.q, func(e *edge) bool {
			section := b.Section(e.section)
			return b.stands(e.section) && section.Fills(r.from) && section.Kind != Window
		})
	}
	return b.strikes(r, func(i int, _ fraction) bool { return b.Section(i).Kind != Window })
}

// Walled reports whether a section stops sight between two places.
func (b *Barriers) Walled(from, to Place) bool { return b.hides(b.rayOf(from, to)) }

// Cover counts the corners of the target's cell that are hidden, and how many it has.
func (b *Barriers) Cover(from, to Place) (hidden, corners int) {
	r := b.rayOf(from, to)
	for i := range b.Grid.Outline() {
		r.q = corner(b.Grid, to.Cell, i, 9)
		if b.hides(r) {
			hidden++
		}
	}
	return hidden, len(b.Grid.Outline())
}

// between lists, in file order, the standing sections on the line between two places that are windows, or that are not.
func (b *Barriers) between(from, to Place, windows bool) (sections []int) {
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
func (b *Barriers) Windows(from, to Place) []int {
	if !b.windows {
		return nil
	}
	return b.between(from, to, true)
}

// Screen finds what stops sight between two places.
func (b *Barriers) Screen(from, to Place) (Obstacle, bool) {
	return b.ObstacleOf(b.between(from, to, false)...)
}

// FirstMet finds what a body that flies straight between two places meets first. If the way is that many
// equal steps, it says how many are taken before.
func (b *Barriers) FirstMet(from, to Place, steps int) (o Obstacle, before int, met bool) {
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
