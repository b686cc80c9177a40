package stage

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// This file has the parts of a plan that go from one storey to another.

func altitudeAt(altitudes []int, i int) int {
	if i < len(altitudes) {
		return altitudes[i]
	}
	return 0
}

// drawSteps draws some of a route's steps: solid where they show, and thin and dashed where a floor hides them.
func (f *frame) drawSteps(route *view.Route, first, last int, width float64, c color.NRGBA) {
	shows := func(i int) bool { return f.presence(route.Cells[i], altitudeAt(route.Altitudes, i)).Shows() }
	for first < last {
		solid, end := shows(first) && shows(first+1), first+1
		for end < last && (shows(end) && shows(end+1)) == solid {
			end++
		}
		points := slices.Compact(f.path(route.Cells[first : end+1]))
		if solid {
			f.ribbon(points, width, c)
		} else if len(points) > 1 {
			paint.Polyline(f.dst, points, 0.5*width+f.px(2.5), ink.Fade(paint.Ink, 0.6))
			paint.Dashed(f.dst, points, 0.5*width, 1.3*width, c)
		}
		first = end
	}
}

// drawClimbs marks each place where a route goes up or down.
func (f *frame) drawClimbs(route *view.Route, c color.NRGBA) {
	for i := 1; i < min(len(route.Altitudes), len(route.Cells)); i++ {
		if rise := route.Altitudes[i] - route.Altitudes[i-1]; rise != 0 {
			f.drawChevron(f.at(route.Cells[i-1]).Lerp(f.at(route.Cells[i]), 0.5), f.inch(0.2, 7), rise > 0, c)
		}
	}
}

// drawChevron is a disc that says up or down.
func (f *frame) drawChevron(at ink.Pt, radius float64, up bool, c color.NRGBA) {
	tip := math.Pi / 2
	if up {
		tip = -tip
	}
	paint.Circle(f.dst, at, radius+f.px(1.4), paint.Ink)
	paint.Circle(f.dst, at, radius, c)
	paint.Polygon(f.dst, ink.Regular(at, 0.68*radius, 3, tip), paint.On(c))
}

// bowed is a leap's line, bent by how high it goes.
func (f *frame) bowed(from, to ink.Pt, rise int) []ink.Pt {
	const pieces = 16
	bow := to.Sub(from).Unit().Left().Mul(min(0.25*to.Sub(from).Len(), f.eye.zoom*min(1.3, 0.3*float64(rise))))
	if bow.Y > 0 {
		bow = bow.Mul(-1)
	}
	line := make([]ink.Pt, pieces+1)
	for i := range line {
		share := float64(i) / pieces
		line[i] = from.Lerp(to, share).Add(bow.Mul(4 * share * (1 - share)))
	}
	return line
}

// leapLine is straight on a flat map.
func (f *frame) leapLine(route *view.Route) []ink.Pt {
	last := len(route.Cells) - 1
	from, to := f.at(route.Cells[0]), f.at(route.Cells[last])
	if rise := route.Peak - min(altitudeAt(route.Altitudes, 0), route.Altitude); rise > 0 && !f.plan().Flat() {
		return f.bowed(from, to, rise)
	}
	return []ink.Pt{from, to}
}

// steep is 1 for a knockback that goes straight up, −1 for one straight down, and 0 for any other.
func steep(forecast *view.Forecast) int {
	last := len(forecast.LineAltitudes) - 1
	if last < 1 || last >= len(forecast.Line) || forecast.Line[0] != forecast.Line[last] {
		return 0
	}
	return cmp.Compare(forecast.LineAltitudes[last], forecast.LineAltitudes[0])
}

// steepCentre is the target of a steep knockback, as they are drawn.
func (f *frame) steepCentre(forecast *view.Forecast) disc {
	if p, ok := f.pieceOf(f.Target); ok && p.covers(forecast.Line[0]) {
		return disc{p.centre, 1.55*p.radius + f.px(3)}
	}
	return disc{f.at(forecast.Line[0]), 0.75 * f.eye.zoom}
}

// drawSteep rings the target with arrows: inward for a blow that drives them down, and outward for one that lifts them.
func (f *frame) drawSteep(forecast *view.Forecast, width float64) {
	d, head := f.steepCentre(forecast), 2.8*width
	paint.Ring(f.dst, d.centre, d.radius, 0.7*width+f.px(3), paint.Cream)
	paint.Ring(f.dst, d.centre, d.radius, 0.7*width, paint.Violet)
	for quarter := range 4 {
		way := ink.Polar(1, (float64(quarter)+0.5)*math.Pi/2)
		from, to := d.centre.Add(way.Mul(d.radius+0.6*head)), d.centre.Add(way.Mul(d.radius-0.4*head))
		if steep(forecast) > 0 {
			from, to = to, from.Add(way.Mul(0.25*head))
		}
		f.arrowhead(from, to, head, paint.Violet, paint.Cream)
	}
	f.avoid(d.centre, d.radius, 30)
}

// fallFrom is the fall that follows a landing, if any does.
func fallFrom(forecast *view.Forecast, l view.Landing) (fall view.Fall, falls bool) {
	for _, fall := range forecast.Falls {
		if fall.From == (grid.Place{Cell: l.Cell, Altitude: l.Altitude}) && len(fall.Hits) > 0 {
			return fall, true
		}
	}
	return fall, false
}

// besideLine is the way from a knockback's line to the side of it that is lower on the screen.
func (f *frame) besideLine(forecast *view.Forecast) ink.Pt {
	if len(forecast.Line) < 2 {
		return ink.P(0, 1)
	}
	aside := f.at(forecast.Line[len(forecast.Line)-1]).Sub(f.at(forecast.Line[0])).Unit().Left()
	return aside.Mul(math.Copysign(1, aside.Y))
}
