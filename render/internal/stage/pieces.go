package stage

import (
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/rules/grid"
)

func (f *frame) drawPieces(pieces []piece) {
	for i := range pieces {
		f.drawShadow(&pieces[i])
	}
	// The burst reaches under the neighbours.
	for i := range pieces {
		if pieces[i].Aboard == "" {
			f.drawStanding(&pieces[i])
		}
	}
	for i := range pieces {
		p := &pieces[i]
		if p.Aboard != "" {
			f.drawStanding(p) // On their vehicle, which would hide it.
		}
		f.drawCounter(p)
		f.keepClear(p)
	}
	for i := range pieces {
		if p := &pieces[i]; f.aimedAt(p) {
			f.drawReticle(p)
		}
	}
}

// keepClear has signs and labels stay off a piece.
func (f *frame) keepClear(p *piece) {
	spots := []ink.Pt{p.centre}
	for k := 0; p.spine != nil && k < len(p.Cells); k++ {
		spots = append(spots, along(p.spine, (float64(k)+0.5)/float64(len(p.Cells))))
	}
	for _, at := range spots {
		f.avoid(at, 1.2*p.radius, 30)
		f.discs = append(f.discs, disc{at, 0.86 * p.radius})
	}
}

// detailed reports whether a counter is large and solid enough to carry signs.
func (f *frame) detailed(p *piece) bool { return p.Fade == 0 && p.radius >= f.px(5) }

func (f *frame) drawShadow(p *piece) {
	counter, shade := f.counterOf(p.Name), ink.Fade(paint.Ink, 0.42*(1-p.Fade))
	if p.bulky() {
		f.drawBulkShadow(p, shade)
	}
	if load, long := f.longLoad(p.Holds); long && !p.faint() {
		// It is held across the way that they face, and would hide them if it were drawn overhead.
		ahead := f.at(f.grid().Step(p.At, p.Facing)).Sub(f.at(p.At))
		DrawProp(f.dst, load, p.centre, 0.8*f.eye.zoom, ahead.Left().Angle())
	}
	if p.bulky() || p.faint() || p.Aboard != "" {
		return
	}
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
	case p.bulky() && slices.Contains(f.Active, p.Name):
		f.drawBulkEdge(p, paint.Accent)
	case p.bulky() && p.Name == f.Selected:
		f.drawBulkEdge(p, paint.Blue)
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
		pose.Grow += 0.05 * max(0, min(8, p.Height-float64(p.Altitude)))
	}
	pose.Grow += 0.35 * p.Plunge
	switch {
	case p.faint():
		f.drawMarker(p, counter)
	case p.spine != nil:
		f.drawVehicle(p)
		f.drawVehicleGauge(p)
	case p.giant():
		// Turned, it would leave its cells.
		pose.Turn = 0.3 * math.Sin(p.Spin)
		counter.DrawGiant(f.dst, p.centre, f.footprintOf(p), f.eye.zoom, pose)
	default:
		f.drawPerson(p, counter, pose)
	}
}

func (f *frame) drawPerson(p *piece, counter paint.Counter, pose paint.Pose) {
	down := p.Is("prone") || p.Out()
	if down && !p.Moving {
		pose.Turn = -1.2
	}
	if p.grip != nil {
		f.drawGrip(p)
	} else if !down && p.Spin == 0 && f.detailed(p) && p.Aboard == "" {
		f.drawFacing(p.centre, p.radius, p.At, p.Facing, 1)
	}
	counter.DrawPosed(f.dst, p.centre, p.radius, pose)
}

func (f *frame) drawReticle(p *piece) {
	if p.bulky() {
		f.drawBulkEdge(p, paint.Crimson)
		return
	}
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

// plateSize is the type of a name: it follows the zoom a little, and is always large enough to read.
func (f *frame) plateSize() float64 {
	return f.style.growth() * min(f.px(12.5), f.inch(0.22, 10))
}

// matters reports whether someone is acting, aimed at or pointed at.
func (f *frame) matters(p *piece) bool {
	pointed := f.pointedCell()
	return slices.Contains(f.Active, p.Name) || f.aimedAt(p) || p.Name == f.Selected || p.Moving ||
		pointed != nil && p.covers(*pointed)
}
