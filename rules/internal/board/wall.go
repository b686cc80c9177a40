package board

import (
	"cmp"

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

// Room is what a block takes up.
func (s *Section) Room() Footprint { return Footprint{Place{s.Cell, s.Base}, s.Shape(s.Height)} }

// Stuff names what a wall is made of, for its summary.
func (w *Wall) Stuff() string { return words.Capital(cmp.Or(w.Material, w.Kind)) }

// Unplaced is a wall's or a floor's table without the keys that say where it is.
func Unplaced(table scenario.Node) scenario.Node {
	return table.Without("between").Without("points").Without("cells").Without("except")
}
