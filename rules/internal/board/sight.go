package board

import "knockback/rules/grid"

// hides reports whether a section stops the line of sight between two points.
func (b *Board) hides(p, q grid.Point, altitude int) bool {
	opaque := func(i int) bool { return b.inTheWay(i, altitude) && b.Section(i).Kind != Window }
	return b.space.meets(p, q, opaque, always)
}

// Walled reports whether a section stops sight between two places.
func (b *Board) Walled(from, to Place) bool {
	return b.hides(centre(b.Grid, from.Cell), centre(b.Grid, to.Cell), min(from.Altitude, to.Altitude))
}

// Sees reports whether there is a line of sight between two places.
func (b *Board) Sees(from, to Place) bool {
	return !b.Walled(from, to) && !b.smoky(from.Cell, to.Cell) && !b.murky(from, to)
}

// Senses is Sees, for someone whom smoke and darkness do not hinder.
func (b *Board) Senses(from, to Place) bool { return !b.Walled(from, to) && !b.murky(from, to) }

func (b *Board) smoky(from, to grid.Cell) bool {
	if steps, _ := b.Grid.Steps(from, to); steps <= 1 || b.anywhere&Blinding == 0 {
		return false
	}
	return b.Crosses(from, to, func(c grid.Cell) bool { return b.kinds.at(b.Grid.Index(c))&Blinding != 0 })
}

// Crosses reports whether the line between two centres passes through the
// inside of a cell for which counts is true. Its own ends count too.
func (b *Board) Crosses(from, to grid.Cell, counts func(grid.Cell) bool) bool {
	crossed := func(c grid.Cell) bool { return b.Grid.Contains(c) && counts(c) && b.Grid.Crosses(from, to, c) }
	if crossed(from) || crossed(to) {
		return true
	}
	// Every cell that the line touches is on its path or next to it.
	for c := range b.Grid.Line(from, from, to) {
		for _, h := range b.Grid.Headings() {
			if crossed(b.Grid.Step(c, h)) {
				return true
			}
		}
		if c == to {
			break
		}
	}
	return false
}

// Cover counts the corners of the target's cell that are hidden, and how many it has.
func (b *Board) Cover(from, to Place) (hidden, corners int) {
	eye := centre(b.Grid, from.Cell)
	for i := range b.Grid.Outline() {
		if b.hides(eye, corner(b.Grid, to.Cell, i, 9), min(from.Altitude, to.Altitude)) {
			hidden++
		}
	}
	return hidden, len(b.Grid.Outline())
}

// Windows lists the unbroken windows between two places.
func (b *Board) Windows(from, to Place) []int {
	return b.Met(from.Cell, to.Cell, func(i int) bool {
		return b.inTheWay(i, min(from.Altitude, to.Altitude)) && b.Section(i).Kind == Window
	})
}
