package board

import (
	"knockback/rules/grid"
)

func (b *Board) smoky(from, to Place) bool {
	if steps, _ := b.Grid.Steps(from.Cell, to.Cell); steps <= 1 || b.anywhere&Blinding == 0 {
		return false
	}
	return b.Crosses(from.Cell, to.Cell, func(c grid.Cell) bool {
		return b.kinds.at(b.Grid.Index(c))&Blinding != 0 &&
			(b.layers == nil || b.passesIn(from, to, c, func(p Place) bool { return b.Terrain(p)&Blinding != 0 }))
	})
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

// passesIn reports whether counts is true of any place of a cell that the line between two places goes through.
func (b *Board) passesIn(from, to Place, c grid.Cell, counts func(Place) bool) bool {
	enters, leaves := b.stretch(from.Cell, to.Cell, c)
	r := ray{from: from.Altitude, to: to.Altitude}
	// A hair's breadth inside, so that an altitude that is only touched does not count.
	const hair = 1 << 20
	first := r.altitudeAt(fraction{enters.num*hair + 1, enters.den * hair})
	last := r.altitudeAt(fraction{leaves.num*hair - 1, leaves.den * hair})
	for altitude := min(first, last); altitude <= max(first, last); altitude++ {
		if counts(Place{c, altitude}) {
			return true
		}
	}
	return false
}

// stretch gives where the line between two centres enters a cell that it crosses, and where it leaves.
func (b *Board) stretch(from, to, c grid.Cell) (enters, leaves fraction) {
	p, q, middle, outline := b.Grid.Lattice(from), b.Grid.Lattice(to), b.Grid.Lattice(c), b.Grid.Outline()
	enters, leaves = fraction{0, 1}, fraction{1, 1}
	for i, a := range outline {
		next := outline[(i+1)%len(outline)]
		dx, dy := next.X-a.X, next.Y-a.Y
		// The line is on the inner side of this edge while depth + rate·t is above 0.
		depth, rate := int64(dx*(p.Y-middle.Y-a.Y)-dy*(p.X-middle.X-a.X)), int64(dx*(q.Y-p.Y)-dy*(q.X-p.X))
		switch {
		case rate > 0 && -depth*enters.den > enters.num*rate:
			enters = fraction{-depth, rate}
		case rate < 0 && depth*leaves.den < leaves.num*-rate:
			leaves = fraction{depth, -rate}
		}
	}
	return enters, leaves
}
