package grid

import "iter"

// A Point lies on the lattice that holds every centre and corner as whole
// numbers. On hexes its two axes have different scales.
type Point struct{ X, Y int }

func (p Point) minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// dot is the inner product in true proportions.
func (g Grid) dot(p, q Point) int64 {
	y := int64(p.Y) * int64(q.Y)
	if g.Hex {
		y *= 3
	}
	return int64(p.X)*int64(q.X) + y
}

// Lattice gives a cell's centre on the lattice.
func (g Grid) Lattice(c Cell) Point {
	if g.Hex {
		return Point{3 * c.Column, 2*c.Row + c.Column&1}
	}
	return Point{2 * c.Column, 2 * c.Row}
}

var (
	hexOutline    = []Point{{-1, -1}, {1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}}
	squareOutline = []Point{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}
)

// Outline gives a cell's corners on the lattice, from its centre, clockwise
// from the left end of its top edge. The slice is shared.
func (g Grid) Outline() []Point {
	if g.Hex {
		return hexOutline
	}
	return squareOutline
}

// Line yields without end the cells after start, each with the heading of the
// step into it, on the line that runs the way from a to b. A point exactly on
// a border belongs to the cell on the traveller's right. It yields nothing
// when a and b are the same cell.
func (g Grid) Line(start, a, b Cell) iter.Seq2[Cell, Heading] {
	return func(yield func(Cell, Heading) bool) {
		n, _ := g.Steps(a, b)
		way := g.Lattice(b).minus(g.Lattice(a))
		origin, at := g.Lattice(start), start
		for i := 1; n > 0; i++ {
			var heading Heading
			nearest, rightmost := int64(-1), 0
			for _, h := range g.Headings() {
				// Everything is multiplied by n to stay whole.
				centre := g.Lattice(g.Step(at, h)).minus(origin)
				off := Point{centre.X*n - way.X*i, centre.Y*n - way.Y*i}
				far, right := g.dot(off, off), way.X*off.Y-way.Y*off.X
				if nearest < 0 || far < nearest || far == nearest && right > rightmost {
					heading, nearest, rightmost = h, far, right
				}
			}
			at = g.Step(at, heading)
			if !yield(at, heading) {
				return
			}
		}
	}
}

// Crosses reports whether the line between the centres of a and b passes
// through the inside of c.
func (g Grid) Crosses(a, b, c Cell) bool {
	if c == a || c == b {
		return true
	}
	way, off := g.Lattice(b).minus(g.Lattice(a)), g.Lattice(c).minus(g.Lattice(a))
	if along := g.dot(way, off); along <= 0 || along >= g.dot(way, way) {
		return false
	}
	var left, right bool
	for _, corner := range g.Outline() {
		side := way.X*(off.Y+corner.Y) - way.Y*(off.X+corner.X)
		left, right = left || side < 0, right || side > 0
	}
	return left && right
}
