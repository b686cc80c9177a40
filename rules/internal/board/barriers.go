package board

import (
	"slices"

	"knockback/rules/grid"
)

// Barriers are a building as what goes across it meets it: a step, a large body, or a line of sight.
type Barriers struct {
	Building
	space space
	// lowest is the least height of any wall that has one, or 0.
	lowest int
	// raised says that some wall begins above the ground.
	raised bool
	// exits has, for each cell, a bit for each heading that is open at altitude 0.
	exits paged[uint8]
	// unwalled has those that are open at every altitude. It is kept only once the board is raised.
	unwalled paged[uint8]
}

// mendExits asks afresh about the steps near sections that have changed.
func (b *Barriers) mendExits(sections []int) {
	exits, unwalled := b.exits, b.unwalled
	none := filled(b.Grid.Count(), false)
	mended := none
	for _, i := range sections {
		if b.Section(i).Floor {
			continue
		}
		for c := range b.Section(i).Near(b.Grid) {
			if at := b.Grid.Index(c); !mended.at(at) {
				mended.set(none, at, true)
				onTheGround, everywhere := b.findExits(c)
				b.exits.set(exits, at, onTheGround)
				if b.raised {
					b.unwalled.set(unwalled, at, everywhere)
				}
			}
		}
	}
}

func (b *Barriers) findExits(c grid.Cell) (onTheGround, everywhere uint8) {
	for _, h := range b.Grid.Headings() {
		next := b.Grid.Step(c, h)
		if !b.Grid.Contains(next) || b.Stops(c, next, 0) {
			continue
		}
		onTheGround |= 1 << h
		if !b.raised || !b.meets(c, next, b.stands) {
			everywhere |= 1 << h
		}
	}
	return onTheGround, everywhere
}

// Exits has a bit for each heading on which a level step from the cell with that index stays on the map and meets
// no section.
func (b *Barriers) Exits(index, altitude int) uint8 {
	open, sure := b.surelyOpen(index, altitude)
	if sure {
		return open
	}
	from := b.Grid.Cell(index)
	for _, h := range b.Grid.Headings() {
		if open&(1<<h) != 0 {
			continue
		}
		if to := b.Grid.Step(from, h); b.Grid.Contains(to) && !b.Stops(from, to, altitude) {
			open |= 1 << h
		}
	}
	return open
}

// surelyOpen gives the exits that are known without asking resolv, and whether those are all.
func (b *Barriers) surelyOpen(index, altitude int) (open uint8, all bool) {
	if b.raised && altitude > 0 {
		return b.unwalled.at(index), false
	}
	return b.exits.at(index), b.lowest == 0 || altitude < b.lowest
}

// Open reports whether one level step from a place stays on the map and meets no section.
func (b *Barriers) Open(from Place, h grid.Heading) bool {
	open, sure := b.surelyOpen(b.Grid.Index(from.Cell), from.Altitude)
	if open&(1<<h) != 0 || sure {
		return open&(1<<h) != 0
	}
	to := b.Grid.Step(from.Cell, h)
	return b.Grid.Contains(to) && !b.Stops(from.Cell, to, from.Altitude)
}

// meets reports whether the line between two centres meets a section for which counts is true.
func (b *Barriers) meets(from, to grid.Cell, counts func(section int) bool) bool {
	return b.space.meets(centre(b.Grid, from), centre(b.Grid, to), func(e *edge) bool { return counts(e.section) })
}

// Stops reports whether a section is in the way of the level line between two centres.
func (b *Barriers) Stops(from, to grid.Cell, altitude int) bool {
	inTheWay := func(e *edge) bool { return b.inTheWay(e.section, altitude) }
	return b.space.meets(centre(b.Grid, from), centre(b.Grid, to), inTheWay)
}

// StopsBut is Stops for someone who goes through some sections.
func (b *Barriers) StopsBut(through func(section int) bool, from, to grid.Cell, altitude int) bool {
	return b.meets(from, to, func(i int) bool { return b.inTheWay(i, altitude) && !through(i) })
}

// Met lists, in file order, the sections that the line between two centres
// meets and for which counts is true, whether they stand or not.
func (b *Barriers) Met(from, to grid.Cell, counts func(section int) bool) (met []int) {
	b.meets(from, to, func(i int) bool {
		if counts(i) {
			met = append(met, i)
		}
		return false
	})
	slices.Sort(met)
	return slices.Compact(met)
}

// Obstacle finds what stops a level line.
func (b *Barriers) Obstacle(from, to grid.Cell, altitude int) (Obstacle, bool) {
	return b.ObstacleOf(b.Met(from, to, func(i int) bool { return b.inTheWay(i, altitude) })...)
}
