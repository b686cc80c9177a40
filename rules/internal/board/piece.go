package board

import (
	"iter"
	"math"
	"slices"

	"knockback/rules/grid"
)

// A Piece is the shape of a section: a block that fills Cell, the floor of Cell, or the line from A to B.
type Piece struct {
	Floor bool `json:"floor,omitempty"`
	// Behind counts the further cells that a long block fills, backwards against its Facing.
	Behind int          `json:"behind,omitempty"`
	Facing grid.Heading `json:"facing,omitempty"`
	Block  bool         `json:"block,omitempty"`
	Cell   grid.Cell    `json:"cell,omitzero"`
	A      grid.Point   `json:"a,omitzero"`
	B      grid.Point   `json:"b,omitzero"`
}

func centre(g grid.Grid, c grid.Cell) grid.Point {
	p := g.Lattice(c)
	return grid.Point{X: p.X * unit, Y: p.Y * unit}
}

// corner gives a cell's i-th corner, drawn in to that many tenths of the way from its centre.
func corner(g grid.Grid, c grid.Cell, i, tenths int) grid.Point {
	p, off := centre(g, c), g.Outline()[i%len(g.Outline())]
	return grid.Point{X: p.X + off.X*unit/10*tenths, Y: p.Y + off.Y*unit/10*tenths}
}

// Shape is the room that a block of that height takes.
func (p Piece) Shape(height int) *Shape { return ShapeOf(1, height, Straight(p.Facing, p.Behind+1)) }

// Cells lists those of a block or a floor, the head first. A line has none.
func (p Piece) Cells(g grid.Grid) []grid.Cell {
	if !p.Block && !p.Floor {
		return nil
	}
	cells := []grid.Cell{p.Cell}
	for i := range p.Behind {
		cells = append(cells, g.Step(cells[i], Opposite(p.Facing)))
	}
	return cells
}

func (p Piece) edges(g grid.Grid) iter.Seq2[grid.Point, grid.Point] {
	return func(yield func(a, b grid.Point) bool) {
		switch {
		case p.Floor:
		case !p.Block:
			yield(p.A, p.B)
		default:
			for _, cell := range p.Cells(g) {
				for i := range g.Outline() {
					if !yield(corner(g, cell, i, 10), corner(g, cell, i+1, 10)) {
						return
					}
				}
			}
		}
	}
}

// Ends gives a line's ends on the mat, or the centre of its cell twice.
func (p Piece) Ends(g grid.Grid) (from, to grid.Inches) {
	if p.Block || p.Floor {
		return g.Centre(p.Cell), g.Centre(p.Cell)
	}
	return g.FromLattice(float64(p.A.X)/unit, float64(p.A.Y)/unit),
		g.FromLattice(float64(p.B.X)/unit, float64(p.B.Y)/unit)
}

// moved gives the piece at the same spot of the mat on another grid.
func (p Piece) moved(from, onto grid.Grid) Piece {
	a, b := p.Ends(from)
	switch {
	case from.Hex == onto.Hex:
		return p
	case p.Block, p.Floor:
		c := onto.CellAt(a)
		return Piece{Block: p.Block, Floor: p.Floor, Cell: grid.Cell{Column: max(0, c.Column), Row: max(0, c.Row)}}
	}
	return Piece{A: snapped(onto, a), B: snapped(onto, b)}
}

// Near yields the cells from which a step might meet the piece, row by row.
func (p Piece) Near(g grid.Grid) iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		from, to := p.Ends(g)
		middle, far := g.CellAt(grid.Inches{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}), 3+2*p.Behind
		for row := middle.Row - far; row <= middle.Row+far; row++ {
			for column := middle.Column - far; column <= middle.Column+far; column++ {
				c := grid.Cell{Column: column, Row: row}
				if g.Contains(c) && g.Distance(middle, c) <= far && !yield(c) {
					return
				}
			}
		}
	}
}

// Spoils finds a cell whose centre lies on the piece, which makes it all but unusable.
func (p Piece) Spoils(g grid.Grid) (grid.Cell, bool) {
	if p.Block || p.Floor {
		return grid.Cell{}, false
	}
	for c := range p.Near(g) {
		at := centre(g, c)
		ax, ay, bx, by := int64(p.A.X-at.X), int64(p.A.Y-at.Y), int64(p.B.X-at.X), int64(p.B.Y-at.Y)
		if ax*by == ay*bx && ax*bx+ay*by <= 0 {
			return c, true
		}
	}
	return grid.Cell{}, false
}

// Edge finds the two cells whose shared edge the piece is, if it is one.
func (p Piece) Edge(g grid.Grid) (a, b grid.Cell, found bool) {
	if p.Block || p.Floor {
		return a, a, false
	}
	for a = range p.Near(g) {
		for _, h := range g.Headings() {
			if edge, _ := Between(g, a, g.Step(a, h)); edge == p || (edge == Piece{A: p.B, B: p.A}) {
				return a, g.Step(a, h), true
			}
		}
	}
	return a, a, false
}

// Sides lists the cells that a piece lies in or between. Some may be off the map.
func (p Piece) Sides(g grid.Grid) []grid.Cell {
	if p.Block || p.Floor {
		return p.Cells(g)
	}
	from, to := p.Ends(g)
	middle := grid.Inches{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}
	// Far enough to either side to leave a cell that the section cuts through.
	const aside = 0.62
	stretch := aside / math.Hypot(to.X-from.X, to.Y-from.Y)
	dx, dy := (from.Y-to.Y)*stretch, (to.X-from.X)*stretch
	return []grid.Cell{
		g.CellAt(middle), g.CellAt(grid.Inches{X: middle.X + dx, Y: middle.Y + dy}),
		g.CellAt(grid.Inches{X: middle.X - dx, Y: middle.Y - dy}),
	}
}

// Between gives the edge that two cells share, if they do.
func Between(g grid.Grid, a, b grid.Cell) (Piece, bool) {
	h, neighbour := g.Toward(a, b)
	if !neighbour || g.Diagonal(h) {
		return Piece{}, false
	}
	side := int(h) / 2
	if g.Hex {
		side = slices.Index(g.Headings(), h)
	}
	return Piece{A: corner(g, a, side, 10), B: corner(g, a, side+1, 10)}, true
}

// Cut divides a leg into the fewest equal pieces of at most 1″.
func Cut(g grid.Grid, from, to grid.Inches) []Piece {
	dx, dy := to.X-from.X, to.Y-from.Y
	// The conversions forbid a fused multiply-add; the 1e-9 forgives 0.1 + 0.2.
	parts := math.Ceil(math.Sqrt(float64(dx*dx)+float64(dy*dy)) - 1e-9)
	var pieces []Piece
	last := snapped(g, from)
	for i := 1.0; i <= parts; i++ {
		next := snapped(g, to)
		if i < parts {
			next = snapped(g, grid.Inches{X: from.X + float64(dx*i)/parts, Y: from.Y + float64(dy*i)/parts})
		}
		if next != last {
			pieces = append(pieces, Piece{A: last, B: next})
		}
		last = next
	}
	return pieces
}

func snapped(g grid.Grid, p grid.Inches) grid.Point {
	x, y := g.ToLattice(p)
	return grid.Point{X: int(math.Round(x*128)) * snap, Y: int(math.Round(y*128)) * snap}
}
