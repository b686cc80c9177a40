package board

import (
	"iter"
	"slices"
)

// An End is a body at one end of a line of sight.
type End struct {
	Footprint
	// Leans is for a character, who may lean out over a drop.
	Leans bool
}

// Plain reports whether there is only the one line between two ends.
func (b *Board) Plain(from, to End) bool {
	return from.Shape == nil && to.Shape == nil && (!b.storeyed || from.Altitude == to.Altitude)
}

// sightlines yields each line by which one end may look at the other, the plain one first.
func (b *Board) sightlines(from, to End) iter.Seq2[Place, Place] {
	return func(yield func(eye, spot Place) bool) {
		eyes, spots := slices.Collect(b.Places(from.Footprint)), slices.Collect(b.Places(to.Footprint))
		each := func(eyes, spots []Place, counts func(eye, spot Place) bool) bool {
			for _, eye := range eyes {
				for _, spot := range spots {
					if counts(eye, spot) && !yield(eye, spot) {
						return false
					}
				}
			}
			return true
		}
		if each(eyes, spots, func(_, _ Place) bool { return true }) &&
			each(b.Leanings(from), spots, func(eye, spot Place) bool { return spot.Altitude < eye.Altitude }) {
			each(eyes, b.Leanings(to), func(eye, spot Place) bool { return eye.Altitude < spot.Altitude })
		}
	}
}

// Leanings lists the places to which someone on a surface can lean out: those one level step away that are none.
func (b *Board) Leanings(end End) (out []Place) {
	if !end.Leans || end.Altitude == 0 || !b.Supports(end.Footprint) {
		return nil
	}
	for cell := range b.Cells(end.Footprint) {
		for _, h := range b.Grid.Headings() {
			from := Place{cell, end.Altitude}
			to := b.Step(from, h)
			if b.Grid.Contains(cell) && !b.covers(end.Footprint, to.Cell) && b.Open(from, h) && b.Aloft(to) {
				out = append(out, to)
			}
		}
	}
	return out
}

// InSight reports whether sees is true of any line between two ends.
func (b *Board) InSight(from, to End, sees func(eye, spot Place) bool) bool {
	if b.Plain(from, to) {
		return sees(from.Place, to.Place)
	}
	for eye, spot := range b.sightlines(from, to) {
		if sees(eye, spot) {
			return true
		}
	}
	return false
}

// Clearest picks the best line between two ends: one that sees, then with no window that would stop a shot, then with
// the least cover, then with no window at all.
func (b *Board) Clearest(from, to End, sees func(eye, spot Place) bool) (eye, spot Place) {
	eye, spot = from.Place, to.Place
	if b.Plain(from, to) {
		return eye, spot
	}
	least := Unlimited
	for p, q := range b.sightlines(from, to) {
		if !sees(p, q) {
			continue
		}
		if hindered := b.hindered(p, q); hindered < least {
			eye, spot, least = p, q, hindered
		}
		if least == 0 {
			break
		}
	}
	return eye, spot
}

// hindered ranks a line of sight for Clearest: the less, the better.
func (b *Board) hindered(eye, spot Place) int {
	const stopped = 100
	hidden, _ := b.Cover(eye, spot)
	windows := b.Windows(eye, spot)
	if slices.ContainsFunc(windows, func(i int) bool { return b.Section(i).Unbreakable }) {
		hidden += stopped
	}
	return 2*hidden + min(1, len(windows))
}

// Sees reports whether there is a line of sight between two places.
func (b *Board) Sees(from, to Place) bool {
	return !b.Walled(from, to) && !b.smoky(from, to) && !b.murky(from, to)
}

// Senses is Sees, for someone whom smoke and darkness do not hinder.
func (b *Board) Senses(from, to Place) bool { return !b.Walled(from, to) && !b.murky(from, to) }
