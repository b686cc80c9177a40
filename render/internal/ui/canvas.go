package ui

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/paint"
)

// A Canvas draws in logical units and collects zones.
type Canvas struct {
	// Image is nil while a Canvas only measures.
	Image *ebiten.Image
	Scale float64
	// Box is the part that may be drawn on.
	Box Box

	mouse image.Point
	zones *Zones
	// record is nil unless the frame's words are wanted.
	record *Record
}

// NewCanvas starts a frame. The zones of the last are forgotten.
func NewCanvas(screen *ebiten.Image, scale float64, mouse image.Point, zones *Zones) Canvas {
	size := screen.Bounds().Size()
	zones.all = zones.all[:0]
	zones.solids.nextFrame()
	box := Box{W: int(math.Ceil(float64(size.X) / scale)), H: int(math.Ceil(float64(size.Y) / scale))}
	return Canvas{Image: screen, Scale: scale, Box: box, mouse: mouse, zones: zones}
}

// measuring is a canvas that draws nothing, to learn how tall something would be.
func (c Canvas) measuring() Canvas { return Canvas{Scale: c.Scale} }

// Clipped draws only inside a box.
func (c Canvas) Clipped(b Box) Canvas {
	c.Box = c.Box.Overlap(b)
	if c.Image != nil {
		c.Image = paint.Clip(c.Image, c.Pixels(c.Box))
	}
	return c
}

// Enlarged draws everything so many times the size, in units that much larger. It does not answer the mouse.
func (c Canvas) Enlarged(times float64) Canvas {
	in := func(n int) int { return int(float64(n) / times) }
	c.Scale *= times
	c.Box = Box{in(c.Box.X), in(c.Box.Y), in(c.Box.W) + 1, in(c.Box.H) + 1}
	c.zones = &Zones{}
	return c.Inert()
}

// Inert draws as if the mouse were elsewhere, for what lies under a dialog.
func (c Canvas) Inert() Canvas {
	c.mouse = image.Pt(-1, -1)
	return c
}

// Mouse is where the mouse is.
func (c Canvas) Mouse() image.Point { return c.mouse }

// Hovered reports whether the mouse is in a box.
func (c Canvas) Hovered(b Box) bool { return b.Overlap(c.Box).Has(c.mouse) }

// Shows reports whether any of a box would be drawn.
func (c Canvas) Shows(b Box) bool {
	shared := b.Overlap(c.Box)
	return c.Image != nil && shared.W > 0 && shared.H > 0
}

func (c Canvas) px(units int) int { return int(math.Round(float64(units) * c.Scale)) }

// Pixels converts a box.
func (c Canvas) Pixels(b Box) image.Rectangle {
	return image.Rect(c.px(b.X), c.px(b.Y), c.px(b.Right()), c.px(b.Bottom()))
}

// Fill fills a box, with round corners if radius is above 0.
func (c Canvas) Fill(b Box, radius float64, colour color.Color) {
	switch {
	case !c.Shows(b):
	case radius == 0:
		paint.Rect(c.Image, c.Pixels(b), colour)
	default:
		paint.RoundRect(c.Image, c.Pixels(b), radius*c.Scale, colour)
	}
}

// Outline draws the edge of a box.
func (c Canvas) Outline(b Box, radius, width float64, colour color.Color) {
	if c.Shows(b) {
		paint.RoundRectOutline(c.Image, c.Pixels(b), radius*c.Scale, width*c.Scale, colour)
	}
}

// Ground fills a box, and keeps the mouse from what lies beneath it.
func (c Canvas) Ground(b Box, colour color.Color) {
	c.Fill(b, 0, colour)
	c.Add(Zone{Box: b})
}

// Dim darkens all that has been drawn, for a dialog to lie on.
func (c Canvas) Dim() { c.Fill(c.Box, 0, paint.Fade(paint.Ink, 0.7)) }

// Icon draws one of paint's signs in the middle of a box.
func (c Canvas) Icon(name string, b Box, size float64, colour color.Color) {
	if c.Shows(b) {
		c.record.add(name, b)
		paint.Icon(c.Image, name, paint.Middle(c.Pixels(b)), size*c.Scale, colour)
	}
}

// Logical converts pixels to a box.
func (c Canvas) Logical(r image.Rectangle) Box {
	in := func(pixels int) int { return int(math.Round(float64(pixels) / c.Scale)) }
	return Box{in(r.Min.X), in(r.Min.Y), in(r.Dx()), in(r.Dy())}
}

// Shape fills a convex polygon.
func (c Canvas) Shape(colour color.Color, corners ...image.Point) {
	if c.Image != nil {
		paint.Polygon(c.Image, c.scaled(corners), colour)
	}
}

// Stroke draws a line through points.
func (c Canvas) Stroke(width float64, colour color.Color, points ...image.Point) {
	if c.Image != nil {
		paint.Polyline(c.Image, c.scaled(points), width*c.Scale, colour)
	}
}

func (c Canvas) scaled(points []image.Point) []paint.Pt {
	scaled := make([]paint.Pt, len(points))
	for i, p := range points {
		scaled[i] = paint.P(c.px(p.X), c.px(p.Y))
	}
	return scaled
}
