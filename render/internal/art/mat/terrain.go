package mat

import (
	"math"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
)

// A terrain is a covering that matters to play, so it has an edge.
type terrain struct {
	covering
	// opacity is how far it hides the floor.
	opacity float64
	// rim shades a band inside the edge.
	rim float64
}

var terrains = map[string]terrain{
	"rubble":     {covering{0xb3a48e, rubble}, 0.35, 0},
	"water":      {covering{0x8cc3e2, ripples}, 1, 0.35},
	"underwater": {covering{0x4f9cc0, bubbles}, 0.75, -0.12},
	"pit":        {covering{0x3d3835, func(b *brush) { b.hatch(ink.Fade(black, 0.5), 0.3, 0.08) }}, 1, 0.25},
	"smoke":      {covering{0x9a9ba3, billows}, 0.7, 0},
	"fire":       {covering{0xf6a13d, flames}, 0.75, 0.25},
	"flammable":  {covering{0xd9a441, straw}, 0.3, 0},
	"dark":       {covering{0x1f2447, moons}, 0.55, 0},
	"zero-g":     {covering{0xab93e0, orbits}, 0.4, 0.2},
	"vacuum":     {covering{0x191b30, stars}, 0.88, 0.15},
	"crowd":      {covering{0xcdb5a3, people}, 0.45, 0},
}

var unknownTerrain = terrain{covering{0xb9b1a0, func(b *brush) { b.hatch(ink.Fade(black, 0.15), 0.3, 0.06) }}, 0.5, 0}

func drawPatch(c *ink.Canvas, g grid.Grid, p *patch) {
	loops := p.on(c)
	if len(loops) == 0 {
		return
	}
	seen := c.Seen()
	b := &brush{Canvas: c, over: ink.Around(p.bounds.Clamp(seen.Min), p.bounds.Clamp(seen.Max))}
	if floor, known := floors[p.Look]; known || p.Kind == "" && p.Color != "" {
		b.base = ink.Parse(p.Color, ink.RGB(floor.color))
		c.Fill(b.base, loops...)
		if known && c.Scale >= fine {
			c.Within(loops, func() { floor.pattern(b) })
		}
		c.Outline(ink.Fade(ink.Shade(b.base, -0.4), 0.35), max(c.Px(0.7), 0.025), loops...)
	}
	if p.Kind == "" {
		return
	}
	t, known := terrains[p.Kind]
	if !known {
		t = unknownTerrain
	}
	b.base = ink.Parse(p.Color, ink.RGB(t.color))
	c.Fill(ink.Fade(b.base, t.opacity), loops...)
	if c.Scale < fine {
		return
	}
	for _, cell := range p.Cells {
		if centre := ink.Pt(g.Centre(cell)); seen.Grown(1).Holds(centre) {
			b.centres = append(b.centres, centre)
		}
	}
	c.Within(loops, func() {
		t.pattern(b)
		if t.rim != 0 {
			c.Outline(ink.Fade(ink.Shade(b.base, t.rim), 0.85), 0.26, loops...)
		}
	})
	c.Outline(ink.Fade(ink.Shade(b.base, -0.35), min(1, 0.2+t.opacity)), max(c.Px(1), 0.04), loops...)
}

func rubble(b *brush) {
	for _, s := range b.cells() {
		chunks(b.Canvas, b.base, s, 7, 0.1, func(k int) ink.Pt {
			return s.Add(ink.Polar(0.14+0.22*s.noise(k), 2.4*float64(k)))
		})
	}
}

func ripples(b *brush) {
	b.stroke(0.55, 0.035, b.lattice(1.3, 0.62, 0.65), func(s spot) []ink.Pt { return wave(s.scattered(0.12, 1), 0.5) })
}

func bubbles(b *brush) {
	b.stroke(0.55, 0.025, b.lattice(0.7, 0.6, 0.35), func(s spot) []ink.Pt {
		return ink.Arc(s.scattered(0.2, 1), 0.04+0.08*s.noise(2), 0, 2*math.Pi, 14)
	})
}

func billows(b *brush) {
	for _, s := range b.lattice(0.62, 0.5, 0.31) {
		centre, radius := s.scattered(0.12, 1), 0.22+0.14*s.noise(2)
		b.Disc(ink.Fade(ink.Shade(b.base, 0.5), 0.55), centre, radius)
		b.Stroke(ink.Fade(ink.Shade(b.base, -0.25), 0.6), 0.028, ink.Arc(centre, radius, 0, 2, 8))
	}
}

func tongue(at ink.Pt, size float64) []ink.Pt {
	outline := figure(at, size, 0.1, -1.9, 0.45, -0.7, 0.8, -1.1, 1.05, 0.3, 0.4, 1, -0.5, 1, -1.05, 0.2, -0.45, -0.8)
	return ink.Rounded(outline, 0.3*size)
}

func flames(b *brush) {
	for _, s := range b.cells() {
		at, size := s.scattered(0.05, 1).Off(0, 0.08), 0.22+0.05*s.noise(2)
		b.Fill(ink.Mix(b.base, ink.RGB(0xd8281a), 0.8), tongue(at, size))
		b.Fill(ink.RGB(0xffe27a), tongue(at.Off(0, 0.4*size), 0.5*size))
	}
}

func straw(b *brush) {
	b.hatch(ink.Fade(ink.Shade(b.base, -0.2), 0.3), 0.25, 0.04)
	b.Outline(ink.Fade(ink.RGB(0xb5521b), 0.7), 0.025, shapes(b.cells(), func(s spot) []ink.Pt {
		return tongue(s.Off(0, 0.04), 0.11)
	})...)
}

func moons(b *brush) {
	b.Fill(ink.Fade(white, 0.35), shapes(b.lattice(1.6, 1.1, 0.8), func(s spot) []ink.Pt {
		return append(ink.Arc(s.Pt, 0.15, 0.9, 5.38, 12), ink.Arc(s.Off(0.09, 0), 0.117, 4.71, 1.57, 8)...)
	})...)
}

func orbits(b *brush) {
	spots := b.lattice(1.2, 0.9, 0.6)
	b.stroke(-0.2, 0.025, spots, func(s spot) []ink.Pt {
		return ink.Arc(s.Pt, 0.18, 6*s.noise(1), 6*s.noise(1)+4.8, 14)
	})
	b.fill(-0.2, spots, func(s spot) []ink.Pt { return b.Round(s.Pt, 0.06) })
}

func stars(b *brush) {
	b.speckle(0.6, 0.5, 0.016)
	b.fill(0.9, b.lattice(1.3, 1.1, 0.6), func(s spot) []ink.Pt {
		return ink.Star(s.scattered(0.4, 5), 0.11, 0.025, 4)
	})
}

// people are heads and shoulders, seen from above.
func people(b *brush) {
	coats := [...]uint32{0x7f93b5, 0xb5837f, 0x86a583, 0xb3a26e, 0x9b86ad}
	for _, s := range b.cells() {
		for k := range 3 {
			at := s.Add(ink.Polar(0.25, 2.09*float64(k)+6*s.noise(0)))
			shoulder := ink.Polar(0.085, 6*s.noise(k+1))
			b.Stroke(ink.RGB(coats[int(s.noise(k+5)*float64(len(coats)))]), 0.14,
				[]ink.Pt{at.Sub(shoulder), at.Add(shoulder)})
			b.Disc(ink.Shade(ink.RGB(0x8a6a50), 0.7*s.noise(k+9)-0.5), at, 0.068)
		}
	}
}
