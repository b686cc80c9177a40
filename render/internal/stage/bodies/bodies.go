// Package bodies draws the characters: counters, giants and vehicles, and their ghosts where a move would end.
package bodies

import (
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/easel"
	"knockback/render/internal/stage/loose"
	"knockback/render/internal/stage/piece"
	"knockback/render/internal/stage/place"
	"knockback/rules/grid"
)

// Draw draws everyone in view.
func Draw(e *easel.Easel) {
	pieces := e.InView
	for i := range pieces {
		drawShadow(e, &pieces[i])
	}
	// The burst reaches under the neighbours.
	for i := range pieces {
		if pieces[i].Aboard == "" {
			drawStanding(e, &pieces[i])
		}
	}
	for i := range pieces {
		p := &pieces[i]
		if p.Aboard != "" {
			drawStanding(e, p) // On their vehicle, which would hide it.
		}
		drawLoad(e, p)
		drawCounter(e, p)
		keepClear(e, p)
	}
	for i := range pieces {
		if p := &pieces[i]; e.AimedAt(p) {
			drawReticle(e, p)
		}
	}
}

// keepClear has signs and labels stay off a piece.
func keepClear(e *easel.Easel, p *piece.Piece) {
	spots := []ink.Pt{p.Centre}
	for k := 0; p.Spine != nil && k < len(p.Cells); k++ {
		spots = append(spots, p.Spine.Along((float64(k)+0.5)/float64(len(p.Cells))))
	}
	weight := float64(place.OfCounter)
	if e.AimedAt(p) || e.Preview != nil && e.Preview.Who == p.Name {
		weight *= 6 // If someone must be hidden, let it be a bystander.
	}
	for _, at := range spots {
		e.Avoid(at, 1.2*p.Radius, weight)
		e.Reserve(at, 0.86*p.Radius)
	}
}

func drawShadow(e *easel.Easel, p *piece.Piece) {
	counter, shade := e.Counter(p.Name), ink.Fade(paint.Ink, 0.42*(1-p.Fade))
	if p.Bulky() {
		drawBulkShadow(e, p, shade)
	}
	if p.Bulky() || p.Faint() || p.Aboard != "" {
		return
	}
	if !p.Aloft() {
		const least = 14 // On a smaller counter it is a sliver, and in a crowd a dear one.
		if e.Detailed(p) && p.Radius >= least && !counter.Ghostly && !p.Is("invisible") && !p.Is("desolid") {
			counter.Shape.Stamp(e.Dst, p.Centre.Off(0.1*p.Radius, 0.14*p.Radius), p.Radius, shade)
		}
		return
	}
	spot := p.Ground.Off(0, 0.45*p.Radius)
	oval := ink.Regular(ink.Pt{}, 0.8*p.Radius, 24, 0)
	for i, point := range oval {
		oval[i] = spot.Off(point.X, 0.5*point.Y)
	}
	paint.Polygon(e.Dst, oval, ink.Fade(shade, 1.3))
	if !p.Moving && e.Detailed(p) {
		cell := e.Outline(p.At, 0.92)
		paint.Dashed(e.Dst, append(cell, cell[0]), e.Px(1.4), e.Px(4), paint.Cream)
		paint.Line(e.Dst, spot, p.Centre, e.Px(1.6), paint.Cream)
	}
}

// drawLoad draws a car or a girder held out before someone, across the way that they face. Overhead it would hide them.
func drawLoad(e *easel.Easel, p *piece.Piece) {
	if load, long := e.LongLoad(p.Holds); long && !p.Faint() {
		ahead := e.At(e.Grid().Step(p.At, p.Facing)).Sub(e.At(p.At)).Unit()
		middle := p.Centre.Add(ahead.Mul(p.Radius + 0.2*e.Zoom))
		loose.Draw(e.Dst, load, middle, e.Zoom, ahead.Left().Angle())
		e.Reserve(middle, 0.4*e.Zoom)
	}
}

// drawStanding sets off whoever is acting, or has been picked.
func drawStanding(e *easel.Easel, p *piece.Piece) {
	switch {
	case p.Bulky() && slices.Contains(e.Active, p.Name):
		drawBulkEdge(e, p, paint.Accent)
	case p.Bulky() && p.Name == e.Selected:
		drawBulkEdge(e, p, paint.Blue)
	case slices.Contains(e.Active, p.Name):
		tips := 16
		if p.Radius < e.Px(12) {
			tips = 10
		}
		inner := 1.1 * p.Radius
		if e.Counter(p.Name).Shape.Cornered() {
			inner *= 1.08
		}
		burst := ink.Star(p.Centre, inner+max(e.Px(5), 0.38*p.Radius), inner, tips)
		paint.Polygon(e.Dst, burst, paint.Accent)
		paint.Outline(e.Dst, burst, max(e.Px(1), 0.065*p.Radius), paint.Ink)
	case p.Name == e.Selected:
		shape, width := e.Counter(p.Name).Shape, max(e.Px(2.5), 0.16*p.Radius)
		paint.Polygon(e.Dst, shape.Points(p.Centre, p.Radius+width+e.Px(1.5)), paint.Ink)
		paint.Polygon(e.Dst, shape.Points(p.Centre, p.Radius+width), paint.Blue)
	}
}

func drawCounter(e *easel.Easel, p *piece.Piece) {
	counter, pose := e.Counter(p.Name), paint.Pose{Turn: p.Spin, Fade: p.Fade, Grow: -0.6 * p.Fade}
	if len(p.Gauges) > 0 && !e.HideBars[p.Name] {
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
	case p.Faint():
		drawMarker(e, p, counter)
	case p.Spine != nil:
		drawVehicle(e, p)
		drawVehicleGauge(e, p)
	case p.Giant():
		// Turned, it would leave its cells.
		pose.Turn = 0.3 * math.Sin(p.Spin)
		counter.DrawGiant(e.Dst, p.Centre, footprintOf(e, p), e.Zoom, pose)
	default:
		drawPerson(e, p, counter, pose)
	}
}

func drawPerson(e *easel.Easel, p *piece.Piece, counter paint.Counter, pose paint.Pose) {
	down := p.Is("prone") || p.Out()
	if down && !p.Moving {
		pose.Turn = -1.2
	}
	if p.Grip != nil {
		drawGrip(e, p)
	} else if !down && p.Spin == 0 && e.Detailed(p) && p.Aboard == "" {
		drawFacing(e, p.Centre, p.Radius, p.At, p.Facing, 1)
	}
	counter.DrawPosed(e.Dst, p.Centre, p.Radius, pose)
}

// drawGrip gives a clinger two hands on the wall.
func drawGrip(e *easel.Easel, p *piece.Piece) {
	aside := p.Grip.Sub(p.Centre).Unit().Left().Mul(p.Radius)
	for _, side := range []float64{-1, 1} {
		hand, c := p.Grip.Add(aside.Mul(0.85*side)), e.Counter(p.Name).Color
		e.Ribbon([]ink.Pt{p.Centre.Add(aside.Mul(0.55 * side)), hand}, 0.2*p.Radius, c)
		paint.Circle(e.Dst, hand, 0.24*p.Radius+e.Px(1.5), paint.Ink)
		paint.Circle(e.Dst, hand, 0.24*p.Radius, paint.Cream)
	}
}

// drawMarker is all that shows of someone on another storey.
func drawMarker(e *easel.Easel, p *piece.Piece, counter paint.Counter) {
	fade := 0.45
	if e.Matters(p) {
		fade = 0.1
	}
	edge := counter.Shape.Points(p.Centre, p.Radius+e.Px(1.5))
	if e.Detailed(p) {
		paint.Outline(e.Dst, edge, e.Px(2.2), ink.Fade(paint.Cream, 0.85))
		paint.Dashed(e.Dst, append(edge, edge[0]), e.Px(1.3), e.Px(3), paint.Ink)
	}
	counter.DrawPosed(e.Dst, p.Centre, p.Radius, paint.Pose{Fade: max(fade, p.Fade), Turn: p.Spin})
}

func drawReticle(e *easel.Easel, p *piece.Piece) {
	if p.Bulky() {
		drawBulkEdge(e, p, paint.Crimson)
		return
	}
	width := max(e.Px(2), 0.125*p.Radius)
	reach := 1.1*p.Radius + width
	ring := e.Counter(p.Name).Shape.Points(p.Centre, reach)
	paint.Outline(e.Dst, ring, width+e.Px(3.2), paint.Cream)
	paint.Outline(e.Dst, ring, width, paint.Crimson)
	for quarter := range 4 {
		way := ink.Polar(1, float64(quarter)*math.Pi/2)
		paint.Line(e.Dst, p.Centre.Add(way.Mul(0.9*p.Radius)), p.Centre.Add(way.Mul(reach+1.6*width)), width,
			paint.Crimson)
	}
}

func drawFacing(e *easel.Easel, centre ink.Pt, radius float64, cell grid.Cell, facing grid.Heading, opacity float64) {
	way := e.At(e.Grid().Step(cell, facing)).Sub(e.At(cell)).Unit().Mul(radius)
	base, side := centre.Add(way.Mul(0.88)), way.Left().Mul(0.34)
	paint.Polygon(e.Dst, []ink.Pt{centre.Add(way.Mul(1.3)), base.Add(side), base.Sub(side)},
		ink.Fade(paint.Ink, opacity))
}
