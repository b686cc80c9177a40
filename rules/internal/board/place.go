package board

import (
	"iter"
	"slices"

	"knockback/rules/grid"
)

// A Place is a cell at an altitude. It is grid.Place as saves write it.
type Place struct {
	Cell     grid.Cell `json:"cell"`
	Altitude int       `json:"altitude,omitempty"`
}

// Storeyed reports whether anything is built above the ground, or can be stood on there.
func (b *Board) Storeyed() bool { return b.storeyed }

// Storeys lists the altitudes at which there are floors, from the lowest. The slice is shared.
func (b *Board) Storeys() []int { return b.storeys }

// StoreyTop is the last altitude under the next at which there are floors, or Unlimited.
func (b *Board) StoreyTop(altitude int) int {
	if next, _ := slices.BinarySearch(b.storeys, altitude+1); next < len(b.storeys) {
		return b.storeys[next] - 1
	}
	return Unlimited
}

// FloorAt finds the floor's section that a place would stand on, broken or not, or -1.
func (b *Board) FloorAt(p Place) int {
	for i := range b.lying(b.floors, p.Cell) {
		if b.Section(i).Base == p.Altitude && !b.State(i).Gone {
			return i
		}
	}
	return -1
}

// StandingFloor is FloorAt for one that stands.
func (b *Board) StandingFloor(p Place) int {
	if i := b.FloorAt(p); i >= 0 && b.stands(i) {
		return i
	}
	return -1
}

// FloorOver is the altitude of the next floor over a place, broken or not, or Unlimited.
func (b *Board) FloorOver(p Place) int {
	next := Unlimited
	for i := range b.lying(b.floors, p.Cell) {
		if base := b.Section(i).Base; base > p.Altitude && !b.State(i).Gone {
			next = min(next, base)
		}
	}
	return next
}

// bearers yields the sections that can be stood on in a cell, each with the altitude of whoever does.
func (b *Board) bearers(c grid.Cell) iter.Seq2[int, int] {
	return func(yield func(section, altitude int) bool) {
		if !b.storeyed {
			return
		}
		for i := range b.lying(b.floors, c) {
			if b.stands(i) && !yield(i, b.Section(i).Base) {
				return
			}
		}
		for i := range b.lying(b.blocks, c) {
			if block := b.Section(i); block.Walkable && block.Height > 0 && b.stands(i) && !yield(i, block.Top()) {
				return
			}
		}
	}
}

// Surfaces lists the altitudes at which a cell can be stood on, from the ground up.
func (b *Board) Surfaces(c grid.Cell) []int {
	altitudes := []int{0}
	for _, altitude := range b.bearers(c) {
		altitudes = append(altitudes, altitude)
	}
	slices.Sort(altitudes)
	return slices.Compact(altitudes)
}

// Surface is where someone at a place would come to stand: on the first floor, walkable block or ground under it.
func (b *Board) Surface(p Place) Place {
	surface := Place{Cell: p.Cell}
	for _, altitude := range b.bearers(p.Cell) {
		if altitude <= p.Altitude {
			surface.Altitude = max(surface.Altitude, altitude)
		}
	}
	return surface
}

// Aloft reports whether a place is in the air, with no surface to stand on.
func (b *Board) Aloft(p Place) bool { return p.Altitude != 0 && p != b.Surface(p) }

// isHold reports whether a section stops some level step from a place, or from the one just under it.
func (b *Board) isHold(p Place) bool {
	if open, _ := b.surelyOpen(b.Grid.Index(p.Cell), Unlimited); open == everyHeading(b.Grid) {
		return false
	}
	beside := func(i int) bool { return b.inTheWay(i, p.Altitude) || b.inTheWay(i, p.Altitude-1) }
	return slices.ContainsFunc(b.Grid.Headings(), func(h grid.Heading) bool {
		return b.meets(p.Cell, b.Grid.Step(p.Cell, h), beside)
	})
}

// Summit is the highest top of a standing wall or floor within a flat distance of a cell, or 0. Objects do not count.
func (b *Board) Summit(from grid.Cell, cells int) (top int) {
	here := b.Grid.Centre(from)
	for i, section := range b.Sections() {
		height := section.Top()
		if section.Floor {
			height = section.Base
		}
		if height <= top || section.Mass > 0 || !b.stands(i) {
			continue
		}
		// A section on the border of two cells is in the nearer.
		const nudge = 0.01
		p, q := section.Ends(b.Grid)
		x, y := (p.X+q.X)/2, (p.Y+q.Y)/2
		x, y = x+max(-nudge, min(here.X-x, nudge)), y+max(-nudge, min(here.Y-y, nudge))
		if b.Grid.Distance(from, b.Grid.CellAt(grid.Inches{X: x, Y: y})) <= cells {
			top = height
		}
	}
	return top
}

// Distance is the distance between two places, altitude included.
func (b *Board) Distance(from, to Place) int {
	return Slant(b.Grid.Distance(from.Cell, to.Cell), to.Altitude-from.Altitude)
}

// Slant is the distance of so many cells across and so many up or down.
func Slant(flat, rise int) int {
	rise = max(rise, -rise)
	return max(flat, rise) + min(flat, rise)/2
}

// Adjacent reports whether someone at one place can touch someone at the other.
func (b *Board) Adjacent(from, to Place) bool {
	steps, _ := b.Grid.Steps(from.Cell, to.Cell)
	low, high := from, to
	if low.Altitude > high.Altitude {
		low, high = to, from
	}
	switch {
	case steps > 1:
		return false
	case b.Joined(from, to):
		return true
	case high.Altitude-low.Altitude > 1:
		return false
	case high.Altitude > low.Altitude && b.StandingFloor(Place{low.Cell, high.Altitude}) >= 0:
		return false
	case steps == 0:
		return true
	}
	h, _ := b.Grid.Toward(low.Cell, high.Cell)
	if high.Altitude == low.Altitude {
		return b.Open(low, h)
	}
	// What lies under the higher one's feet does not part them.
	return b.Open(Place{low.Cell, high.Altitude}, h) && (!b.Aloft(high) || b.Open(low, h))
}
