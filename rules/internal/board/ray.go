package board

import (
	"knockback/rules/grid"
)

// A ray is a straight line between two points of the lattice, each half a cell above its altitude.
type ray struct {
	p, q     grid.Point
	from, to int
}

func (m *Mat) rayOf(from, to Place) ray {
	return ray{centre(m.Grid, from.Cell), centre(m.Grid, to.Cell), from.Altitude, to.Altitude}
}

// A fraction is a share of a ray's length. Its den is above 0.
type fraction struct{ num, den int64 }

// of gives that share of a count, rounded down.
func (t fraction) of(count int) int { return int(t.num * int64(count) / t.den) }

// crossing is where a ray meets an edge.
func (r ray) crossing(e *edge) fraction {
	p, q := vector(r.p), vector(r.q)
	ex, ey := int64(e.b.X-e.a.X), int64(e.b.Y-e.a.Y)
	t := fraction{int64(e.a.X-p.X)*ey - int64(e.a.Y-p.Y)*ex, int64(q.X-p.X)*ey - int64(q.Y-p.Y)*ex}
	if t.den < 0 {
		return fraction{-t.num, -t.den}
	}
	return t
}

// altitudeAt is the altitude that a ray is in, that far along. On the border of two it is the higher.
func (r ray) altitudeAt(t fraction) int {
	return int((int64(2*r.from+1)*t.den + int64(2*(r.to-r.from))*t.num) / (2 * t.den))
}

// holding gives the cells that hold a point of a ray, on their borders too.
func (m *Mat) holding(r ray, at fraction) (cells [4]grid.Cell, count int) {
	// Everything is multiplied by den to stay whole.
	x := int64(r.p.X)*at.den + int64(r.q.X-r.p.X)*at.num
	y := int64(r.p.Y)*at.den + int64(r.q.Y-r.p.Y)*at.num
	scale := unit * at.den
	column, row := int(x/scale)/m.Grid.Lattice(grid.Cell{Column: 1}).X, int(y/scale)/2
	for c := (grid.Cell{Column: column}); c.Column <= column+1; c.Column++ {
		for c.Row = row - 1; c.Row <= row+1; c.Row++ {
			middle := m.Grid.Lattice(c)
			dx, dy := x-int64(middle.X)*scale, y-int64(middle.Y)*scale
			dx, dy = max(dx, -dx), max(dy, -dy)
			if dy <= scale && (dx <= scale || m.Grid.Hex && dx+dy <= 2*scale) {
				cells[count] = c
				count++
			}
		}
	}
	return cells, count
}

// passesThrough reports whether the line between two centres passes through the
// inside of a cell for which counts is true. Its own ends count too.
func (m *Mat) passesThrough(from, to grid.Cell, counts func(grid.Cell) bool) bool {
	crossed := func(c grid.Cell) bool { return m.Grid.Contains(c) && counts(c) && m.Grid.Crosses(from, to, c) }
	if crossed(from) || crossed(to) {
		return true
	}
	// Every cell that the line touches is on its path or next to it.
	for c := range m.Grid.Line(from, from, to) {
		for _, h := range m.Grid.Headings() {
			if crossed(m.Grid.Step(c, h)) {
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
func (m *Mat) passesIn(from, to Place, c grid.Cell, counts func(Place) bool) bool {
	enters, leaves := m.stretch(from.Cell, to.Cell, c)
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
func (m *Mat) stretch(from, to, c grid.Cell) (enters, leaves fraction) {
	p, q, middle, outline := m.Grid.Lattice(from), m.Grid.Lattice(to), m.Grid.Lattice(c), m.Grid.Outline()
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
