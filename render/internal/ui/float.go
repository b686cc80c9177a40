package ui

import (
	"image/color"

	"knockback/render/internal/art/paint"
)

// The measures of the comic look.
const (
	SheetRadius  = 7
	ButtonRadius = 4
	// InkWidth is the weight of an outline, and ShadowDrop how far down and right a shadow falls.
	InkWidth   = 2
	ShadowDrop = 3
)

// Sheet draws the ground of something that floats, with an ink outline and a hard shadow.
// It is paint.Panel for a panel, a menu or a dialog, and paint.Cream for a card that speaks.
func (c Canvas) Sheet(b Box, colour color.Color) { c.Inked(b, SheetRadius, ShadowDrop, colour) }

// Float draws a Sheet, and keeps the mouse from what lies beneath it.
func (c Canvas) Float(b Box, colour color.Color) {
	c.Sheet(b, colour)
	c.Add(Zone{Box: b})
}

// Inked is a Sheet with other corners, and a shadow that falls so far.
func (c Canvas) Inked(b Box, radius float64, drop int, colour color.Color) {
	c.record.cover(b)
	if c.Shows(b) {
		paint.Sheet(c.Image, c.Pixels(b), radius*c.Scale, c.px(InkWidth), c.px(drop), paint.Ink, colour)
		c.noteSolid(b, radius, colour)
	}
}

// Slab draws a leaning, inked plate, for a shout such as whose phase it is.
func (c Canvas) Slab(b Box, colour color.Color) {
	if !c.Shows(b) {
		return
	}
	c.record.cover(b)
	corners := b.Leaning(b.H / 6)
	c.Shape(colour, corners...)
	paint.Outline(c.Image, c.scaled(corners), InkWidth*c.Scale, paint.Ink)
}
