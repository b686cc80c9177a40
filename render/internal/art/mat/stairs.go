package mat

import (
	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
)

// A flight is one end of some stairs.
type flight struct{ from, to grid.Place }

func (f flight) climbs() bool { return f.to.Altitude > f.from.Altitude }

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

// pose gives the middle of a flight, and half its length and width. It stands upright in its cell's plot,
// on hexes too, and so fits a stairwell.
func (m *Mat) pose(f flight) (at, way, side ink.Pt) {
	at = m.clearOfWalls(middleOf(Plot(m.source.Grid, f.from.Cell)), 0.42)
	way, side = ink.P(m.walls.across/2, 0), ink.P(0, 0.36)
	if columns := f.to.Cell.Column - f.from.Cell.Column; columns != 0 {
		return at, way.Mul(float64(columns)), side
	}
	return at, ink.P(0, 0.5*float64(f.to.Cell.Row-f.from.Cell.Row)), ink.P(0.34, 0)
}

func (m *Mat) drawStairs(c *ink.Canvas) {
	for _, f := range m.flights() {
		switch at, way, side := m.pose(f); {
		case !m.flightBounds(f).Meets(c.Seen()):
		case f.from.Cell == f.to.Cell:
			drawLadder(c, at, f.climbs())
		default:
			drawSteps(c, at, way, side, f.climbs())
		}
	}
}

// drawSteps has them grow lighter as they climb, and sink into the dark.
func drawSteps(c *ink.Canvas, at, way, side ink.Pt, up bool) {
	const treads = 6
	along := func(share float64) ink.Pt { return at.Add(way.Mul(2*share - 1)) }
	first, last := ink.RGB(0xb9ae9c), ink.RGB(0xfffbef)
	whole := ink.Bar(along(0), along(1), 2*side.Len())
	if up {
		c.Fill(shadowInk, ink.Swept([][]ink.Pt{whole}, ink.P(0.09, 0.12))...)
	} else {
		first, last = ink.RGB(0xeee6d4), ink.RGB(0x565a7c)
	}
	c.Inked(first, black, nib(c), whole)
	for k := 0.0; k < treads && c.Scale >= fine; k++ {
		tread := ink.Bar(along(k/treads), along((k+1)/treads), 2*side.Len())
		c.Inked(ink.Mix(first, last, k/(treads-1)), black, 0.6*nib(c), tread)
	}
	for _, rail := range []ink.Pt{side, side.Mul(-1)} {
		c.Inked(ink.RGB(0xa9713f), black, 0.8*nib(c), ink.Bar(along(0).Add(rail), along(1).Add(rail), 0.06))
	}
}

// drawStairArrows shows which way they lead. It is for the storey in view alone, or two would point at each other.
func (m *Mat) drawStairArrows(c *ink.Canvas) {
	var lines [][]ink.Pt
	for _, f := range m.flights() {
		if f.from.Cell != f.to.Cell && c.Scale >= fine && m.flightBounds(f).Meets(c.Seen()) {
			at, way, side := m.pose(f)
			tip, neck := at.Add(way.Mul(0.6)), at.Add(way.Mul(0.2))
			lines = append(lines, []ink.Pt{at.Sub(way.Mul(0.6)), tip},
				[]ink.Pt{neck.Add(side.Mul(0.45)), tip, neck.Sub(side.Mul(0.45))})
		}
	}
	c.Stroke(black, 0.06+2*nib(c), lines...)
	c.Stroke(white, 0.06, lines...)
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
