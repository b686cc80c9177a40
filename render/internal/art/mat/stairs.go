package mat

import (
	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
)

// A flight is one end of some stairs.
type flight struct{ from, to grid.Place }

// flights lists the ends that are on this storey.
func (m *Mat) flights() (ends []flight) {
	for _, s := range m.source.Stairs {
		for _, end := range []flight{{s.From, s.To}, {s.To, s.From}} {
			if m.band.Holds(end.from.Altitude) {
				ends = append(ends, end)
			}
		}
	}
	return ends
}

func (m *Mat) flightBounds(f flight) ink.Bounds {
	return ink.Around(m.walls.centre(f.from.Cell)).Grown(1.3)
}

func (m *Mat) drawStairs(c *ink.Canvas) {
	for _, f := range m.flights() {
		if !m.flightBounds(f).Meets(c.Seen()) {
			continue
		}
		at, up := m.walls.centre(f.from.Cell), f.to.Altitude > f.from.Altitude
		way := m.walls.centre(f.to.Cell).Sub(at).Unit()
		if at = m.clearOfWalls(at, 0.5); f.from.Cell == f.to.Cell {
			drawLadder(c, at, up)
		} else {
			drawSteps(c, at, way, up)
		}
	}
}

// drawSteps has them grow lighter as they climb and sink into the dark, with an arrow the way that they lead.
func drawSteps(c *ink.Canvas, at, way ink.Pt, up bool) {
	const treads, width = 6, 0.76
	along := func(share float64) ink.Pt { return at.Add(way.Mul(0.96*share - 0.46)) }
	first, last := ink.RGB(0xb9ae9c), ink.RGB(0xfffbef)
	whole := ink.Bar(along(0), along(1), width)
	if up {
		c.Fill(shadowInk, ink.Swept([][]ink.Pt{whole}, ink.P(0.09, 0.12))...)
	} else {
		first, last = ink.RGB(0xe1d8c5), ink.RGB(0x2b3054)
	}
	c.Inked(first, black, nib(c), whole)
	for k := 0.0; k < treads && c.Scale >= fine; k++ {
		tread := ink.Bar(along(k/treads), along((k+1)/treads), width)
		c.Inked(ink.Mix(first, last, k/(treads-1)), black, 0.6*nib(c), tread)
	}
	side := way.Left().Mul(width / 2)
	for _, rail := range []ink.Pt{side, side.Mul(-1)} {
		c.Inked(ink.RGB(0xa9713f), black, 0.8*nib(c), ink.Bar(along(0).Add(rail), along(1).Add(rail), 0.06))
	}
	arrow := [][]ink.Pt{
		{along(0.2), along(0.8)}, {along(0.6).Add(side.Mul(0.45)), along(0.8), along(0.6).Sub(side.Mul(0.45))},
	}
	c.Stroke(black, 0.06+2*nib(c), arrow...)
	c.Stroke(white, 0.06, arrow...)
}

// drawLadder has its top come up through a hatch.
func drawLadder(c *ink.Canvas, at ink.Pt, up bool) {
	if !up {
		c.Inked(ink.RGB(0xf2cc55), black, nib(c), ink.Box(at.X-0.37, at.Y-0.41, 0.74, 0.82))
		c.Inked(ink.RGB(0x2b3054), black, 0.7*nib(c), ink.Box(at.X-0.29, at.Y-0.33, 0.58, 0.66))
	}
	lines := [][]ink.Pt{figure(at, 1, -0.13, -0.42, -0.19, 0.3), figure(at, 1, 0.13, -0.42, 0.19, 0.3)}
	for k := range 4 {
		y, half := 0.17*float64(k)-0.31, 0.14+0.014*float64(k)
		lines = append(lines, figure(at, 1, -half, y, half, y))
	}
	if up {
		c.Stroke(shadowInk, 0.09, ink.Moved(lines, ink.P(0.08, 0.1))...)
	}
	c.Stroke(black, 0.05+2*nib(c), lines...)
	c.Stroke(ink.RGB(0xd5dae3), 0.05, lines...)
}
