package board

import (
	"iter"
	"math"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/scenario"
)

// MostSections is the limit on a map's wall sections.
const MostSections = 100_000

// The kinds of wall.
const (
	Solid  = "wall"
	Door   = "door"
	Window = "window"
)

// A Wall is sections that share a name and a material.
type Wall struct {
	Name     string `json:"name"`
	Kind     string `json:"kind"`
	Material string `json:"material,omitempty"`
	Color    string `json:"color,omitempty"`
	// Height is 0 for a wall that cannot be overflown.
	Height      int  `json:"height,omitempty"`
	Unbreakable bool `json:"unbreakable,omitempty"`
	// Mass, in kg, makes it an object that can be carried.
	Mass int `json:"mass,omitempty"`
	// Open is how a door starts.
	Open bool `json:"open,omitempty"`
	// Def comes off each attack on a section, and Body is what the rest wears down.
	Def  int `json:"def"`
	Body int `json:"body"`
	// ED, if it is set, stands in for Def against energy.
	ED *int `json:"ed,omitempty"`
	// Toughness is what a hurled body must beat, and Hardness what a tunneller must.
	Toughness int     `json:"toughness"`
	Hardness  int     `json:"hardness"`
	Pieces    []Piece `json:"pieces"`
	// Source is the wall as it was written.
	Source scenario.Node `json:"source"`
}

// A Piece is the shape of a section: a block that fills Cell, or the line from A to B.
type Piece struct {
	Block bool       `json:"block,omitempty"`
	Cell  grid.Cell  `json:"cell,omitzero"`
	A     grid.Point `json:"a,omitzero"`
	B     grid.Point `json:"b,omitzero"`
}

// A Section is a piece of wall that breaks alone.
type Section struct {
	*Wall
	Piece
}

// A State is what has become of a section.
type State struct {
	Open   bool `json:"open,omitempty"`
	Broken bool `json:"broken,omitempty"`
	// Gone is a section that the GM erased.
	Gone   bool `json:"gone,omitempty"`
	Damage int  `json:"damage,omitempty"`
}

// Stands reports whether the section is in the way.
func (s State) Stands() bool { return !s.Open && !s.Broken && !s.Gone }

func centre(g grid.Grid, c grid.Cell) grid.Point {
	p := g.Lattice(c)
	return grid.Point{X: p.X * unit, Y: p.Y * unit}
}

// corner gives a cell's i-th corner, drawn in to that many tenths of the way from its centre.
func corner(g grid.Grid, c grid.Cell, i, tenths int) grid.Point {
	p, off := centre(g, c), g.Outline()[i%len(g.Outline())]
	return grid.Point{X: p.X + off.X*unit/10*tenths, Y: p.Y + off.Y*unit/10*tenths}
}

func (p Piece) edges(g grid.Grid) iter.Seq2[grid.Point, grid.Point] {
	return func(yield func(a, b grid.Point) bool) {
		if !p.Block {
			yield(p.A, p.B)
			return
		}
		for i := range g.Outline() {
			if !yield(corner(g, p.Cell, i, 10), corner(g, p.Cell, i+1, 10)) {
				return
			}
		}
	}
}

// Ends gives a line's ends on the mat, or a block's centre twice.
func (p Piece) Ends(g grid.Grid) (from, to grid.Inches) {
	if p.Block {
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
	case p.Block:
		c := onto.CellAt(a)
		return Piece{Block: true, Cell: grid.Cell{Column: max(0, c.Column), Row: max(0, c.Row)}}
	}
	return Piece{A: snapped(onto, a), B: snapped(onto, b)}
}

// Near lists the cells from which a step might meet the piece.
func (p Piece) Near(g grid.Grid) []grid.Cell {
	from, to := p.Ends(g)
	return g.Within(g.CellAt(grid.Inches{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}), 3)
}

// Spoils finds a cell whose centre lies on the piece, which makes it all but unusable.
func (p Piece) Spoils(g grid.Grid) (grid.Cell, bool) {
	if p.Block {
		return grid.Cell{}, false
	}
	for _, c := range p.Near(g) {
		at := centre(g, c)
		ax, ay, bx, by := int64(p.A.X-at.X), int64(p.A.Y-at.Y), int64(p.B.X-at.X), int64(p.B.Y-at.Y)
		if ax*by == ay*bx && ax*bx+ay*by <= 0 {
			return c, true
		}
	}
	return grid.Cell{}, false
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

// Edge finds the two cells whose shared edge the piece is, if it is one.
func (p Piece) Edge(g grid.Grid) (a, b grid.Cell, found bool) {
	for _, a = range p.Near(g) {
		for _, h := range g.Headings() {
			if edge, _ := Between(g, a, g.Step(a, h)); !p.Block && (edge == p || edge == Piece{A: p.B, B: p.A}) {
				return a, g.Step(a, h), true
			}
		}
	}
	return a, a, false
}
