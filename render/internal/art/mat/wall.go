package mat

import (
	"image/color"
	"math"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/prop"
	"knockback/rules/view"
)

var shadowInk = ink.Fade(black, 0.2)

// shadowOf is how far a section's shadow falls.
func shadowOf(s *view.Section) ink.Pt {
	switch {
	case s.Walkable && s.Base < 0:
		return ink.Pt{} // It has cast one already, on the storey where it stands.
	case s.Walkable && s.Height > 1:
		return shadowFrom(min(s.Height, 4))
	case s.Height > 0:
		return ink.P(0.06, 0.08)
	}
	return ink.P(0.13, 0.17)
}

// extent holds all that is drawn for a section: its rubble, its door's swing and the blocks that it is joined to.
func (m *Mat) extent(s *view.Section) ink.Bounds {
	if s.Block || s.Floor {
		return ink.Around(m.walls.centre(s.Cell)).Grown(2.2 + 1.5*float64(s.Behind))
	}
	return ink.Around(ink.Pt(s.From), ink.Pt(s.To)).Grown(1.3)
}

// A slab is a section that is a line, as it is drawn.
type slab struct {
	*view.Section
	from, to ink.Pt
	width    float64
	color    color.NRGBA
}

func (m *Mat) slabOf(c *ink.Canvas, s *view.Section) slab {
	w := slab{s, ink.Pt(s.From), ink.Pt(s.To), materialOf(s).width, Color(*s)}
	if m.picture != nil {
		w.width /= 2 // The picture has walls of its own, which should show.
	} else if s.Height > 0 {
		w.width *= 0.62
	}
	w.width = max(w.width, c.Px(1.2))
	return w
}

func (w slab) way() ink.Pt { return w.to.Sub(w.from).Unit() }

// fitting reports whether it is drawn as a door or a window. A low window is a rail that can be seen over.
func (w slab) fitting() bool { return w.Kind == "door" || w.Kind == "window" && w.Height == 0 }

// Walls draws all that stands up, what is left of what did, and the pen's lines.
func (m *Mat) Walls(c *ink.Canvas) {
	m.drawStairs(c)
	var walls, fittings []slab
	var harmed []*view.Section
	for i := range m.source.Sections {
		s := &m.source.Sections[i]
		if s.Gone || !m.extent(s).Meets(c.Seen()) {
			continue
		}
		_, isProp := prop.OneCell(s.Look)
		switch w := m.slabOf(c, s); {
		case isProp:
		case s.Broken:
			m.drawRuin(c, w)
		case s.Block && s.Damaged:
			harmed = append(harmed, s)
		case s.Block:
		case w.fitting() && c.Scale >= fine:
			fittings = append(fittings, w)
		case !s.Open:
			walls = append(walls, w)
		}
	}
	m.drawMasses(c)
	for _, s := range harmed {
		at := m.walls.centre(s.Cell)
		drawCrack(c, at.Off(-0.3, -0.22), at.Off(0.06, 0.04))
		drawCrack(c, at.Off(0.06, 0.04), at.Off(0.3, -0.18))
		drawCrack(c, at.Off(0.06, 0.04), at.Off(0.12, 0.24))
	}
	m.drawSlabs(c, walls, fittings)
	m.drawProps(c)
	m.drawPen(c)
}

// drawSlabs draws in passes, so that sections run together at their joints.
func (m *Mat) drawSlabs(c *ink.Canvas, walls, fittings []slab) {
	if c.Scale < fine {
		for _, w := range walls {
			c.Stroke(ink.Shade(w.color, -0.3), w.width+c.Px(0.4), []ink.Pt{w.from, w.to})
		}
		return
	}
	bodies := make([][][]ink.Pt, len(walls))
	var shadows, outlines [][]ink.Pt
	for i, w := range walls {
		bodies[i] = m.body(c, w)
		shadows = append(shadows, ink.Swept(bodies[i], shadowOf(w.Section))...)
		for _, polygon := range bodies[i] {
			outlines = append(outlines, ink.Swollen(polygon, nib(c)))
		}
	}
	for _, w := range fittings {
		if !w.Open {
			shadows = append(shadows, ink.Swept([][]ink.Pt{ink.Bar(w.from, w.to, 0.18)}, shadowOf(w.Section))...)
		}
	}
	c.Fill(shadowInk, shadows...)
	c.Fill(black, outlines...)
	for i, w := range walls {
		c.Fill(w.color, bodies[i]...)
	}
	for _, w := range walls {
		drawDetail(c, w)
	}
	for _, w := range fittings {
		drawFitting(c, w)
	}
}

// body is a wall with its two ends: jagged beside a breach, round at a slanting joint, and otherwise square.
func (m *Mat) body(c *ink.Canvas, w slab) [][]ink.Pt {
	polygons := [][]ink.Pt{ink.Bar(w.from, w.to, w.width)}
	for _, end := range [2][2]ink.Pt{{w.from, w.way().Mul(-1)}, {w.to, w.way()}} {
		at, out := end[0], end[1]
		slants, breached, onward := false, false, false
		for _, s := range m.walls.near(ink.Around(at)) {
			from, to := ink.Pt(s.From), ink.Pt(s.To)
			if s.From == w.From && s.To == w.To || min(from.Sub(at).Len(), to.Sub(at).Len()) > 0.03 {
				continue
			}
			cos := math.Abs(to.Sub(from).Unit().Dot(out))
			slants = slants || cos > 0.1 && cos < 0.99
			breached, onward = breached || s.Broken, onward || !s.Broken && cos >= 0.99
		}
		// The cap laps over the wall, so that no seam shows between them.
		back, aside := at.Sub(out.Mul(c.Px(1))), out.Left().Mul(w.width/2)
		switch {
		case breached:
			polygons = append(polygons, ink.Clockwise([]ink.Pt{
				back.Add(aside), at.Add(aside).Add(out.Mul(0.06)), at.Add(aside.Mul(0.3)).Add(out.Mul(0.2)),
				at.Add(out.Mul(0.07)), at.Sub(aside).Add(out.Mul(0.14)), back.Sub(aside),
			}))
		case slants:
			polygons = append(polygons, c.Round(at, w.width/2))
		case onward:
			polygons = append(polygons, ink.Bar(back, at.Add(out.Mul(c.Px(1))), w.width))
		default:
			polygons = append(polygons, ink.Bar(back, at.Add(out.Mul(w.width/2)), w.width))
		}
	}
	return polygons
}

func drawDetail(c *ink.Canvas, w slab) {
	switch {
	case w.Height > 0:
		// A low wall is a rail between posts.
		c.Inked(ink.Shade(w.color, 0.25), black, nib(c), c.Round(w.from, 0.085), c.Round(w.to, 0.085))
	case w.width*c.Scale >= 3:
		drawGrain(c, materialOf(w.Section).grain, w.color, w.from, w.to, w.width)
	}
	drawDamage(c, w)
}

func drawDamage(c *ink.Canvas, w slab) {
	if !w.Damaged {
		return
	}
	across := w.way().Left().Mul(w.width/2 + 0.05)
	for _, along := range []float64{0.3, 0.52, 0.72} {
		at := w.from.Lerp(w.to, along)
		drawCrack(c, at.Sub(across), at.Add(across).Add(w.way().Mul(0.5*(along-0.5))))
	}
	s := spotAt(w.from.Lerp(w.to, 0.5))
	chunks(c, w.color, materialOf(w.Section).grain, s, 3, 0.045, func(k int) ink.Pt {
		return w.from.Lerp(w.to, 0.25+0.25*float64(k)).Add(across.Mul(float64(k%2*2-1) * (1.5 + 0.6*s.noise(k))))
	})
}

func drawCrack(c *ink.Canvas, from, to ink.Pt) {
	kink := to.Sub(from).Left().Mul(0.16)
	crack := []ink.Pt{from, from.Lerp(to, 0.35).Add(kink), from.Lerp(to, 0.65).Sub(kink), to}
	c.Stroke(ink.Fade(white, 0.7), 1.9*nib(c), crack)
	c.Stroke(black, 1.1*nib(c), crack)
}

// drawFitting draws a door or a window in its frame.
func drawFitting(c *ink.Canvas, w slab) {
	frame := ink.RGB(0xfff8e7)
	if w.Kind == "window" {
		c.Inked(frame, black, nib(c), ink.Bar(w.from, w.to, 0.22))
		from, to := w.from.Add(w.way().Mul(0.05)), w.to.Sub(w.way().Mul(0.05))
		c.Inked(w.color, black, 0.6*nib(c), ink.Bar(from, to, 0.12))
		drawGrain(c, glint, w.color, from, to, 0.12)
		drawDamage(c, w)
		return
	}
	leaf := w
	if w.Open {
		const swing = 1.3
		arc := ink.Arc(w.from, w.to.Sub(w.from).Len(), w.way().Angle(), w.way().Angle()+swing, 10)
		c.Fill(ink.Fade(w.color, 0.16), append([]ink.Pt{w.from}, arc...))
		c.Stroke(ink.Fade(black, 0.5), 0.6*nib(c), ink.Dashes(arc, 0.08, 0.07)...)
		leaf.to, leaf.width = arc[len(arc)-1], 0.65*w.width
	}
	c.Inked(w.color, black, nib(c), ink.Bar(leaf.from, leaf.to, leaf.width+nib(c)))
	drawGrain(c, materialOf(w.Section).grain, w.color, leaf.from, leaf.to, leaf.width)
	at, across := leaf.from.Lerp(leaf.to, 0.72), leaf.way().Left().Mul(leaf.width/2+0.05)
	knobs := [][]ink.Pt{c.Round(at.Add(across), 0.05), c.Round(at.Sub(across), 0.05)}
	if w.width > 0.24 {
		knobs = [][]ink.Pt{ink.Star(leaf.from.Lerp(leaf.to, 0.5), 0.2, 0.13, 8)}
	}
	c.Inked(ink.RGB(0xffd23f), black, 0.8*nib(c), knobs...)
	post := w.way().Mul(0.05)
	c.Inked(frame, black, nib(c), ink.Bar(w.from.Sub(post), w.from.Add(post), 0.25),
		ink.Bar(w.to.Sub(post), w.to.Add(post), 0.25))
	drawDamage(c, leaf)
}

// drawRuin leaves the hole clear, with a trace of the footing and rubble to either side.
func (m *Mat) drawRuin(c *ink.Canvas, w slab) {
	g := materialOf(w.Section).grain
	switch {
	case c.Scale < fine:
	case w.Block:
		for _, cell := range w.Cells(m.source.Grid) {
			drawHeap(c, m.walls.centre(cell), w.color, g)
		}
	default:
		s := spotAt(w.from.Lerp(w.to, 0.5))
		if m.deck != nil {
			// The wall below would seem to fill the gap.
			c.Fill(ink.Fade(dusk, 0.7), ink.Bar(w.from, w.to, w.width+2*nib(c)))
		}
		c.Fill(ink.Fade(w.color, 0.2), ink.Bar(w.from, w.to, w.width))
		chunks(c, w.color, g, s, 14, 0.07, func(k int) ink.Pt {
			far := float64(k%2*2-1) * (0.16 + 0.75*s.noise(k+90)*s.noise(k+120))
			return w.from.Lerp(w.to, s.noise(k)).Add(w.way().Left().Mul(far))
		})
	}
}
