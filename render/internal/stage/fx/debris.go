package fx

import (
	"image/color"
	"math"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/motion"
)

// shards are the shapes of each stuff's debris, about 1 across: bricks, splinters, slivers and torn plate.
var shards = map[motion.Stuff][][]ink.Pt{
	motion.Masonry: {ink.Box(-0.8, -0.45, 1.6, 0.9), ink.Pts(-0.6, -0.4, 0.3, -0.55, 0.65, 0.2, -0.3, 0.5)},
	motion.Wood: {
		ink.Pts(-1.5, -0.25, 1.5, -0.25, 1.1, 0.25, -1.2, 0.25), ink.Pts(-1.3, 0, 0.4, -0.25, 1.2, 0.1, 0, 0.22),
	},
	motion.Glass: {ink.Pts(-1, -0.4, 1.1, 0, -0.6, 0.5), ink.Pts(-0.5, -0.6, 0.7, -0.1, -0.2, 0.7)},
	motion.Metal: {
		ink.Pts(-0.9, -0.6, 0.1, -0.35, 0.9, -0.7, 0.6, 0.5, -0.6, 0.6), ink.Regular(ink.Pt{}, 0.4, 6, 0),
	},
}

// A Breakage is something flying apart.
type Breakage struct {
	motion.Look
	At    ink.Pt
	Color color.NRGBA
	// Seed tells it from others, and Count is how many pieces there are.
	Seed, Count int
}

// Debris throws the pieces, mostly the way that the thing was struck, each with a streak behind it.
func (pen Pen) Debris(b Breakage, p float64) {
	flown, left := slowing(p), min(1, 4*(1-p))
	streak, shapes := paint.Cream, shards[b.Stuff]
	if b.Stuff == motion.Metal {
		streak = paint.Accent // Sparks.
	}
	for i := range b.Count {
		noise := func(k int) float64 { return ink.Noise(b.Seed, i, k) }
		angle, reach := 2*math.Pi*noise(1), 0.6+1.2*noise(2)
		if b.Way != (ink.Pt{}) && i%5 > 0 {
			angle, reach = b.Way.Angle()+2.3*(noise(1)-0.5), 1+3.4*noise(2)
		}
		throw := ink.Polar(pen.Inch*reach*(0.4+0.8*b.Force), angle)
		centre := b.At.Add(throw.Mul(0.1 + 0.9*flown))
		size := pen.Inch * (0.085 + 0.08*noise(3)) * left
		if tail := 0.26 * (1 - 1.6*p); tail > 0 && i%2 == 0 {
			end := centre.Sub(throw.Unit().Mul(2 * size))
			paint.Line(pen.Dst, end.Sub(throw.Mul(tail*flown)), end, 1.2*pen.Line, streak)
		}
		spin, shape := 2*math.Pi*noise(4)+12*flown*(noise(5)-0.5), shapes[i%len(shapes)]
		shard := make([]ink.Pt, len(shape))
		for k, corner := range shape {
			shard[k] = centre.Add(ink.Polar(size*corner.Len(), corner.Angle()+spin))
		}
		paint.Polygon(pen.Dst, shard, ink.Shade(b.Color, 0.35*noise(6)-0.1))
		paint.Outline(pen.Dst, shard, 0.75*pen.Line*left, paint.Ink)
	}
}
