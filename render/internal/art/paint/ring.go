package paint

import (
	"image/color"
	"math"

	"knockback/render/internal/art/ink"
)

const ringSteps = 60

// Ringed is the counter with a gauge round its rim. Anything above 0 shows, and so does any loss.
func (c Counter) Ringed(value, most int) Counter {
	c.ringed, c.ring = true, ringSteps
	switch {
	case value <= 0:
		c.ring = 0
	case value < most:
		c.ring = max(1, ringSteps*value/most)
	}
	return c
}

func (c Counter) ringColor() color.NRGBA {
	switch {
	case 5*c.ring <= ringSteps:
		return Red
	case 2*c.ring <= ringSteps:
		return Orange
	}
	return Green
}

// drawRing draws the gauge clockwise from the top, and gives the radius that is left for the face.
func (c Counter) drawRing(canvas *ink.Canvas, centre Pt, radius float64) (face float64) {
	width := max(1.6, 0.125*radius)
	middle := radius - max(0.7, 0.07*radius) - width/2
	track := c.Shape.Points(centre, middle)
	canvas.Outline(Card, width, track)
	if c.ring > 0 {
		sweep := 2 * math.Pi * float64(c.ring) / ringSteps
		wedge := append(ink.Arc(centre, 2*radius, -math.Pi/2, sweep-math.Pi/2, 12), centre)
		canvas.Within([][]Pt{wedge}, func() { canvas.Outline(c.ringColor(), width, track) })
	}
	return middle - width/2 - max(0.6, 0.07*radius)
}
