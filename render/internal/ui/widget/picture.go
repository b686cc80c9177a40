package widget

import (
	"image"
	"image/color"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// Counter draws a counter in the middle of a box.
func Counter(c ui.Canvas, counter paint.Counter, b ui.Box, radius float64) {
	if c.Shows(b) {
		counter.Draw(c.Image, paint.Middle(c.Pixels(b)), radius*c.Scale)
	}
}

// Condition draws a condition's icon in the middle of a box.
func Condition(c ui.Canvas, name string, b ui.Box, radius float64) {
	if c.Shows(b) {
		paint.Condition(c.Image, name, paint.Middle(c.Pixels(b)), radius*c.Scale)
	}
}

// Gauge draws a bar that is value out of most full.
func Gauge(c ui.Canvas, b ui.Box, value, most int, colour color.Color) {
	if c.Shows(b) {
		paint.Gauge(c.Image, c.Pixels(b), value, most, colour)
	}
}

// Die draws a die's face.
func Die(c ui.Canvas, b ui.Box, face int, body color.NRGBA) {
	if c.Shows(b) {
		corner, side := c.Pixels(b).Min, c.Pixels(ui.Box{W: b.W}).Dx()
		paint.Die(c.Image, image.Rectangle{Min: corner, Max: corner.Add(image.Pt(side, side))}, face, body)
	}
}

// Halftone prints dots that swell from nothing at the left of a box to full at its right. It is slow enough for a Cache.
func Halftone(c ui.Canvas, b ui.Box, apart int, colour color.Color) {
	if !c.Shows(b) {
		return
	}
	clipped := c.Clipped(b)
	for row := 0; row*apart/2 <= b.H+apart; row++ {
		for x := row % 2 * apart / 2; x <= b.W+apart; x += apart {
			radius := 0.3 * float64(apart*x) / float64(b.W)
			paint.Circle(clipped.Image, paint.P(b.X+x, b.Y+row*apart/2).Mul(c.Scale), radius*c.Scale, colour)
		}
	}
}
