package board

import (
	"iter"
	"math"
	"slices"

	"knockback/rules/grid"
)

func everyHeading(g grid.Grid) (bits uint8) {
	for _, h := range g.Headings() {
		bits |= 1 << h
	}
	return bits
}

// Opposite is the way back from a level step.
func Opposite(h grid.Heading) grid.Heading { return (h + 4) % 8 }

// Step gives the place that one step leads to. It may lie off the map, or under the ground.
func (b *Board) Step(p Place, h grid.Heading) Place {
	return Place{b.Grid.Step(p.Cell, h), p.Altitude + h.Rise()}
}

// mendExits asks afresh about the steps near sections that have changed.
func (b *Board) mendExits(sections []int) {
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
				if b.exits.set(exits, at, onTheGround); b.raised {
					b.unwalled.set(unwalled, at, everywhere)
				}
			}
		}
	}
}

func (b *Board) findExits(c grid.Cell) (onTheGround, everywhere uint8) {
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
func (b *Board) Exits(index, altitude int) uint8 {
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
func (b *Board) surelyOpen(index, altitude int) (open uint8, all bool) {
	if b.raised && altitude > 0 {
		return b.unwalled.at(index), false
	}
	return b.exits.at(index), b.lowest == 0 || altitude < b.lowest
}

// Open reports whether one level step from a place stays on the map and meets no section.
func (b *Board) Open(from Place, h grid.Heading) bool {
	open, sure := b.surelyOpen(b.Grid.Index(from.Cell), from.Altitude)
	if open&(1<<h) != 0 || sure {
		return open&(1<<h) != 0
	}
	to := b.Grid.Step(from.Cell, h)
	return b.Grid.Contains(to) && !b.Stops(from.Cell, to, from.Altitude)
}

func (b *Board) stands(section int) bool { return b.states.at(section).Stands() }

// inTheWay reports whether a wall's section stops bodies at that altitude.
func (b *Board) inTheWay(section, altitude int) bool {
	return b.stands(section) && b.Section(section).Fills(altitude)
}

// meets reports whether the line between two centres meets a section for which counts is true.
func (b *Board) meets(from, to grid.Cell, counts func(section int) bool) bool {
	return b.space.meets(centre(b.Grid, from), centre(b.Grid, to), func(e *edge) bool { return counts(e.section) })
}

// Stops reports whether a section is in the way of the level line between two centres.
func (b *Board) Stops(from, to grid.Cell, altitude int) bool {
	inTheWay := func(e *edge) bool { return b.inTheWay(e.section, altitude) }
	return b.space.meets(centre(b.Grid, from), centre(b.Grid, to), inTheWay)
}

// StopsBut is Stops for someone who goes through some sections.
func (b *Board) StopsBut(through func(section int) bool, from, to grid.Cell, altitude int) bool {
	return b.meets(from, to, func(i int) bool { return b.inTheWay(i, altitude) && !through(i) })
}

// Met lists, in file order, the sections that the line between two centres
// meets and for which counts is true, whether they stand or not.
func (b *Board) Met(from, to grid.Cell, counts func(section int) bool) (met []int) {
	b.meets(from, to, func(i int) bool {
		if counts(i) {
			met = append(met, i)
		}
		return false
	})
	slices.Sort(met)
	return slices.Compact(met)
}

// Filled reports whether a block takes up a place.
func (b *Board) Filled(p Place) bool { return b.Filling(p) >= 0 }

// Filling finds the block that takes up a place, or -1.
func (b *Board) Filling(p Place) int {
	first := -1
	for i := range b.lying(b.blocks, p.Cell) {
		if b.inTheWay(i, p.Altitude) {
			first = i
		}
	}
	return first
}

// lying yields the blocks or the floors of a cell, the latest first.
func (b *Board) lying(of paged[*chain[int]], c grid.Cell) iter.Seq[int] {
	return func(yield func(int) bool) {
		if !b.Grid.Contains(c) {
			return
		}
		for link := of.at(b.Grid.Index(c)); link != nil && yield(link.value); {
			link = link.rest
		}
	}
}

// Unlimited is the toughness of an unbreakable section, and the top of a wall that has none.
const Unlimited = math.MaxInt32

// Toughness gives what is left of a section's.
func (b *Board) Toughness(section int) int {
	if b.Section(section).Unbreakable {
		return Unlimited
	}
	return b.Section(section).Toughness - b.states.at(section).Damage
}

// An Obstacle is all the sections that stop one step. They break together.
type Obstacle struct {
	Sections []int
	// Toughest is the section that speaks for them all.
	Toughest, Toughness int
}

// ObstacleOf makes one of some sections, and reports whether there are any. It takes the slice over.
func (b *Board) ObstacleOf(sections ...int) (Obstacle, bool) {
	slices.Sort(sections)
	o := Obstacle{Sections: slices.Compact(sections)}
	for n, i := range o.Sections {
		if toughness := b.Toughness(i); n == 0 || toughness > o.Toughness {
			o.Toughest, o.Toughness = i, toughness
		}
	}
	return o, len(o.Sections) > 0
}

// Obstacle finds what stops a level line.
func (b *Board) Obstacle(from, to grid.Cell, altitude int) (Obstacle, bool) {
	return b.ObstacleOf(b.Met(from, to, func(i int) bool { return b.inTheWay(i, altitude) })...)
}

// Hindrance finds what stops one step of a body: the sections that any of it would meet, and those that would be
// left running through it. If it is given, passes says which are as good as broken.
func (b *Board) Hindrance(f Footprint, h grid.Heading, passes func(section int) bool) (Obstacle, bool) {
	if f.Shape == nil && h.Rise() == 0 && b.Open(f.Place, h) {
		return Obstacle{}, false
	}
	var met []int
	for cell := range b.Cells(f) {
		floor := -1
		switch h.Rise() {
		case 0:
			met = append(met, b.Along(f, cell, b.Grid.Step(cell, h))...)
		case 1:
			floor = b.StandingFloor(Place{cell, f.Top() + 1})
		default:
			floor = b.StandingFloor(Place{cell, f.Altitude})
		}
		if floor >= 0 {
			met = append(met, floor)
		}
	}
	if next := f.At(b.Step(f.Place, h)); next.Altitude >= 0 && (f.Shape != nil || h.Rise() != 0) {
		met = append(met, b.Piercing(next)...)
	}
	if passes != nil {
		met = slices.DeleteFunc(met, passes)
	}
	return b.ObstacleOf(met...)
}

// Along lists the sections that stand on the line between two centres, at any altitude of a body's.
func (b *Board) Along(f Footprint, from, to grid.Cell) []int {
	return b.Met(from, to, func(i int) bool { return b.within(f, i) })
}

// within reports whether a wall's section stands at any altitude of a body's.
func (b *Board) within(f Footprint, section int) bool {
	wall := b.Section(section)
	return b.stands(section) && wall.Base <= f.Top() && wall.Top() > f.Altitude
}

// Shaft follows a body straight up or down toward an altitude. It gives how far it gets, and the section that
// stops it or -1.
func (b *Board) Shaft(f Footprint, toward int) (reached, stopper int) {
	if !b.storeyed && (toward > f.Altitude || f.Shape == nil) {
		// Whatever is in the way on a flat map is there all the way down, and so fills the place at the bottom.
		return toward, -1
	}
	h := grid.Up
	if toward < f.Altitude {
		h = grid.Down
	}
	// Nothing begins above the highest deck.
	for highest := b.Highest(); f.Altitude != toward && (h == grid.Down || f.Top() < highest); f.Altitude += h.Rise() {
		if o, met := b.Hindrance(f, h, nil); met {
			return f.Altitude, o.Toughest
		}
	}
	return toward, -1
}

// Highest is the greatest altitude at which a floor lies or a wall begins.
func (b *Board) Highest() int {
	if len(b.decks) == 0 {
		return 0
	}
	return b.decks[len(b.decks)-1]
}

// Across finds what stops a body going straight and level from one footprint to another.
func (b *Board) Across(from, to Footprint) (Obstacle, bool) {
	if from.Shape == nil {
		return b.Obstacle(from.Cell, to.Cell, from.Altitude)
	}
	met := b.Along(from, from.Cell, to.Cell)
	for cell := range b.Grid.Line(from.Cell, from.Cell, to.Cell) {
		met = append(met, b.Piercing(from.At(Place{cell, from.Altitude}))...)
		if cell == to.Cell {
			break
		}
	}
	return b.ObstacleOf(met...)
}
