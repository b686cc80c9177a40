package ui

import (
	"image"

	"knockback/render/internal/art/paint"
)

// A Scroll is how far down a tall column has been scrolled.
type Scroll struct{ Offset int }

const (
	scrollPerNotch = 48
	scrollBarWidth = 8
	shortestThumb  = 28
)

// By scrolls down, or up for a negative distance. Draw keeps it within bounds.
func (s *Scroll) By(distance int) { s.Offset = max(s.Offset+distance, 0) }

// Draw shows what fits in a box of a flow that is so tall. The bar, if one is
// needed, goes in the margin at the right.
func (s *Scroll) Draw(c Canvas, b Box, height int, flow Flow) {
	hidden := max(height-b.H, 0)
	s.Offset = min(s.Offset, hidden)
	c.Add(Zone{Box: b, Wheel: func(notches float64) {
		s.Offset = min(max(s.Offset-int(notches*scrollPerNotch), 0), hidden)
	}})
	column := Box{b.X + scrollBarWidth, b.Y - s.Offset, b.W - 2*scrollBarWidth, height}
	flow(c.Clipped(b), &column)
	if hidden == 0 {
		return
	}
	track := b.CutRight(scrollBarWidth)
	length := min(max(b.H*b.H/height, shortestThumb), b.H-1)
	thumb := Box{track.X + 2, track.Y + (b.H-length)*s.Offset/hidden, scrollBarWidth - 4, length}
	c.Fill(thumb, 2, paint.Faint)
	c.Add(Zone{Box: track, Drag: func(mouse image.Point) {
		s.Offset = min(max((mouse.Y-track.Y-length/2)*hidden/(track.H-length), 0), hidden)
	}})
}

// Inside is the width that Draw gives a flow in a box.
func Inside(b Box) int { return b.W - 2*scrollBarWidth }

// Flow measures a flow and draws it.
func (s *Scroll) Flow(c Canvas, b Box, flow Flow) { s.Draw(c, b, c.Height(Inside(b), flow), flow) }
