package mat

import (
	"math"

	"knockback/render/internal/art/ink"
)

// A floor is a colour and the pattern on it.
type floor struct {
	color   uint32
	nature  nature
	pattern func(*brush)
	// ends says that it stops at the map's edge, where others go on.
	ends bool
}

// A nature decides how two surfaces meet: square or rounded, and with a kerb or without.
type nature int

const (
	wet nature = iota
	sheer
	laid
	paved
	tarred
	wild
)

const tar = 0x747c92

var roadPaint = ink.RGB(0xeceae0)

// Floors are flat and quiet, as if printed: they must not compete with counters.
var floors map[string]floor

// depths are the kinds of terrain that hide the floor.
var depths map[string]floor

// The patterns look at their neighbours' floors, so the tables cannot be initialised where they are declared.
func init() {
	floors = map[string]floor{
		"asphalt":  {tar, tarred, asphalt, false},
		"road":     {tar, tarred, road, false},
		"crossing": {tar, tarred, crossing, true},
		"parking":  {tar, tarred, parking, true},
		"pavement": {0xd5d0c6, paved, pavement, false},
		"cobbles":  {0xc4bab0, paved, cobbles, false},
		"concrete": {0xcbc9c6, laid, concrete, false},
		"roof":     {0xb8b0ae, laid, roof, false},
		"planks":   {0xe0bd87, laid, func(b *brush) { b.slabs(2, 0.25, 1, -0.16) }, false},
		"tiles":    {0xdbe6e3, laid, func(b *brush) { b.slabs(0.5, 0.5, 0, -0.06) }, true},
		"marble":   {0xf3e2bd, laid, marble, true},
		"carpet":   {0xc5d6b8, laid, carpet, true},
		"metal":    {0xcdd5de, laid, metal, false},
		"panels":   {0x35569f, laid, func(b *brush) { b.slabs(0.5, 1.0/3, 0, 0.45) }, true},
		"stairs":   {0xe1d8c5, laid, stairs, true},
		"stripes":  {0xf2cc55, laid, func(b *brush) { b.hatch(ink.Fade(black, 0.62), 2.0/3, 1.0/3) }, true},
		"checks":   {0xfbf3de, laid, checks, true},
		"seats":    {0xb8505c, laid, seats, true},
		"grating":  {0x9aa4b6, laid, grating, true},
		"tracks":   {0xb5aca2, laid, tracks, false},
		"kelp":     {0x6fae7c, wild, kelp, false},
		"reef":     {0xefdfae, wild, reef, false},
		"grass":    {0x8fc07a, wild, grass, false},
		"flowers":  {0x6fa866, wild, flowers, true},
		"earth":    {0xcfae80, wild, earth, false},
		"sand":     {0xefdfae, wild, sand, false},
		skylight:   {0x8fd3ec, laid, panes, true},
		"ice":      {0xd3eaf3, wild, ice, false},
	}
	depths = map[string]floor{
		"water":  {0x58b0e6, wet, water, false},
		"pit":    {0x323960, sheer, pit, false},
		"vacuum": {0x1b2150, sheer, stars, false},
	}
}

func pavement(b *brush) {
	b.stroke(-0.13, 0.016, some(b.lattice(2.3, 1.9, 1.1), 0.3), func(s spot) []ink.Pt {
		return figure(s.scattered(0.6, 1), 0.09, -2, -1, -0.6, -0.6, -0.2, 0.6, 1.2, 0.7, 1.8, 1.7)
	})
	b.speckle(-0.1, 0.62, 0.014)
}

func cobbles(b *brush) {
	spots := b.lattice(0.34, 0.25, 0.17)
	stone := func(s spot) []ink.Pt { return ink.Rounded(ink.Box(s.X, s.Y, 0.3, 0.21), 0.08) }
	b.fill(0.14, spots, stone)
	b.fill(0.28, some(spots, 0.25), stone)
}

func concrete(b *brush) {
	b.fill(-0.035, some(b.lattice(2.4, 2.1, 0.9), 0.5), func(s spot) []ink.Pt {
		return blot(s, s.scattered(0.5, 1), 0.2+0.35*s.noise(2))
	})
	b.speckle(-0.14, 0.55, 0.016)
}

func roof(b *brush) {
	b.speckle(-0.14, 0.3, 0.016)
	b.Stroke(black, 0.3+nib(b.Canvas), b.edges...)
	b.Stroke(ink.Shade(b.base, -0.12), 0.3, b.edges...)
}

func marble(b *brush) {
	b.stroke(-0.055, 0.016, some(b.lattice(1.3, 1.1, 0.6), 0.5), func(s spot) []ink.Pt {
		return figure(s.scattered(0.3, 1), 0.14, -2, 1.4, -0.8, 0.9, -0.3, -0.2, 0.9, -0.5, 1.7, -1.6)
	})
}

func carpet(b *brush) {
	b.fill(0.1, b.lattice(0.5, 0.25, 0.25), func(s spot) []ink.Pt { return ink.Regular(s.Pt, 0.05, 4, 0) })
}

func metal(b *brush) {
	b.fill(-0.08, b.lattice(0.25, 0.25, 0), func(s spot) []ink.Pt {
		half := ink.P(0.045, 0.045-0.09*float64((s.i+s.j)&1))
		return ink.Bar(s.Sub(half), s.Add(half), 0.028)
	})
}

func checks(b *brush) {
	b.fill(-0.72, b.lattice(1, 0.5, 0.5), func(s spot) []ink.Pt { return ink.Box(s.X, s.Y, 0.5, 0.5) })
}

func stairs(b *brush) {
	for cell := range b.cells() {
		at, size := b.mat.walls.corner(cell), ink.P(b.mat.walls.across, 1)
		rise, tread := ink.P(size.X/4, 0), ink.P(0, size.Y)
		if b.mat.ground.runsAcross(cell) {
			rise, tread = ink.P(0, size.Y/4), ink.P(size.X, 0)
		}
		for range 4 {
			b.Fill(ink.Shade(b.base, -0.14), corners(ink.Around(at, at.Add(tread).Add(rise.Mul(0.35)))))
			b.Stroke(ink.Fade(black, 0.7), b.Px(1), []ink.Pt{at, at.Add(tread)})
			at = at.Add(rise)
		}
	}
}

// seats face the top of the map.
func seats(b *brush) {
	spots := b.lattice(0.5, 0.5, 0)
	seat := func(top, depth float64) [][]ink.Pt {
		return shapes(spots, func(s spot) []ink.Pt { return ink.Rounded(ink.Box(s.X+0.05, s.Y+top, 0.4, depth), 0.07) })
	}
	b.Fill(ink.Shade(b.base, -0.3), corners(b.over))
	b.Fill(ink.Shade(b.base, 0.12), seat(0.08, 0.3)...)
	b.Fill(ink.Shade(b.base, -0.12), seat(0.32, 0.13)...)
}

func grating(b *brush) {
	b.fill(-0.2, b.lattice(0.125, 0.25, 0), func(s spot) []ink.Pt { return ink.Box(s.X+0.03, s.Y+0.04, 0.065, 0.17) })
}

// tracks are a railway along each row of cells, or each column.
func tracks(b *brush) {
	g := b.mat.ground
	var sleepers, rails [][]ink.Pt
	for cell := range b.cells() {
		along, aside := ink.P(g.across, 0), ink.P(0, 1)
		if !g.runsAcross(g.onMap(cell)) {
			along, aside = aside, along
		}
		at := func(x, y float64) ink.Pt { return g.corner(cell).Add(along.Mul(x)).Add(aside.Mul(y)) }
		for k := 0.5; k < 3; k++ {
			sleepers = append(sleepers, ink.Bar(at(k/3, 0.13), at(k/3, 0.87), 0.14))
		}
		rails = append(rails, []ink.Pt{at(0, 0.28), at(1, 0.28)}, []ink.Pt{at(0, 0.72), at(1, 0.72)})
	}
	b.speckle(-0.2, 0.2, 0.02)
	b.Fill(ink.RGB(0x8d7258), sleepers...)
	b.Stroke(ink.RGB(0x3d4260), 0.08, rails...)
	b.Stroke(ink.RGB(0xd5dae3), 0.035, rails...)
}

func kelp(b *brush) {
	for k, shade := range []float64{-0.32, 0.22} {
		b.fill(shade, some(b.lattice(0.55+0.2*float64(k), 0.8, 0.3), 0.8), func(s spot) []ink.Pt {
			root, tall := s.scattered(0.2, k).Off(0, 0.35), 0.5+0.3*s.noise(3)
			frond := make([]ink.Pt, 20)
			for i := range 10 {
				up := float64(i) / 9
				spine, half := root.Off(0.06*math.Sin(7*up+6*s.noise(4)), -tall*up), 0.06*math.Sin(math.Pi*up)
				frond[i], frond[19-i] = spine.Off(-half, 0), spine.Off(half, 0)
			}
			return frond
		})
	}
}

// reef is sand with starfish and sprigs of coral.
func reef(b *brush) {
	sand(b)
	for _, s := range some(b.lattice(1.5, 1.2, 0.7), 0.6) {
		at, paint := s.scattered(0.35, 1), ink.RGB([]uint32{0xff5a5f, 0xff8a2b, 0xd65fd0}[int(3*s.noise(2))])
		if s.noise(3) < 0.35 {
			b.Inked(paint, ink.Shade(paint, -0.5), 0.6*nib(b.Canvas), ink.Star(at, 0.16, 0.07, 5))
			continue
		}
		sprig := [][]ink.Pt{
			figure(at, 0.12, 0, 2, 0, 0, 0.3, -2), figure(at, 0.12, 0, 1.2, -1.3, 0.2, -1.5, -1.2),
			figure(at, 0.12, 0, 0.8, 1.4, 0, 1.7, -1), figure(at, 0.12, 0, -0.3, -0.6, -1.4),
		}
		b.Stroke(ink.Shade(paint, -0.5), 0.07+nib(b.Canvas), sprig...)
		b.Stroke(paint, 0.07, sprig...)
	}
}

func grass(b *brush) {
	b.fill(0.05, some(b.lattice(2.2, 1.8, 1.1), 0.6), func(s spot) []ink.Pt {
		return blot(s, s.scattered(0.4, 1), 0.35+0.3*s.noise(2))
	})
	b.stroke(-0.24, 0.02, some(b.lattice(0.7, 0.55, 0.35), 0.55), func(s spot) []ink.Pt {
		return figure(s.scattered(0.25, 1), 0.045, -1.6, -1.3, -0.7, 0.6, 0, -1.9, 0.7, 0.6, 1.6, -1.2)
	})
}

func flowers(b *brush) {
	spots := b.lattice(0.3, 0.26, 0.15)
	b.fill(-0.15, spots, func(s spot) []ink.Pt { return b.Round(s.scattered(0.07, 1), 0.1) })
	for k, petal := range []uint32{0xfff8e7, 0xffd23f, 0xff8a7a} {
		b.Fill(ink.RGB(petal), shapes(spots, func(s spot) []ink.Pt {
			if int(4*s.noise(3)) != k {
				return nil
			}
			return ink.Star(s.scattered(0.07, 1), 0.07, 0.04, 5)
		})...)
	}
}

func earth(b *brush) {
	b.speckle(-0.2, 0.4, 0.022)
	b.speckle(0.22, 0.53, 0.03)
}

func sand(b *brush) {
	b.speckle(-0.17, 0.4, 0.014)
	b.stroke(-0.08, 0.03, b.lattice(1.5, 0.8, 0.75), func(s spot) []ink.Pt {
		return ink.Arc(s.scattered(0.25, 1), 0.5, -2.2, -0.95, 6)
	})
}

func ice(b *brush) {
	b.hatch(ink.Fade(white, 0.35), 1.7, 0.35)
	b.stroke(-0.14, 0.016, b.lattice(1.4, 1.2, 0.7), func(s spot) []ink.Pt {
		return []ink.Pt{s.scattered(0.3, 1).Off(-0.4, 0), s.scattered(0.2, 2), s.scattered(0.3, 3).Off(0.4, 0)}
	})
}

func water(b *brush) {
	b.stroke(-0.09, 0.12, some(b.lattice(1.7, 0.8, 0.9), 0.5), func(s spot) []ink.Pt {
		at := s.scattered(0.3, 1)
		return []ink.Pt{at.Off(-0.2-0.3*s.noise(2), 0), at.Off(0.3, 0)}
	})
	b.stroke(0.7, 0.028, some(b.lattice(1.3, 0.75, 0.65), 0.6), func(s spot) []ink.Pt {
		return wave(s.scattered(0.2, 4), 0.42)
	})
	b.Stroke(ink.Shade(b.base, 0.22), 0.44, b.edges...)
	b.Stroke(ink.Shade(b.base, 0.8), 0.15, b.edges...)
}

// wave is a line of ripples, about a point.
func wave(at ink.Pt, width float64) []ink.Pt {
	points := make([]ink.Pt, 13)
	for i := range points {
		along := float64(i)/12 - 0.5
		points[i] = at.Off(along*width, 0.14*width*math.Abs(math.Sin(2*math.Pi*along)))
	}
	return points
}

// pit shows its floor, if it has one, far down in the shade.
func pit(b *brush) {
	if bottom, known := floors[b.surface.look]; known {
		far := *b
		far.base = ink.RGB(bottom.color)
		b.Fill(far.base, corners(b.over))
		bottom.pattern(&far)
		b.Fill(ink.Fade(b.base, 0.62), corners(b.over))
	}
	b.halftone(ink.Fade(black, 0.3))
	for _, reach := range []float64{0.36, 0.16} {
		b.Stroke(ink.Fade(black, 0.35), 2*reach, ink.Moved(b.edges, ink.P(0.5*reach, 0.7*reach))...)
	}
}

func stars(b *brush) {
	b.speckle(0.55, 0.55, 0.016)
	b.fill(0.9, some(b.lattice(1.3, 1.1, 0.6), 0.4), func(s spot) []ink.Pt {
		return ink.Star(s.scattered(0.4, 5), 0.07+0.08*s.noise(6), 0.025, 4)
	})
}
