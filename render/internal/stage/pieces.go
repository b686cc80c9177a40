package stage

import (
	"cmp"
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/motion"
	"knockback/rules/grid"
)

// A piece is a figure with its place on the screen.
type piece struct {
	motion.Figure
	// ground is beneath the counter's centre.
	centre, ground ink.Pt
	radius         float64
}

func (p *piece) aloft() bool { return p.Height > 0.05 }

const topRight = -math.Pi / 4

func (c *camera) counterRadius() float64 { return max(0.43*c.zoom, 4.5*c.scale) }

// pieces lays the counters out, lowest first. Those that share a cell shrink and
// fan out, the highest at the top right.
func (v *View) pieces(eye *camera) []piece {
	if v.table == nil {
		return nil
	}
	figures := motion.Still(v.table)
	if v.timeline != nil {
		figures = v.timeline.Figures()
	}
	slices.SortStableFunc(figures, func(a, b motion.Figure) int { return cmp.Compare(layer(&a), layer(&b)) })
	sharing, placed := map[grid.Cell]float64{}, map[grid.Cell]float64{}
	for _, figure := range figures {
		if !figure.Moving {
			sharing[figure.At]++
		}
	}
	pieces := make([]piece, len(figures))
	for i, figure := range figures {
		p := piece{Figure: figure, ground: eye.toScreen(figure.Spot), radius: eye.counterRadius()}
		// A flyer is lifted, but never as far as the middle of the next cell, nor over anyone in it.
		lift := 0.52 * eye.zoom * min(1, max(0, figure.Height)/(0.75*math.Abs(figure.Height)+0.6))
		if n := sharing[figure.At]; n > 1 && !figure.Moving {
			placed[figure.At]++
			outward := topRight + 2*math.Pi*placed[figure.At]/n
			p.ground = p.ground.Add(ink.Polar(min(1, 0.5+0.12*n)*p.radius, outward))
			p.radius, lift = p.radius*max(0.45, 0.92-0.08*n), lift/6
		} else if !figure.Moving && lift > 0 && overhead(v.grid(), figure.At, sharing) {
			lift /= 4
		}
		p.centre = p.ground.Off(0, -lift)
		pieces[i] = p
	}
	return pieces
}

// overhead reports whether anyone stands where a lifted counter would be drawn.
func overhead(g grid.Grid, cell grid.Cell, taken map[grid.Cell]float64) bool {
	return taken[g.Step(cell, grid.N)] > 0
}

func layer(f *motion.Figure) float64 {
	switch {
	case f.Moving:
		return f.Height + 0.5
	case f.Out():
		return f.Height - 0.5
	}
	return f.Height
}

func (f *frame) drawPieces(pieces []piece) {
	for i := range pieces {
		f.drawShadow(&pieces[i])
	}
	// The burst reaches under the neighbours.
	for i := range pieces {
		f.drawStanding(&pieces[i])
	}
	for i := range pieces {
		p := &pieces[i]
		f.drawCounter(p)
		f.avoid(p.centre, 1.2*p.radius, 30)
		f.signs.discs = append(f.signs.discs, disc{p.centre, 0.86 * p.radius})
	}
	for i := range pieces {
		if p := &pieces[i]; f.aimedAt(p) {
			f.drawReticle(p)
		}
	}
}

// detailed reports whether a counter is large and solid enough to carry signs.
func (f *frame) detailed(p *piece) bool { return p.Fade == 0 && p.radius >= f.px(5) }

func (f *frame) drawShadow(p *piece) {
	counter, shade := f.counterOf(p.Name), ink.Fade(paint.Ink, 0.42*(1-p.Fade))
	if !p.aloft() {
		const least = 14 // On a smaller counter it is a sliver, and in a crowd a dear one.
		if f.detailed(p) && p.radius >= least && !counter.Ghostly && !p.Is("invisible") && !p.Is("desolid") {
			counter.Shape.Stamp(f.dst, p.centre.Off(0.1*p.radius, 0.14*p.radius), p.radius, shade)
		}
		return
	}
	spot := p.ground.Off(0, 0.45*p.radius)
	oval := ink.Regular(ink.Pt{}, 0.8*p.radius, 24, 0)
	for i, point := range oval {
		oval[i] = spot.Off(point.X, 0.5*point.Y)
	}
	paint.Polygon(f.dst, oval, ink.Fade(shade, 1.3))
	if !p.Moving && f.detailed(p) {
		cell := f.outline(p.At, 0.92)
		paint.Dashed(f.dst, append(cell, cell[0]), f.px(1.4), f.px(4), paint.Cream)
		paint.Line(f.dst, spot, p.centre, f.px(1.6), paint.Cream)
	}
}

// drawStanding sets off whoever is acting, or has been picked.
func (f *frame) drawStanding(p *piece) {
	switch {
	case slices.Contains(f.Active, p.Name):
		tips := 16
		if p.radius < f.px(12) {
			tips = 10
		}
		inner := 1.1 * p.radius
		if f.counterOf(p.Name).Shape.Cornered() {
			inner *= 1.08
		}
		burst := ink.Star(p.centre, inner+max(f.px(5), 0.38*p.radius), inner, tips)
		paint.Polygon(f.dst, burst, paint.Accent)
		paint.Outline(f.dst, burst, max(f.px(1), 0.065*p.radius), paint.Ink)
	case p.Name == f.Selected:
		shape, width := f.counterOf(p.Name).Shape, max(f.px(2.5), 0.16*p.radius)
		paint.Polygon(f.dst, shape.Points(p.centre, p.radius+width+f.px(1.5)), paint.Ink)
		paint.Polygon(f.dst, shape.Points(p.centre, p.radius+width), paint.Blue)
	}
}

func (f *frame) drawCounter(p *piece) {
	counter, pose := f.counterOf(p.Name), paint.Pose{Turn: p.Spin, Fade: p.Fade, Grow: -0.6 * p.Fade}
	if len(p.Gauges) > 0 && !f.HideBars[p.Name] {
		counter = counter.Ringed(p.Gauges[0].Value, p.Gauges[0].Max)
	}
	if p.Out() {
		counter = counter.Greyed()
	}
	if p.Is("invisible") || p.Is("desolid") {
		counter.Ghostly = true
	}
	if p.Moving {
		pose.Grow += 0.05 * max(0, p.Height-float64(p.Altitude))
	}
	down := p.Is("prone") || p.Out()
	if down && !p.Moving {
		pose.Turn = -1.2
	}
	if !down && p.Spin == 0 && f.detailed(p) {
		f.drawFacing(p.centre, p.radius, p.At, p.Facing, 1)
	}
	counter.DrawPosed(f.dst, p.centre, p.radius, pose)
}

func (f *frame) drawReticle(p *piece) {
	width := max(f.px(2), 0.125*p.radius)
	reach := 1.1*p.radius + width
	ring := f.counterOf(p.Name).Shape.Points(p.centre, reach)
	paint.Outline(f.dst, ring, width+f.px(3.2), paint.Cream)
	paint.Outline(f.dst, ring, width, paint.Crimson)
	for quarter := range 4 {
		way := ink.Polar(1, float64(quarter)*math.Pi/2)
		paint.Line(f.dst, p.centre.Add(way.Mul(0.9*p.radius)), p.centre.Add(way.Mul(reach+1.6*width)), width,
			paint.Crimson)
	}
}

func (f *frame) drawFacing(centre ink.Pt, radius float64, cell grid.Cell, facing grid.Heading, opacity float64) {
	way := f.at(f.grid().Step(cell, facing)).Sub(f.at(cell)).Unit().Mul(radius)
	base, side := centre.Add(way.Mul(0.88)), way.Left().Mul(0.34)
	paint.Polygon(f.dst, []ink.Pt{centre.Add(way.Mul(1.3)), base.Add(side), base.Sub(side)},
		ink.Fade(paint.Ink, opacity))
}

// counterOf also knows those who have left the table in the story being told.
func (v *View) counterOf(name string) paint.Counter {
	if counter, ok := v.counters[name]; ok {
		return counter
	}
	return v.former[name]
}
