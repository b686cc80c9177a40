package ui

import (
	"image"
	"image/color"
	"slices"
)

// solids are the pixels that sheets cover outright: in this frame, in the last, and in both of the last two.
type solids struct{ now, last, steady []image.Rectangle }

func (s *solids) nextFrame() {
	s.steady = slices.DeleteFunc(s.last, func(box image.Rectangle) bool { return !slices.Contains(s.now, box) })
	s.now, s.last = nil, s.now
}

func (c Canvas) noteSolid(b Box, radius float64, colour color.Color) {
	corner := 2 + int(0.3*min(radius, float64(b.H)/2)) // From so far in, a box clears the round corners.
	if _, _, _, opacity := colour.RGBA(); opacity == 0xffff {
		c.zones.solids.now = append(c.zones.solids.now, c.Pixels(b.Inset(corner, corner).Overlap(c.Box)))
	}
}

// Solid gives the pixels that sheets have covered for the last two frames, and so are likely to in this one.
func (c Canvas) Solid() []image.Rectangle { return c.zones.solids.steady }
