package mat

import (
	"image/color"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A block is the standing cells of one wall, drawn as one object where they touch.
type block struct {
	region
	sections []*view.Section
}

func gatherBlocks(m *view.Map) []block {
	type kind struct {
		wall, material, color string
		open                  bool
	}
	var blocks []block
	index := map[kind]int{}
	for i := range m.Sections {
		s := &m.Sections[i]
		if !s.Block || s.Broken || s.Gone {
			continue
		}
		key := kind{s.Wall, s.Material, s.Color, s.Open}
		if _, known := index[key]; !known {
			index[key], blocks = len(blocks), append(blocks, block{})
		}
		blocks[index[key]].sections = append(blocks[index[key]].sections, s)
	}
	for i := range blocks {
		b := &blocks[i]
		cells := make([]grid.Cell, len(b.sections))
		for k, s := range b.sections {
			cells[k] = s.Cell
		}
		b.region = trace(m.Grid, cells).inset(0.05)
		for k, loop := range b.loops {
			b.loops[k] = ink.Rounded(loop, 0.1)
		}
	}
	return blocks
}

func (b *block) draw(c *ink.Canvas, g grid.Grid) {
	first := b.sections[0]
	loops, base, edge := b.on(c), Color(*first), max(c.Px(1), 0.04)
	switch {
	case first.Open:
		c.Fill(ink.Fade(base, 0.2), loops...)
		c.Outline(ink.Fade(base, 0.7), edge, loops...)
		return
	case c.Scale < fine:
		c.Fill(ink.Shade(base, -0.15), loops...)
		return
	}
	shadow := ink.P(0.09, 0.13)
	if first.Height > 0 {
		shadow = shadow.Mul(0.55)
	}
	c.Fill(ink.Fade(black, 0.24), moved(loops, shadow)...)
	c.Fill(base, loops...)
	seen := c.Seen()
	top := &brush{Canvas: c, base: base, over: ink.Around(b.bounds.Clamp(seen.Min), b.bounds.Clamp(seen.Max))}
	c.Within(loops, func() {
		drawTop(top, materialOf(first).grain)
		// A bevel, lit from the top left.
		c.Outline(ink.Shade(base, -0.2), 0.12, moved(loops, ink.P(-0.03, -0.04))...)
		c.Outline(ink.Shade(base, 0.28), 0.07, moved(loops, ink.P(0.025, 0.035))...)
		for _, s := range b.sections {
			if centre := ink.Pt(g.Centre(s.Cell)); s.Damaged && seen.Grown(1).Holds(centre) {
				drawCrack(c, centre.Off(-0.4, -0.4), centre.Off(-0.14, -0.14))
				drawCrack(c, centre.Off(0.15, 0.15), centre.Off(0.36, 0.44))
			}
		}
	})
	c.Outline(ink.Shade(base, -0.65), edge, loops...)
}

func drawTop(b *brush, g grain) {
	switch g {
	case courses:
		b.slabs(0.4, 0.2, 0.2, 0.22)
	case boards:
		b.slabs(3, 0.2, 1.5, -0.2)
	case glint:
		b.hatch(ink.Fade(white, 0.45), 0.7, 0.16)
	case rivets:
		b.hatch(ink.Fade(white, 0.09), 1.1, 0.4)
	case pitted, rods:
		b.speckle(-0.2, 0.22, 0.018)
	case plain:
	}
}

// A Mark is a block's toughness, to be written on it.
type Mark struct {
	At    ink.Pt
	Text  string
	Color color.NRGBA
}

// Marks lists the marks that reach into a part of the mat. In a large mass of
// blocks, such as a building, they would be clutter and are left out.
func (m *Mat) Marks(seen ink.Bounds) []Mark {
	const large = 40
	var marks []Mark
	for _, b := range m.blocks {
		mass := len(b.sections) > large && len(b.sections) > 6*len(b.loops)
		for _, s := range b.sections {
			at := ink.Pt(m.source.Grid.Centre(s.Cell))
			if s.Mark == "" || s.Open || mass && !s.Damaged || !seen.Grown(0.5).Holds(at) {
				continue
			}
			paint := white
			if base := Color(*s); ink.Light(ink.Shade(base, 0.15)) {
				paint = ink.Shade(base, -0.8)
			}
			marks = append(marks, Mark{at, s.Mark, paint})
		}
	}
	return marks
}
