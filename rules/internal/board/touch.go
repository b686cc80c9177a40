package board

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

// Touching reports whether one body can lay hands on another.
func (b *Board) Touching(f, other Footprint) bool {
	if f.Shape == nil && other.Shape == nil {
		return b.Adjacent(f.Place, other.Place)
	}
	if flat, _ := b.Gap(f, other); flat > 1 {
		return false
	}
	return b.AnyPlace(f, func(p Place) bool {
		return b.AnyPlace(other, func(theirs Place) bool { return b.Adjacent(p, theirs) })
	})
}
