package mat

import (
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A terrain lies over the floor, and lets some of it show.
type terrain struct {
	color uint32
	// opacity is that of its wash, which has a dashed edge if it is edged.
	opacity float64
	edged   bool
	// pattern is kept within the wash. Things are drawn cell by cell, and may stray.
	pattern func(*brush)
	things  func(b *brush, cells []spot)
}

var terrains = map[string]terrain{
	"rubble":     {color: 0xb0a08c, opacity: 0.3, things: rubble},
	"underwater": {color: 0x0a86d6, opacity: 0.36, edged: true, pattern: currents},
	"smoke":      {color: 0x8f91a3, opacity: 0.35, things: billows},
	"darkness":   {color: 0x231c48, things: gloom},
	"fire":       {color: 0xff8a2b, opacity: 0.5, things: flames},
	"flammable":  {color: 0xe0862b, opacity: 0.06, edged: true, pattern: tinder},
	"dark":       {color: 0x1b2150, opacity: 0.45, pattern: func(b *brush) { b.halftone(ink.Fade(black, 0.3)) }},
	"zero-g":     {color: 0x9a7be6, opacity: 0.22, edged: true, pattern: orbits},
	"crowd":      {color: 0xfff4e0, opacity: 0.25, things: people},
}

var unknownTerrain = terrain{
	color: 0xb9b1a0, opacity: 0.5, edged: true, pattern: func(b *brush) { b.hatch(ink.Fade(black, 0.15), 0.3, 0.06) },
}

// A patch is the cells in which some terrain shows.
type patch struct {
	kind, color string
	// cells are in the order of Grid.Index.
	cells  []int32
	bounds ink.Bounds
}

// gatherPatches leaves out of each patch the cells where a later surface hides it.
// The sea lies over every floor, and only other depths push it aside.
func gatherPatches(l lattice, all []view.Patch) (patches []patch) {
	hidden, sunk := make([]bool, l.Count()), make([]bool, l.Count())
	for _, p := range slices.Backward(all) {
		_, deep := depths[p.Kind]
		if p.Kind != "" && !deep {
			shown, under := patch{kind: p.Kind, color: p.Color}, hidden
			if p.Kind == "underwater" {
				under = sunk
			}
			for _, cell := range p.Cells {
				if !under[l.Index(cell)] {
					shown.cells = append(shown.cells, int32(l.Index(cell)))
					shown.bounds = shown.bounds.With(l.reach(cell)...)
				}
			}
			slices.Sort(shown.cells)
			patches = append(patches, shown)
		}
		for i, lays := 0, surfaceOf(p) != (surface{}); lays && i < len(p.Cells); i++ {
			at := l.Index(p.Cells[i])
			hidden[at], sunk[at] = true, sunk[at] || deep
		}
	}
	slices.Reverse(patches)
	return patches
}

// reach gives two corners of all that the ground of a cell has a bearing on, which at the map's edge goes on for ever.
func (l lattice) reach(c grid.Cell) []ink.Pt {
	ends := []ink.Pt{l.corner(off(c, -2, -2)), l.corner(off(c, 3, 3))}
	if c.Column == 0 {
		ends[0].X = -forever
	}
	if c.Row == 0 {
		ends[0].Y = -forever
	}
	if c.Column == l.Columns-1 {
		ends[1].X += forever
	}
	if c.Row == l.Rows-1 {
		ends[1].Y += forever
	}
	return ends
}

func (m *Mat) drawPatch(c *ink.Canvas, p *patch) {
	l := m.walls.lattice
	has := func(cell grid.Cell) bool {
		_, found := slices.BinarySearch(p.cells, int32(l.Index(cell)))
		return found
	}
	t, known := terrains[p.kind]
	if !known {
		t = unknownTerrain
	}
	b := &brush{Canvas: c, mat: m, base: ink.Parse(p.color, ink.RGB(t.color)), over: overlap(p.bounds, c.Seen())}
	// What is drawn cell by cell stops at the map's edge, and so does its wash.
	sheet := [][]ink.Pt{corners(c.Seen())}
	if t.things != nil {
		sheet[0] = corners(overlap(m.sheet(), c.Seen()))
	}
	fill, edges := m.coverWithin(c, b.over, gentle, has)
	if c.Scale < fine {
		t.opacity = max(t.opacity, 0.5)
	}
	c.Within(sheet, func() { c.Fill(ink.Fade(b.base, t.opacity), fill...) })
	if c.Scale < fine {
		return
	}
	if t.pattern != nil {
		c.Within(fill, func() { t.pattern(b) })
	}
	if t.edged {
		var dashes [][]ink.Pt
		for _, edge := range edges {
			dashes = append(dashes, ink.Dashes(edge, 0.14, 0.11)...)
		}
		c.Stroke(ink.Fade(ink.Shade(b.base, -0.3), 0.8), nib(c), dashes...)
	}
	if t.things != nil {
		var cells []spot
		for cell := range l.boxes(b.over.Grown(1.3)) {
			if l.Contains(cell) && has(cell) {
				cells = append(cells, spotAt(l.centre(cell)))
			}
		}
		t.things(b, cells)
	}
}

func rubble(b *brush, cells []spot) {
	for _, s := range cells {
		around := func(k int) ink.Pt { return s.Add(ink.Polar(0.12+0.26*s.noise(k), 2.4*float64(k))) }
		chunks(b.Canvas, b.base, pitted, s, 5, 0.12, around)
		chunks(b.Canvas, ink.Mix(b.base, ink.RGB(0xc2593c), 0.6), courses, s, 2, 0.08, func(k int) ink.Pt {
			return around(k + 5)
		})
	}
}

func currents(b *brush) {
	b.hatch(ink.Fade(white, 0.07), 3.1, 0.9)
	b.stroke(0.75, 0.02, some(b.lattice(0.9, 0.8, 0.45), 0.45), func(s spot) []ink.Pt {
		return ink.Arc(s.scattered(0.3, 1), 0.035+0.07*s.noise(2), 0, 2*math.Pi, 12)
	})
	var fish [][]ink.Pt
	for _, shoal := range some(b.lattice(4.3, 3.1, 2), 0.6) {
		for k := range 5 {
			at := shoal.scattered(0.6, 1).Off(0.26*float64(k)-0.5, 0.6*shoal.noise(k+3)-0.3)
			fish = append(fish, figure(at, 0.05, 2.4, 0, 1, 0.9, -1.2, 0.3, -2.3, 1, -2.3, -1, -1.2, -0.3, 1, -0.9))
		}
	}
	b.Fill(ink.Fade(ink.RGB(0x0b3f73), 0.45), fish...)
}

// billows is one thin cloud of large rounds and small ones, with lighter puffs rolling over it.
func billows(b *brush, cells []spot) {
	var cloud, lit, rims [][]ink.Pt
	for _, s := range cells {
		cloud = append(cloud, b.Round(s.scattered(0.05, 1), 0.6+0.08*s.noise(2)))
		for k := range 5 {
			centre := s.Add(ink.Polar(0.48, 1.257*float64(k)+6*s.noise(3)))
			cloud = append(cloud, b.Round(centre, 0.17+0.15*s.noise(k+4)))
		}
		heart, size, turn := s.scattered(0.16, 9), 0.9+0.45*s.noise(10), 2.4*s.noise(11)-1.2
		for k, lobe := range [3][4]float64{{-0.24, 0.07, 2.4, 4.8}, {0, -0.04, 3.5, 5.9}, {0.25, 0.08, 4.6, 7}} {
			offset := ink.P(lobe[0], lobe[1])
			centre, radius := heart.Add(ink.Polar(size*offset.Len(), offset.Angle()+turn)), size*(0.17+0.08*float64(k%2))
			lit = append(lit, b.Round(centre, radius))
			rims = append(rims, ink.Arc(centre, radius, lobe[2]+turn, lobe[3]+turn, 9))
		}
	}
	b.Cloud(ink.Fade(b.base, 0.6), ink.Fade(ink.Shade(b.base, -0.55), 0.6), 0.7*nib(b.Canvas), cloud...)
	b.Within(cloud, func() { b.halftone(ink.Fade(ink.Shade(b.base, -0.5), 0.2)) })
	b.Fill(ink.Fade(ink.Shade(b.base, 0.45), 0.55), lit...)
	b.Stroke(ink.Fade(ink.Shade(b.base, -0.45), 0.6), 0.7*nib(b.Canvas), rims...)
}

// gloom is a cloud with claws, where smoke has billows.
func gloom(b *brush, cells []spot) {
	cloud := shapes(cells, func(s spot) []ink.Pt {
		points := ink.Star(s.Pt, 0.82, 0.68, 11)
		for i := range points {
			points[i] = s.Lerp(points[i], 0.9+0.16*s.noise(i))
		}
		return points
	})
	b.Cloud(ink.Fade(b.base, 0.88), black, nib(b.Canvas), cloud...)
	b.Within(cloud, func() { b.halftone(ink.Fade(ink.RGB(0x7a3ce0), 0.4)) })
}

func tongue(at ink.Pt, size float64) []ink.Pt {
	outline := figure(at, size, 0.1, -2, 0.5, -0.7, 0.85, -1.15, 1.1, 0.3, 0.45, 1, -0.5, 1, -1.1, 0.2, -0.45, -0.8)
	return ink.Rounded(outline, 0.32*size)
}

func flames(b *brush, cells []spot) {
	for _, s := range cells {
		for k, offset := range ink.Pts(-0.25, 0.1, 0.26, 0.14, 0, 0.16) {
			at, size := s.scattered(0.11, k).Add(offset), 0.11+0.09*s.noise(k+5)+0.1*float64(k/2)
			b.Inked(ink.Mix(b.base, ink.RGB(0xe03a3e), 0.5-0.35*float64(k/2)), black, nib(b.Canvas), tongue(at, size))
			b.Fill(ink.RGB(0xffd23f), tongue(at.Off(0, 0.36*size), 0.52*size))
		}
	}
}

func tinder(b *brush) {
	b.Outline(ink.Fade(ink.RGB(0xb5521b), 0.45), 0.018, shapes(b.lattice(2, 1, 1), func(s spot) []ink.Pt {
		return tongue(s.Off(0.5, 0.55), 0.08)
	})...)
}

func orbits(b *brush) {
	spots := b.lattice(2, 1.5, 1)
	b.stroke(-0.2, 0.022, spots, func(s spot) []ink.Pt {
		return ink.Arc(s.Pt, 0.14, 6*s.noise(1), 6*s.noise(1)+4.8, 14)
	})
	b.fill(-0.2, spots, func(s spot) []ink.Pt { return b.Round(s.Pt, 0.045) })
}

// people are heads and shoulders, seen from above.
func people(b *brush, cells []spot) {
	coats := [...]uint32{0x7f9fd5, 0xe08f86, 0x86b98b, 0xe5c75e, 0xab93d0, 0xe9e4d6}
	hair := [...]uint32{0x33323f, 0x8a5a30, 0xe5c078, 0x5c4030, 0xc9ccd6, 0xb5521b}
	for _, s := range cells {
		for k := range 3 {
			at := s.Add(ink.Polar(0.27, 2.09*float64(k)+6*s.noise(0)))
			shoulder := ink.Polar(0.17, 1.2*s.noise(k+1)-0.6)
			coat := ink.Rounded(ink.Bar(at.Sub(shoulder), at.Add(shoulder), 0.18), 0.09)
			b.Inked(ink.RGB(coats[int(6*s.noise(k+5))]), black, 0.7*nib(b.Canvas), coat)
			b.Inked(ink.RGB(hair[int(6*s.noise(k+9))]), black, 0.7*nib(b.Canvas), b.Round(at.Off(0, -0.02), 0.08))
		}
	}
}
