// Package preview draws what a click would do: a route, an attack with its knockback, and the label that tells of it.
package preview

import (
	"image/color"
	"strconv"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/easel"
	"knockback/render/internal/stage/outline"
	"knockback/rules/grid"
)

// Draw draws the part that lies under the counters.
func Draw(e *easel.Easel, area *outline.Area) {
	drawMarkedCells(e)
	if e.Threat != nil {
		drawArea(e, area, e.Threat, paint.Orange)
	}
	if e.Preview != nil && e.Preview.Forecast != nil {
		drawForecast(e, area, e.Preview.Forecast)
	}
	if route := e.Route(); route != nil {
		drawRoute(e, route)
	}
	for i, cell := range e.Waypoints {
		radius := e.Inch(0.22, 7)
		paint.Circle(e.Dst, e.At(cell), radius+e.Px(1.5), paint.Cream)
		paint.Circle(e.Dst, e.At(cell), radius, paint.Ink)
		paint.Bold(1.35*radius).DrawCentred(e.Dst, strconv.Itoa(i+1), e.At(cell), paint.Cream)
	}
}

// DrawRuler draws the measured line, if there is one.
func DrawRuler(e *easel.Easel) {
	if e.Ruler == nil {
		return
	}
	line := e.Path([]grid.Cell{e.Ruler.From, e.Ruler.To})
	e.Ribbon(line, e.Px(2.5), paint.Cream)
	for _, end := range line {
		paint.Circle(e.Dst, end, e.Px(5.5), paint.Ink)
		paint.Circle(e.Dst, end, e.Px(3.5), paint.Accent)
	}
	e.AvoidLine(line, 3)
}

func drawMarkedCells(e *easel.Easel) {
	for _, cell := range e.Lit {
		markCell(e, cell, paint.Cobalt, 0.25, e.Px(2))
		e.Avoid(e.At(cell), e.Zoom/2, 20)
	}
	if e.Hover != nil && e.Grid().Contains(*e.Hover) {
		paint.Polygon(e.Dst, e.Outline(*e.Hover, 1), ink.Fade(paint.White, 0.3))
		paint.Outline(e.Dst, e.Outline(*e.Hover, 1), e.Px(1.5), ink.Fade(paint.Ink, 0.55))
	}
	if e.Cursor != nil {
		paint.Outline(e.Dst, e.Outline(*e.Cursor, 1.12), e.Px(5), paint.Ink)
		paint.Outline(e.Dst, e.Outline(*e.Cursor, 1.12), e.Px(2.5), paint.Accent)
	}
	for _, index := range e.Sections {
		markSection(e, index, paint.Cobalt)
	}
}

func markCell(e *easel.Easel, cell grid.Cell, c color.NRGBA, fill, width float64) {
	if e.Sees(e.At(cell), e.Zoom) {
		edge := e.Outline(cell, 0.9)
		paint.Polygon(e.Dst, edge, ink.Fade(c, fill))
		paint.Outline(e.Dst, edge, width, c)
	}
}

// markSection draws a frame round a wall section.
func markSection(e *easel.Easel, index int, c color.NRGBA) {
	s, ok := e.Section(index)
	if !ok {
		return
	}
	edge := e.SectionOutline(s, 1)
	if !s.Block && !s.Floor {
		from, to, half := e.ToScreen(ink.Pt(s.From)), e.ToScreen(ink.Pt(s.To)), e.Inch(0.22, 6)
		past := to.Sub(from).Unit().Mul(0.5 * half)
		edge = ink.Rounded(ink.Bar(from.Sub(past), to.Add(past), 2*half), half*0.6)
	}
	paint.Polygon(e.Dst, edge, ink.Fade(c, 0.18))
	paint.Outline(e.Dst, edge, e.Px(5), paint.Cream)
	paint.Outline(e.Dst, edge, e.Px(2.5), c)
}
