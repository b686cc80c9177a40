// Package prop is the art of the things that stand on a map: cars, crates, trees. Each is drawn from above, at any
// length and angle, whole, damaged or wrecked, onto a canvas whose units are inches.
package prop

import (
	"image/color"
	"math"

	"knockback/render/internal/art/ink"
)

// A State is how far gone a prop is.
type State int

// The states.
const (
	Whole State = iota
	Damaged
	Wrecked
)

// A Prop is one thing, in its place.
type Prop struct {
	Look string
	// Color is "#rrggbb", or empty for the usual one.
	Color  string
	State  State
	Centre ink.Pt
	// Angle is where its front points.
	Angle         float64
	Length, Width float64
	// Seed tells one tree from the next.
	Seed int
}

// A design is how one kind of thing is drawn.
type design struct {
	color uint32
	// length and width are its size when it has one cell to itself.
	length, width float64
	habit         Habit
	draw          func(*sketch)
}

// A Habit is how a kind of prop takes its place.
type Habit int

// The habits. All but the first stretch over as many cells as they are given.
const (
	Stands  Habit = iota // one to a cell, the same way up
	Lies                 // along the wall beside it
	Drives               // along the road, and burns when it is wrecked
	Spreads              // as wide as its cells
)

// OneCell is a prop at the size at which it fills a cell, and whether there is such a look.
func OneCell(look string) (Prop, bool) {
	d, known := designs[look]
	return Prop{Look: look, Length: d.length, Width: d.width}, known
}

// Lengthened is the prop over a row of cells, whose first and last have their middles that far apart.
func (p Prop) Lengthened(by float64) Prop {
	p.Length, p.Width = by+0.94, min(0.88, 1.5*p.Width)
	return p
}

// Habit is that of the prop's kind.
func (p Prop) Habit() Habit { return designs[p.Look].habit }

// Paint is the prop's main colour.
func (p Prop) Paint() color.NRGBA { return ink.Parse(p.Color, ink.RGB(designs[p.Look].color)) }

// Bounds holds all that is drawn.
func (p Prop) Bounds() ink.Bounds {
	return ink.Around(p.Centre).Grown(math.Hypot(p.Length, p.Width)/2 + 0.5)
}

// Draw draws the prop with its shadow.
func (p Prop) Draw(c *ink.Canvas) {
	d, known := designs[p.Look]
	if !known {
		return
	}
	s := &sketch{half: p.Length / p.Width / 2, paint: p.Paint(), seed: p.Seed}
	d.draw(s)
	pose := pose{p.Centre, ink.Polar(p.Width, p.Angle)}
	if p.State == Wrecked {
		s.drawWreck(c, pose, d.habit == Drives)
		return
	}
	silhouette := s.silhouette(pose)
	c.Fill(ink.Fade(line, 0.26), ink.Moved(silhouette, ink.P(0.06, 0.08))...)
	s.draw(c, pose, 0)
	if p.State == Damaged {
		s.drawDamage(c, pose, silhouette)
	}
}
