package preview

import (
	"image/color"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/easel"
	"knockback/rules/view"
)

func drawRoute(e *easel.Easel, route *view.Route) {
	points, c := e.Path(route.Cells), paint.Green
	if route.Full {
		c = paint.Accent
	}
	legal := len(points)
	if e.Preview.Refusal != "" {
		legal = max(1, min(route.Legal, legal))
		if legal == len(points) && e.Preview.Forecast == nil {
			legal = 1 // No one step is to blame.
		}
	}
	e.AvoidLine(points, 1)
	width := e.Inch(0.11, 3.5)
	if route.Direct {
		if legal < len(points) {
			c = paint.Crimson
		}
		line := leapLine(e, route)
		paint.Polyline(e.Dst, line, width+e.Px(3), paint.Ink)
		paint.Dashed(e.Dst, line, width, 2.2*width, c)
		return
	}
	drawSteps(e, route, legal-1, len(points)-1, width, paint.Crimson)
	drawSteps(e, route, 0, legal-1, width, c)
	defer drawClimbs(e, route, c)
	for i, p := range points[:len(points)-1] {
		switch {
		case slices.Contains(route.Turns, route.Cells[i]):
			paint.Polygon(e.Dst, ink.Regular(p, 1.5*width+e.Px(2.5), 4, 0), paint.Ink)
			paint.Polygon(e.Dst, ink.Regular(p, 1.5*width, 4, 0), paint.Cream)
		case i == legal:
			paint.Circle(e.Dst, p, 2*width, paint.Crimson)
			paint.Icon(e.Dst, "cross", p, 2.6*width, paint.Cream)
		default:
			paint.Circle(e.Dst, p, 0.28*width, ink.Fade(paint.Ink, 0.55))
		}
	}
}

func altitudeAt(altitudes []int, i int) int {
	if i < len(altitudes) {
		return altitudes[i]
	}
	return 0
}

// drawSteps draws some of a route's steps: solid where they show, and thin and dashed where a floor hides them.
func drawSteps(e *easel.Easel, route *view.Route, first, last int, width float64, c color.NRGBA) {
	shows := func(i int) bool { return e.Presence(route.Cells[i], altitudeAt(route.Altitudes, i)).Shows() }
	for first < last {
		solid, end := shows(first) && shows(first+1), first+1
		for end < last && (shows(end) && shows(end+1)) == solid {
			end++
		}
		points := slices.Compact(e.Path(route.Cells[first : end+1]))
		if solid {
			e.Ribbon(points, width, c)
		} else if len(points) > 1 {
			paint.Polyline(e.Dst, points, 0.5*width+e.Px(2.5), ink.Fade(paint.Ink, 0.6))
			paint.Dashed(e.Dst, points, 0.5*width, 1.3*width, c)
		}
		first = end
	}
}

// drawClimbs marks each place where a route goes up or down.
func drawClimbs(e *easel.Easel, route *view.Route, c color.NRGBA) {
	for i := 1; i < min(len(route.Altitudes), len(route.Cells)); i++ {
		if rise := route.Altitudes[i] - route.Altitudes[i-1]; rise != 0 {
			e.Chevron(e.At(route.Cells[i-1]).Lerp(e.At(route.Cells[i]), 0.5), e.Inch(0.2, 7), rise > 0, c)
		}
	}
}

// leapLine is straight on a flat map.
func leapLine(e *easel.Easel, route *view.Route) []ink.Pt {
	last := len(route.Cells) - 1
	from, to := e.At(route.Cells[0]), e.At(route.Cells[last])
	if rise := route.Peak - min(altitudeAt(route.Altitudes, 0), route.Altitude); rise > 0 && !e.Plan().Flat() {
		return bowed(e, from, to, rise)
	}
	return []ink.Pt{from, to}
}

// bowed is a leap's line, bent by how high it goes.
func bowed(e *easel.Easel, from, to ink.Pt, rise int) []ink.Pt {
	const pieces = 16
	bow := to.Sub(from).Unit().Left().Mul(min(0.25*to.Sub(from).Len(), e.Zoom*min(1.3, 0.3*float64(rise))))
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
