package start

import (
	"math"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// drawMasthead draws the cover's title, with a counter that has been sent through a wall.
func drawMasthead(c ui.Canvas, box ui.Box, margin int) {
	const title, tagline = "KNOCKBACK", "A battle mat for superhero games, with walls that break."
	c.Fill(box, 0, paint.Cobalt)
	widget.Halftone(c, box, 12, paint.Mix(paint.Cobalt, paint.Ink, 0.35))
	size := 0.56 * float64(box.H) * c.Scale
	extent := paint.LetteringExtent(title, size)
	width := int(extent.X / c.Scale)
	drawImpact(c, paint.P(margin+width+box.H*6/10, box.H/2).Mul(c.Scale), float64(box.H)*c.Scale/100)
	middle := paint.P(float64(margin)*c.Scale+extent.X/2, 0.39*float64(box.H)*c.Scale)
	paint.Lettering(c.Image, title, middle, size, paint.Pose{})

	style := ui.Strong.Sized(12).In(paint.Ink).Centred()
	caption := ui.Box{X: margin + 14, Y: box.Bottom() - box.H/12 - 23, W: c.Width(style, tagline) + 24, H: 21}
	c.Slab(caption, paint.Cream)
	c.Text(style, tagline, caption)
	c.Fill(box.CutBottom(3), 0, paint.Ink)
}

// drawImpact is 100 units tall, about the middle of the hole.
func drawImpact(c ui.Canvas, hole paint.Pt, unit float64) {
	at := func(x, y float64) paint.Pt { return hole.Add(paint.P(x, y).Mul(unit)) }
	inked := func(corners []paint.Pt, colour uint32) {
		paint.Polygon(c.Image, corners, ink.RGB(colour))
		paint.Outline(c.Image, corners, 1.8*unit, paint.Ink)
	}
	brick := func(x, y, w, h, turn float64) {
		sin, cos := math.Sincos(turn)
		corner := func(a, b float64) paint.Pt { return at(x+(a*w*cos-b*h*sin)/2, y+(a*w*sin+b*h*cos)/2) }
		inked([]paint.Pt{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)}, 0xd2623f)
	}
	const spikes, flown = 24, 66
	burst := make([]paint.Pt, spikes)
	for i := range burst {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / spikes)
		reach := []float64{45, 30, 40, 29}[i%4]
		burst[i] = at(flown+1.15*reach*cos, reach*sin)
	}
	for i, point := range burst {
		paint.Polygon(c.Image, []paint.Pt{at(flown, 0), point, burst[(i+1)%spikes]}, paint.Accent)
		paint.Line(c.Image, at(flown, 0), point, unit, paint.Accent) // over the seam
	}
	paint.Outline(c.Image, burst, 2*unit, paint.Ink)
	for _, streak := range [][2]float64{{-44, -12}, {-60, 0}, {-36, 12}} {
		x, y := streak[0], streak[1]
		paint.Polygon(c.Image, []paint.Pt{at(x, y), at(flown-14, y-3), at(flown-14, y+3)}, paint.Cream)
	}
	for _, y := range []float64{-46, -31, 31, 46} {
		brick(0, y, 20, 15, (math.Abs(y)-46)/y*0.5)
	}
	for _, piece := range [][4]float64{
		{26, -36, 13, 0.6}, {30, 37, 12, -0.8}, {112, -34, 11, 2}, {126, 14, 9, 0.4}, {108, 37, 8, 1}, {136, -14, 6, 2.4},
	} {
		brick(piece[0], piece[1], piece[2], 0.6*piece[2], piece[3])
	}
	villain := paint.Side([]string{"heroes", "villains"}, "villains")
	villain.Emblem = "skull"
	villain.Draw(c.Image, at(flown, 0), 21*unit)
}
