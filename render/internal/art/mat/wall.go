package mat

import (
	"image/color"

	"knockback/render/internal/art/ink"
	"knockback/rules/view"
)

// extent holds all that is drawn for a section: its rubble, its door's swing and
// the blocks that it is joined to.
func (m *Mat) extent(s *view.Section) ink.Bounds {
	if s.Block {
		return ink.Around(ink.Pt(m.source.Grid.Centre(s.Cell))).Grown(1.7)
	}
	return ink.Around(ink.Pt(s.From), ink.Pt(s.To)).Grown(1.1)
}

// A slab is the standing part of a section, as it is drawn.
type slab struct {
	*view.Section
	from, to ink.Pt
	width    float64
	color    color.NRGBA
}

// Walls draws all that stands up, and what is left of what did.
func (m *Mat) Walls(c *ink.Canvas) {
	seen := c.Seen()
	var walls, fittings []slab
	for i := range m.source.Sections {
		s := &m.source.Sections[i]
		if s.Gone || !m.extent(s).Meets(seen) {
			continue
		}
		w := slab{s, ink.Pt(s.From), ink.Pt(s.To), max(materialOf(s).width, c.Px(1.2)), Color(*s)}
		if m.picture != nil {
			w.width = max(0.5*w.width, c.Px(1.2)) // The picture has walls of its own, which should show.
		}
		switch {
		case s.Broken:
			m.drawRuin(c, w)
		case s.Block:
		case s.Kind == "door" || s.Kind == "window":
			fittings = append(fittings, w)
		default:
			walls = append(walls, w)
		}
	}
	for i := range m.blocks {
		if b := &m.blocks[i]; b.bounds.Grown(Margin).Meets(seen) {
			b.draw(c, m.source.Grid)
		}
	}
	drawSlabs(c, walls)
	for _, w := range fittings {
		drawFitting(c, w)
	}
}

// drawSlabs draws in passes, so that sections run together at their joints.
func drawSlabs(c *ink.Canvas, slabs []slab) {
	edge := max(c.Px(1), 0.028)
	if c.Scale < fine {
		for _, w := range slabs {
			c.Stroke(ink.Shade(w.color, -0.3), w.width+c.Px(0.4), []ink.Pt{w.from, w.to})
		}
		return
	}
	var shadows [][]ink.Pt
	for _, w := range slabs {
		if w.Height == 0 && materialOf(w.Section).grain != glint {
			shadows = append(shadows, []ink.Pt{w.from.Off(0.06, 0.09), w.to.Off(0.06, 0.09)})
		}
	}
	c.Stroke(ink.Fade(black, 0.2), 0.25, shadows...)
	for _, w := range slabs {
		if w.Height == 0 {
			c.Stroke(ink.Shade(w.color, -0.68), w.width+2*edge, []ink.Pt{w.from, w.to})
		} else {
			c.Stroke(ink.Shade(w.color, -0.4), 0.55*w.width+1.6*edge, []ink.Pt{w.from, w.to})
		}
	}
	for _, w := range slabs {
		if w.Height == 0 {
			c.Stroke(w.color, w.width, []ink.Pt{w.from, w.to})
		} else {
			c.Stroke(ink.Shade(w.color, 0.25), 0.55*w.width, []ink.Pt{w.from, w.to})
		}
	}
	for _, w := range slabs {
		drawDetail(c, w)
	}
}

func drawDetail(c *ink.Canvas, w slab) {
	switch {
	case w.Height > 0:
		// A low wall is a rail between posts.
		c.Fill(ink.Shade(w.color, -0.45), c.Round(w.from, 0.085), c.Round(w.to, 0.085))
		c.Fill(w.color, c.Round(w.from, 0.05), c.Round(w.to, 0.05))
	case w.width*c.Scale >= 3:
		drawGrain(c, materialOf(w.Section).grain, w.color, w.from, w.to, w.width)
	}
	if w.Damaged {
		across := w.to.Sub(w.from).Unit().Left().Mul(w.width/2 + 0.06)
		for _, along := range []float64{0.33, 0.67} {
			at := w.from.Lerp(w.to, along)
			drawCrack(c, at.Sub(across), at.Add(across))
		}
	}
}

func drawCrack(c *ink.Canvas, from, to ink.Pt) {
	kink := to.Sub(from).Left().Mul(0.16)
	crack := []ink.Pt{from, from.Lerp(to, 0.35).Add(kink), from.Lerp(to, 0.65).Sub(kink), to}
	c.Stroke(ink.Fade(white, 0.7), max(c.Px(2.2), 0.06), crack)
	c.Stroke(black, max(c.Px(1.1), 0.03), crack)
}

// drawFitting draws a door or a window between its posts.
func drawFitting(c *ink.Canvas, w slab) {
	from, to := w.from, w.to
	way := to.Sub(from)
	switch {
	case w.Kind == "window":
		c.Fill(ink.Shade(w.color, -0.6), ink.Bar(from, to, 0.17+c.Px(2)))
		c.Fill(white, ink.Bar(from, to, 0.17))
		w.width = max(0.07, c.Px(1))
	case w.Open:
		const swing = 1.25
		arc := ink.Arc(from, way.Len(), way.Angle(), way.Angle()+swing, 10)
		c.Fill(ink.Fade(w.color, 0.18), append([]ink.Pt{from}, arc...))
		c.Stroke(ink.Fade(ink.Shade(w.color, -0.5), 0.6), max(c.Px(0.8), 0.018), arc)
		w.to, w.width = arc[len(arc)-1], 0.6*w.width
	}
	drawSlabs(c, []slab{w})
	if c.Scale < fine {
		return
	}
	if w.Kind == "door" && !w.Open {
		at, across := from.Lerp(to, 0.68), way.Unit().Left().Mul(w.width/2+0.06)
		for _, knob := range []ink.Pt{at.Add(across), at.Sub(across)} {
			c.Disc(black, knob, 0.065)
			c.Disc(ink.RGB(0xf2c84b), knob, 0.042)
		}
	}
	post := way.Unit().Mul(0.06)
	c.Fill(ink.RGB(0x35302e), ink.Bar(from.Sub(post), from.Add(post), 0.28), ink.Bar(to.Sub(post), to.Add(post), 0.28))
}

// drawRuin leaves the hole clear, with a trace of the footing and rubble to either side.
func (m *Mat) drawRuin(c *ink.Canvas, w slab) {
	if c.Scale < fine {
		return
	}
	if w.Block {
		s := spotAt(ink.Pt(m.source.Grid.Centre(w.Cell)))
		c.Disc(ink.Fade(w.color, 0.2), s.Pt, 0.42)
		chunks(c, w.color, s, 11, 0.1, func(k int) ink.Pt {
			return s.Add(ink.Polar(0.1+0.3*s.noise(k), 2.4*float64(k)))
		})
		return
	}
	s, across := spotAt(w.from.Lerp(w.to, 0.5)), w.to.Sub(w.from).Unit().Left()
	c.Stroke(ink.Fade(w.color, 0.16), w.width, []ink.Pt{w.from, w.to})
	chunks(c, w.color, s, 8, 0.06, func(k int) ink.Pt {
		return w.from.Lerp(w.to, s.noise(k)).Add(across.Mul(float64(k%2*2-1) * (0.16 + 0.32*s.noise(k+90))))
	})
}
