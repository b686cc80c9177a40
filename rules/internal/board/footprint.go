package board

import (
	"iter"

	"knockback/rules/grid"
)

// A Footprint is the places that a body fills. Every body fills one, and only this file may rely on that.
type Footprint struct{ at Place }

// Footprint is that of something which fills just this place.
func (p Place) Footprint() Footprint { return Footprint{p} }

// Fills reports whether the body takes up a place.
func (f Footprint) Fills(p Place) bool { return f.at == p }

// FillsAny reports whether the body takes up a cell at any altitude from low to high.
func (f Footprint) FillsAny(cell grid.Cell, low, high int) bool {
	return f.at.Cell == cell && low <= f.at.Altitude && f.at.Altitude <= high
}

// Overlaps reports whether two bodies would share a place.
func (f Footprint) Overlaps(other Footprint) bool { return f.at == other.at }

// In reports whether any of the body is in or over a region.
func (f Footprint) In(r Region) bool { return r.Has(f.at.Cell) }

// CellsAt gives the cells that the body takes up at an altitude.
func (f Footprint) CellsAt(altitude int) iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		if f.at.Altitude == altitude {
			yield(f.at.Cell)
		}
	}
}

// Fits reports whether a body is clear of all blocks.
func (b *Board) Fits(f Footprint) bool { return !b.Filled(f.at) }

// Supports reports whether a body has a surface to stand on.
func (b *Board) Supports(f Footprint) bool { return !b.Aloft(f.at) }

// Apart is the distance between the nearest places of two bodies.
func (b *Board) Apart(f, other Footprint) int { return b.Distance(f.at, other.at) }

// Touching reports whether one body can lay hands on another.
func (b *Board) Touching(f, other Footprint) bool { return b.Adjacent(f.at, other.at) }
