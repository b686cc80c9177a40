package board

import (
	"iter"
	"slices"

	"knockback/rules/grid"
)

// A Building is the masonry laid out on the mat: what lies in each cell, from the ground up, and so what there is to
// stand on.
type Building struct {
	Mat
	Masonry
	// storeyed says that anything at all is built above the ground.
	storeyed bool
	// storeys are the altitudes of floors, and undersides those at which a floor lies or a raised wall begins.
	// Both ascend.
	storeys, undersides []int
	// floors has, for each cell, the sections that lie across it, and blocks those that fill it, the latest first.
	floors, blocks paged[*chain[int]]
}

// Storeyed reports whether anything is built above the ground, or can be stood on there.
func (b *Building) Storeyed() bool { return b.storeyed }

// Storeys lists the altitudes at which there are floors, from the lowest. The slice is shared.
func (b *Building) Storeys() []int { return b.storeys }

// StoreyOf numbers the storey that holds an altitude. The ground is 0.
func (b *Building) StoreyOf(altitude int) int {
	storey, _ := slices.BinarySearch(b.storeys, altitude+1)
	return storey
}

// StoreyTop is the last altitude under the next at which there are floors, or Unlimited.
func (b *Building) StoreyTop(altitude int) int {
	if next := b.StoreyOf(altitude); next < len(b.storeys) {
		return b.storeys[next] - 1
	}
	return Unlimited
}

// Highest is the greatest altitude at which a floor lies or a wall begins.
func (b *Building) Highest() int {
	if len(b.undersides) == 0 {
		return 0
	}
	return b.undersides[len(b.undersides)-1]
}

// lying yields the blocks or the floors of a cell, the latest first.
func (b *Building) lying(of paged[*chain[int]], c grid.Cell) iter.Seq[int] {
	return func(yield func(int) bool) {
		if !b.Grid.Contains(c) {
			return
		}
		for link := of.at(b.Grid.Index(c)); link != nil && yield(link.value); {
			link = link.rest
		}
	}
}

// FloorAt finds the floor's section that a place would stand on, broken or not, or -1.
func (b *Building) FloorAt(p Place) int {
	for i := range b.lying(b.floors, p.Cell) {
		if b.Section(i).Base == p.Altitude && !b.State(i).Gone {
			return i
		}
	}
	return -1
}

// StandingFloor is FloorAt for one that stands.
func (b *Building) StandingFloor(p Place) int {
	if i := b.FloorAt(p); i >= 0 && b.stands(i) {
		return i
	}
	return -1
}

// FloorOver is the altitude of the next floor over a place, broken or not, or Unlimited.
func (b *Building) FloorOver(p Place) int {
	next := Unlimited
	for i := range b.lying(b.floors, p.Cell) {
		if base := b.Section(i).Base; base > p.Altitude && !b.State(i).Gone {
			next = min(next, base)
		}
	}
	return next
}

// Filled reports whether a block takes up a place.
func (b *Building) Filled(p Place) bool { return b.Filling(p) >= 0 }

// Filling finds the block that takes up a place, or -1.
func (b *Building) Filling(p Place) int {
	first := -1
	for i := range b.lying(b.blocks, p.Cell) {
		if b.inTheWay(i, p.Altitude) {
			first = i
		}
	}
	return first
}

// bearers yields the sections that can be stood on in a cell, each with the altitude of whoever does.
func (b *Building) bearers(c grid.Cell) iter.Seq2[int, int] {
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
func (b *Building) Surfaces(c grid.Cell) []int {
	altitudes := []int{0}
	for _, altitude := range b.bearers(c) {
		altitudes = append(altitudes, altitude)
	}
	slices.Sort(altitudes)
	return slices.Compact(altitudes)
}

// Surface is where someone at a place would come to stand: on the first floor, walkable block or ground under it.
func (b *Building) Surface(p Place) Place {
	surface := Place{Cell: p.Cell}
	for _, altitude := range b.bearers(p.Cell) {
		if altitude <= p.Altitude {
			surface.Altitude = max(surface.Altitude, altitude)
		}
	}
	return surface
}

// Aloft reports whether a place is in the air, with no surface to stand on.
func (b *Building) Aloft(p Place) bool { return p.Altitude != 0 && p != b.Surface(p) }

// Resting is where a body would come to stand: on the first surface under any of its cells.
func (b *Building) Resting(f Footprint) Place {
	rest := Place{Cell: f.Cell}
	if !b.storeyed {
		return rest
	}
	for cell := range b.Cells(f) {
		rest.Altitude = max(rest.Altitude, b.Surface(Place{cell, f.Altitude}).Altitude)
	}
	return rest
}

// Supports reports whether a body has a surface to stand on.
func (b *Building) Supports(f Footprint) bool { return f.Altitude == 0 || b.Resting(f) == f.Place }

// Bearing finds the sections that a body stands on. On the ground there are none.
func (b *Building) Bearing(f Footprint) (Obstacle, bool) {
	var sections []int
	for cell := range b.Cells(f) {
		for i, altitude := range b.bearers(cell) {
			if altitude == f.Altitude {
				sections = append(sections, i)
			}
		}
	}
	return b.ObstacleOf(sections...)
}

// Summit is the highest top of a standing wall or floor within a flat distance of a cell, or 0. Objects do not count.
func (b *Building) Summit(from grid.Cell, cells int) (top int) {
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
