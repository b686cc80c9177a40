package mat

import (
	"math"

	"knockback/render/internal/art/ink"
)

// A covering is a colour and the pattern on it.
type covering struct {
	color   uint32
	pattern func(*brush)
}

// Floors are pale and quiet, as if printed: they must not compete with counters.
var floors = map[string]covering{
	"asphalt": {0xaeb0b3, func(b *brush) {
		b.speckle(-0.1, 0.3, 0.02)
		b.speckle(0.2, 0.37, 0.017)
	}},
	"pavement": {0xdcd7cb, func(b *brush) { b.slabs(1, 0.5, 0.5, -0.08) }},
	"concrete": {0xd6d4ce, func(b *brush) {
		b.fill(-0.022, b.lattice(1.9, 1.7, 0.9), func(s spot) []ink.Pt {
			return b.Round(s.scattered(0.5, 1), 0.25+0.45*s.noise(2))
		})
		b.speckle(-0.14, 0.55, 0.016)
	}},
	"planks": {0xdfc398, func(b *brush) { b.slabs(2, 0.25, 1, -0.13) }},
	"tiles":  {0xd5e0df, func(b *brush) { b.slabs(1.0/3, 1.0/3, 0, 0.6) }},
	"carpet": {0xc9a5a6, func(b *brush) {
		b.fill(0.16, b.lattice(0.5, 0.25, 0.25), func(s spot) []ink.Pt { return ink.Regular(s.Pt, 0.07, 4, 0) })
	}},
	"grass": {0xbdd39b, func(b *brush) {
		b.stroke(-0.17, 0.022, b.lattice(0.7, 0.5, 0.35), func(s spot) []ink.Pt {
			return figure(s.scattered(0.2, 1), 0.05, -1.5, -1.5, -0.6, 0.5, 0, -2.3, 0.6, 0.5, 1.6, -1.4)
		})
	}},
	"sand": {0xecdcab, func(b *brush) {
		b.speckle(-0.17, 0.28, 0.014)
		b.stroke(-0.07, 0.03, b.lattice(1.5, 0.8, 0.75), func(s spot) []ink.Pt {
			return ink.Arc(s.scattered(0.25, 1), 0.5, -2.2, -0.95, 6)
		})
	}},
	"metal": {0xbcc5ce, func(b *brush) {
		b.fill(-0.12, b.lattice(0.25, 0.25, 0), func(s spot) []ink.Pt {
			half := ink.P(0.055, 0.055-0.11*float64((s.i+s.j)&1))
			return ink.Bar(s.Sub(half), s.Add(half), 0.035)
		})
	}},
	"ice": {0xd3eaf3, func(b *brush) {
		b.hatch(ink.Fade(white, 0.35), 1.7, 0.35)
		b.stroke(-0.14, 0.016, b.lattice(1.4, 1.2, 0.7), func(s spot) []ink.Pt {
			return []ink.Pt{s.scattered(0.3, 1).Off(-0.4, 0), s.scattered(0.2, 2), s.scattered(0.3, 3).Off(0.4, 0)}
		})
	}},
	"stripes": {0xedd070, func(b *brush) { b.hatch(ink.Fade(black, 0.42), 2.0/3, 1.0/3) }},
	"checks": {0xf6f3ea, func(b *brush) {
		b.fill(-0.55, b.lattice(1, 0.5, 0.5), func(s spot) []ink.Pt { return ink.Box(s.X, s.Y, 0.5, 0.5) })
	}},
}

// wave is a line of ripples, about a point.
func wave(at ink.Pt, width float64) []ink.Pt {
	points := make([]ink.Pt, 13)
	for i := range points {
		along := float64(i)/12 - 0.5
		points[i] = at.Off(along*width, 0.065*width*math.Cos(4*math.Pi*along))
	}
	return points
}
