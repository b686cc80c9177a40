package board

import (
	"slices"

	"knockback/rules/grid"
)

// Fits reports whether a body is all on the map, with no section running through it.
func (b *Barriers) Fits(f Footprint) bool {
	if f.Shape == nil {
		return !b.Filled(f.Place)
	}
	return b.OnMap(f) && len(b.Piercing(f)) == 0
}

// Piercing lists the standing sections that run through a body, some perhaps twice.
func (b *Barriers) Piercing(f Footprint) (sections []int) {
	for cell := range b.Cells(f) {
		for i := range b.lying(b.blocks, cell) {
			if b.within(f, i) {
				sections = append(sections, i)
			}
		}
		for i := range b.lying(b.floors, cell) {
			if base := b.Section(i).Base; base > f.Altitude && base <= f.Top() && b.stands(i) {
				sections = append(sections, i)
			}
		}
		sections = append(sections, b.inside(f, cell)...)
	}
	return sections
}

// inside lists the sections between one of a body's cells and its others.
func (b *Barriers) inside(f Footprint, cell grid.Cell) (sections []int) {
	if f.Shape.Extent() == 0 || !b.Grid.Contains(cell) {
		return nil
	}
	open, _ := b.surelyOpen(b.Grid.Index(cell), Unlimited)
	for _, h := range b.Grid.Headings() {
		if next := b.Grid.Step(cell, h); open&(1<<h) == 0 && b.joins(f, cell, next) {
			sections = append(sections, b.Along(f, cell, next)...)
		}
	}
	return sections
}

// Hindrance finds what stops one step of a body: the sections that any of it would meet, and those that would be
// left running through it. If it is given, passes says which are as good as broken.
func (b *Barriers) Hindrance(f Footprint, h grid.Heading, passes func(section int) bool) (Obstacle, bool) {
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
func (b *Barriers) Along(f Footprint, from, to grid.Cell) []int {
	return b.Met(from, to, func(i int) bool { return b.within(f, i) })
}

// Across finds what stops a body going straight and level from one footprint to another.
func (b *Barriers) Across(from, to Footprint) (Obstacle, bool) {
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

// Shaft follows a body straight up or down toward an altitude. It gives how far it gets, and the section that
// stops it or -1.
func (b *Barriers) Shaft(f Footprint, toward int) (reached, stopper int) {
	if !b.storeyed && (toward > f.Altitude || f.Shape == nil) {
		// Whatever is in the way on a flat map is there all the way down, and so fills the place at the bottom.
		return toward, -1
	}
	h := grid.Up
	if toward < f.Altitude {
		h = grid.Down
	}
	// Nothing begins any higher than this.
	for highest := b.Highest(); f.Altitude != toward && (h == grid.Down || f.Top() < highest); f.Altitude += h.Rise() {
		if o, met := b.Hindrance(f, h, nil); met {
			return f.Altitude, o.Toughest
		}
	}
	return toward, -1
}

// Holds reports whether someone who clings could stay where a body is: on a surface, or on a wall.
func (b *Barriers) Holds(f Footprint) bool { return b.Supports(f) || b.AnyPlace(f, b.isHold) }

// isHold reports whether a section stops some level step from a place, or from the one just under it.
func (b *Barriers) isHold(p Place) bool {
	if open, _ := b.surelyOpen(b.Grid.Index(p.Cell), Unlimited); open == everyHeading(b.Grid) {
		return false
	}
	beside := func(i int) bool { return b.inTheWay(i, p.Altitude) || b.inTheWay(i, p.Altitude-1) }
	return slices.ContainsFunc(b.Grid.Headings(), func(h grid.Heading) bool {
		return b.meets(p.Cell, b.Grid.Step(p.Cell, h), beside)
	})
}
