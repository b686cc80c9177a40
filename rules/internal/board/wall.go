package board

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/words"
	"knockback/rules/scenario"
)

// MostSections is the limit on a map's sections, of walls and floors together.
const MostSections = 100_000

// The kinds of wall.
const (
	Solid  = "wall"
	Door   = "door"
	Window = "window"
	// Deck is a floor that is no skylight.
	Deck = "floor"
)

// A Wall is sections that share a name and a material. Floors and objects are walls too.
type Wall struct {
	Name     string `json:"name"`
	Kind     string `json:"kind"`
	Material string `json:"material,omitempty"`
	Color    string `json:"color,omitempty"`
	// Base is the lowest altitude that it fills. For a floor it is that of those who stand on it.
	Base int `json:"base,omitempty"`
	// Walkable makes the top of a block a surface.
	Walkable bool `json:"walkable,omitempty"`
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
	// Picture is nil but for a floor that has one.
	Picture *Picture `json:"picture,omitempty"`
	// Source is the wall as it was written.
	Source scenario.Node `json:"source"`
}

// Like reports whether two walls differ only in their names, their pieces and how they were written.
func (w *Wall) Like(other *Wall) bool {
	return w == other || w.Kind == other.Kind && w.Material == other.Material && w.Color == other.Color &&
		w.Base == other.Base && w.Walkable == other.Walkable && w.Height == other.Height &&
		w.Unbreakable == other.Unbreakable && w.Mass == other.Mass && w.Open == other.Open &&
		w.Def == other.Def && w.Body == other.Body && w.ED == other.ED &&
		w.Toughness == other.Toughness && w.Hardness == other.Hardness && w.Picture == other.Picture
}

// A Picture is a file's name, and where it lies on the mat.
type Picture struct {
	Name string      `json:"name"`
	At   grid.Inches `json:"at"`
	Size grid.Inches `json:"size"`
}

// Fills reports whether the wall is there at an altitude.
func (w *Wall) Fills(altitude int) bool {
	return altitude >= w.Base && (w.Height == 0 || altitude < w.Base+w.Height)
}

// Top is the first altitude above the wall, or Unlimited.
func (w *Wall) Top() int {
	if w.Height == 0 {
		return Unlimited
	}
	return w.Base + w.Height
}

// IsFloor reports whether the wall lies flat.
func (w *Wall) IsFloor() bool { return len(w.Pieces) > 0 && w.Pieces[0].Floor }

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

// Room is what a block takes up.
func (s *Section) Room() Footprint { return Footprint{Place{s.Cell, s.Base}, s.Shape(s.Height)} }

// Stuff names what a wall is made of, for its summary.
func (w *Wall) Stuff() string { return words.Capital(cmp.Or(w.Material, w.Kind)) }
