package mat

import (
	"image/color"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// drawMasses draws the plain blocks, as one body where they touch.
func (m *Mat) drawMasses(c *ink.Canvas) {
	for _, s := range m.blocks.lone {
		if !s.Broken && m.extent(s).Meets(c.Seen()) {
			head, tail := endsOf(m.source.Grid, s)
			Block(c, *s, head, tail)
		}
	}
	if len(m.blocks.masses) == 0 {
		return
	}
	zoneOf := func(cell grid.Cell) int { return m.blocks.masses[cell] }
	d := division{walls: wallIndex{lattice: m.walls.lattice}, canvas: c, zoneOf: zoneOf, curve: sharp}.divide(c.Seen())
	for _, zone := range d.zones() {
		if zone > 0 {
			drawMass(c, m.blocks.kinds[zone], d.fills[zone], d.edgesOf(zone, every))
		}
	}
}

// Block draws a plain block by itself, from the middle of its first cell to that of its last.
func Block(c *ink.Canvas, s view.Section, head, tail ink.Pt) {
	square := ink.Box(head.X-0.41, head.Y-0.41, 0.82, 0.82)
	if past := head.Sub(tail).Unit().Mul(0.41); head != tail {
		square = ink.Bar(tail.Sub(past), head.Add(past), 0.82)
	}
	drawMass(c, &s, [][]ink.Pt{square}, [][]ink.Pt{append(square[:4:4], square[0])})
}

func drawMass(c *ink.Canvas, s *view.Section, fill, edges [][]ink.Pt) {
	base := Color(*s)
	switch {
	case s.Open:
		c.Fill(ink.Fade(base, 0.2), fill...)
		c.Stroke(ink.Fade(base, 0.7), nib(c), edges...)
		return
	case c.Scale < fine:
		c.Fill(ink.Shade(base, -0.15), fill...)
		return
	}
	shadow := ink.Moved(fill, shadowOf(s))
	if s.Walkable {
		shadow = ink.Swept(fill, shadowOf(s))
	}
	c.Fill(shadowInk, shadow...)
	c.Fill(base, fill...)
	c.Within(fill, func() {
		drawTop(&brush{Canvas: c, base: base, over: c.Seen()}, materialOf(s).grain)
		if s.Walkable {
			// A worn top inside a coping, like a flat roof.
			c.Fill(ink.Fade(ink.Shade(base, 0.5), 0.6), fill...)
			c.Stroke(black, 0.24+1.4*nib(c), edges...)
			c.Stroke(base, 0.24, edges...)
		}
		// A bevel, lit from the top left.
		c.Stroke(ink.Shade(base, -0.2), 0.12, ink.Moved(edges, ink.P(-0.04, -0.05))...)
		c.Stroke(ink.Shade(base, 0.3), 0.07, ink.Moved(edges, ink.P(0.03, 0.035))...)
	})
	c.Stroke(black, 1.2*nib(c), edges...)
}

func drawTop(b *brush, g grain) {
	switch g {
	case courses:
		b.slabs(0.4, 0.2, 0.2, 0.4)
	case ashlar:
		b.slabs(0.6, 1.0/3, 0.3, -0.3)
	case boards:
		b.slabs(3, 0.2, 1.5, -0.25)
	case glint:
		b.hatch(ink.Fade(white, 0.45), 0.7, 0.16)
	case rivets:
		b.hatch(ink.Fade(white, 0.12), 1.1, 0.4)
	case pitted, rods:
		b.speckle(-0.2, 0.22, 0.018)
	case plain:
	}
}

// drawHeap is what is left of a block.
func drawHeap(c *ink.Canvas, at ink.Pt, base color.NRGBA, g grain) {
	s := spotAt(at)
	c.Fill(ink.Fade(black, 0.12), blot(s, at, 0.48))
	chunks(c, base, g, s, 11, 0.1, func(k int) ink.Pt { return at.Add(ink.Polar(0.1+0.32*s.noise(k), 2.4*float64(k))) })
}
