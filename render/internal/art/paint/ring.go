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

// Health is the colour of a gauge that is value out of most full.
func Health(value, most int) color.NRGBA {
	switch {
	case 5*value <= most:
		return Red
	case 2*value <= most:
		return Orange
	}
	return Green
}

// sweep is the wedge, clockwise from the top, that holds as much of a rim as is full.
func (c Counter) sweep(centre Pt, radius float64) [][]Pt {
	angle := 2 * math.Pi * float64(c.ring) / ringSteps
	return [][]Pt{append(ink.Arc(centre, 2*radius, -math.Pi/2, angle-math.Pi/2, 12), centre)}
}

// drawRing draws the gauge clockwise from the top, and gives the radius that is left for the face.
func (c Counter) drawRing(canvas *ink.Canvas, centre Pt, radius float64) (face float64) {
	width := max(1.6, 0.125*radius)
	middle := radius - max(0.7, 0.07*radius) - width/2
	track := c.Shape.Points(centre, middle)
	canvas.Outline(Card, width, track)
	if c.ring > 0 {
		canvas.Within(c.sweep(centre, radius), func() { canvas.Outline(Health(c.ring, ringSteps), width, track) })
	}
	return middle - width/2 - max(0.6, 0.07*radius)
}
