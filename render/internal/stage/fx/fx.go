// Package fx draws attacks and impacts as a comic would: flat colour and an inked edge. Things shrink away
// rather than fade, which is quicker to draw. Each is a pure picture of how far it has got, from 0 to 1.
package fx

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
)

// A Pen draws effects at one size. Points are in screen pixels.
type Pen struct {
	Dst *ebiten.Image
	// Inch is the pixels to an inch of effect, and Line the width of an inked edge.
	Inch, Line float64
}

// slowing turns steady progress into that of something thrown along the ground.
func slowing(p float64) float64 { return 1 - (1-p)*(1-p)*(1-p) }

// popping is a size that leaps up, stays, and shrinks to nothing.
func popping(p float64) float64 { return max(0, min(slowing(min(1, 0.25+6*p)), 3*(1-p))) }

func (pen Pen) inked(shape []ink.Pt, c color.NRGBA) {
	paint.Polygon(pen.Dst, shape, c)
	paint.Outline(pen.Dst, shape, pen.Line, paint.Ink)
}

// jagged is a star whose tips are uneven.
func jagged(at ink.Pt, radius, inner float64, tips, seed int) []ink.Pt {
	points := make([]ink.Pt, 2*tips)
	for i := range points {
		reach := inner
		if i%2 == 0 {
			reach = 0.78 + 0.3*ink.Noise(seed, i, 0)
		}
		points[i] = at.Add(ink.Polar(radius*reach, math.Pi*(float64(i)+0.4*ink.Noise(seed, i, 1))/float64(tips)))
	}
	return points
}

// Spark is the white star where a blow lands.
func (pen Pen) Spark(at ink.Pt, force, p float64) {
	if radius := pen.Inch * (0.4 + 0.35*force) * popping(p); radius > 2 {
		pen.inked(jagged(at, radius, 0.45, 9, 1), paint.White)
	}
}

// Bang is the great star of an impact.
func (pen Pen) Bang(at ink.Pt, force, p float64) {
	if radius := pen.Inch * (0.35 + 1.75*force) * popping(p); radius > 2 {
		pen.inked(jagged(at, radius, 0.55, 12, 2), paint.Orange)
		paint.Polygon(pen.Dst, jagged(at, 0.76*radius, 0.52, 12, 2), paint.Accent)
	}
}

// Breach is the Bang of a floor, with the dark of the hole in it.
func (pen Pen) Breach(at ink.Pt, force, p float64) {
	pen.Bang(at, force+0.25, p)
	if radius := pen.Inch * 0.85 * popping(p); radius > 2 {
		pen.inked(jagged(at, radius, 0.68, 10, 3), paint.Panel)
	}
}

// Dust is a ring of puffs, blown along a way if there is one.
func (pen Pen) Dust(at, way ink.Pt, force, p float64) {
	puffs := make([]puff, 7)
	for i := range puffs {
		off := ink.Polar(0.5+0.4*ink.Noise(3, i, 1), 2*math.Pi*float64(i)/7).Add(way.Mul(0.5))
		puffs[i] = puff{at.Add(off.Mul(pen.Inch * (0.5 + force) * slowing(p))),
			pen.Inch * (0.12 + 0.16*ink.Noise(3, i, 2)) * (0.6 + force) * popping(p)}
	}
	pen.cloud(puffs, paint.Sand, paint.Cream)
}

// A puff is one ball of a cloud.
type puff struct {
	at     ink.Pt
	radius float64
}

// cloud draws puffs with one edge round them all.
func (pen Pen) cloud(puffs []puff, body, heart color.NRGBA) {
	for pass, c := range []color.NRGBA{paint.Ink, body, heart} {
		for _, ball := range puffs {
			switch {
			case ball.radius < 1:
			case pass == 0:
				paint.Ring(pen.Dst, ball.at, ball.radius, 2*pen.Line, c)
			case pass == 1:
				paint.Circle(pen.Dst, ball.at, ball.radius, c)
			default:
				paint.Circle(pen.Dst, ball.at.Off(-0.12*ball.radius, -0.16*ball.radius), 0.62*ball.radius, c)
			}
		}
	}
}

// Wake is the speed lines behind a body of that radius, from where it was hurled.
func (pen Pen) Wake(from, body ink.Pt, radius float64) {
	way := body.Sub(from)
	side := way.Unit().Left().Mul(radius)
	pen.inked([]ink.Pt{from, body.Add(side.Mul(0.9)), body.Sub(side.Mul(0.9))}, paint.Cream)
	for i, across := range []float64{-0.52, -0.17, 0.17, 0.52} {
		end := body.Add(side.Mul(across))
		paint.Line(pen.Dst, from.Lerp(end, 0.2+0.25*ink.Noise(4, i, 0)), end, 0.7*pen.Line, paint.Ink)
	}
	for _, across := range []float64{-1.3, 1.3} {
		end := body.Add(side.Mul(across))
		paint.Line(pen.Dst, from.Lerp(end, 0.68), end, 1.2*pen.Line, paint.Ink)
	}
}

// Blink is the rings of someone who vanishes in one place and appears in another.
func (pen Pen) Blink(from, to ink.Pt, p float64) {
	pen.ring(from, 0.9*pen.Inch*(1-p), 1-p, paint.Purple)
	pen.ring(to, 0.9*pen.Inch*p, 4*p*(1-p), paint.Purple)
}

func (pen Pen) ring(at ink.Pt, radius, weight float64, c color.NRGBA) {
	if width := 0.08 * pen.Inch * weight; width > 0.5 && radius > width {
		paint.Ring(pen.Dst, at, radius, width+2*pen.Line*weight, paint.Ink)
		paint.Ring(pen.Dst, at, radius, width, c)
	}
}

// Plunge is the speed lines round a body that is hurled straight up or down, as hard as that, from −1 to 1.
func (pen Pen) Plunge(at ink.Pt, radius, plunge float64) {
	const lines = 14
	for i := range lines {
		way := ink.Polar(1, 2*math.Pi*(float64(i)+0.5*ink.Noise(5, i, 0))/lines)
		length := pen.Inch * math.Abs(plunge) * (0.55 + 0.7*ink.Noise(5, i, 1))
		tip, butt := at.Add(way.Mul(1.1*radius)), at.Add(way.Mul(1.1*radius+length))
		if plunge > 0 {
			tip, butt = butt, tip
		}
		side := way.Left().Mul(0.075 * pen.Inch * math.Abs(plunge))
		if length > 3 {
			pen.inked([]ink.Pt{tip, butt.Add(side), butt.Sub(side)}, paint.Cream)
		}
	}
}
