package easel

import (
	"image/color"
	"math"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
)

// Ribbon draws a line with an inked edge.
func (e *Easel) Ribbon(points []ink.Pt, width float64, c color.NRGBA) {
	paint.Polyline(e.Dst, points, width+e.Px(3), paint.Ink)
	paint.Polyline(e.Dst, points, width, c)
}

// Dashes draws a dashed line on a pale one, to show on any floor.
func (e *Easel) Dashes(points []ink.Pt, width float64, c color.NRGBA) {
	paint.Polyline(e.Dst, points, 2*width, paint.Cream)
	paint.Dashed(e.Dst, points, width, 2.8*width, c)
}

// Arrowhead draws one whose tip is at to.
func (e *Easel) Arrowhead(from, to ink.Pt, size float64, c, edge color.NRGBA) {
	way := to.Sub(from).Unit().Mul(size)
	base, side := to.Sub(way), way.Left().Mul(0.55)
	head := []ink.Pt{to, base.Add(side), base.Sub(side)}
	paint.Polygon(e.Dst, head, c)
	paint.Outline(e.Dst, head, e.Px(1.6), edge)
}

// Chevron is a disc that says up or down.
func (e *Easel) Chevron(at ink.Pt, radius float64, up bool, c color.NRGBA) {
	tip := math.Pi / 2
	if up {
		tip = -tip
	}
	paint.Circle(e.Dst, at, radius+e.Px(1.4), paint.Ink)
	paint.Circle(e.Dst, at, radius, c)
	paint.Polygon(e.Dst, ink.Regular(at, 0.68*radius, 3, tip), paint.On(c))
}
