package stage

import (
	"image/color"
	"slices"
	"strconv"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// drawPlan draws the part of a preview that lies under the counters.
func (f *frame) drawPlan() {
	if f.Threat != nil {
		f.drawArea(f.Threat, paint.Orange)
	}
	if f.Preview != nil && f.Preview.Forecast != nil {
		f.drawForecast(f.Preview.Forecast)
	}
	if route := f.route(); route != nil {
		f.drawRoute(route)
	}
	for i, cell := range f.Waypoints {
		radius := f.inch(0.22, 7)
		paint.Circle(f.dst, f.at(cell), radius+f.px(1.5), paint.Cream)
		paint.Circle(f.dst, f.at(cell), radius, paint.Ink)
		paint.Bold(1.35*radius).DrawCentred(f.dst, strconv.Itoa(i+1), f.at(cell), paint.Cream)
	}
}

func (f *frame) route() *view.Route {
	if f.Preview == nil || f.Preview.Route == nil || len(f.Preview.Route.Cells) == 0 {
		return nil
	}
	return f.Preview.Route
}

func (f *frame) drawRoute(route *view.Route) {
	points, c := f.path(route.Cells), paint.Green
	if route.Full {
		c = paint.Accent
	}
	legal := len(points)
	if f.Preview.Refusal != "" {
		legal = max(1, min(route.Legal, legal))
		if legal == len(points) && f.Preview.Forecast == nil {
			legal = 1 // No one step is to blame.
		}
	}
	f.avoidLine(points, 1)
	width := f.inch(0.11, 3.5)
	if route.Direct {
		if legal < len(points) {
			c = paint.Crimson
		}
		line := f.leapLine(route)
		paint.Polyline(f.dst, line, width+f.px(3), paint.Ink)
		paint.Dashed(f.dst, line, width, 2.2*width, c)
		return
	}
	f.drawSteps(route, legal-1, len(points)-1, width, paint.Crimson)
	f.drawSteps(route, 0, legal-1, width, c)
	defer f.drawClimbs(route, c)
	for i, p := range points[:len(points)-1] {
		switch {
		case slices.Contains(route.Turns, route.Cells[i]):
			paint.Polygon(f.dst, ink.Regular(p, 1.5*width+f.px(2.5), 4, 0), paint.Ink)
			paint.Polygon(f.dst, ink.Regular(p, 1.5*width, 4, 0), paint.Cream)
		case i == legal:
			paint.Circle(f.dst, p, 2*width, paint.Crimson)
			paint.Icon(f.dst, "cross", p, 2.6*width, paint.Cream)
		default:
			paint.Circle(f.dst, p, 0.28*width, ink.Fade(paint.Ink, 0.55))
		}
	}
}

// ribbon draws a line with an inked edge.
func (f *frame) ribbon(points []ink.Pt, width float64, c color.NRGBA) {
	paint.Polyline(f.dst, points, width+f.px(3), paint.Ink)
	paint.Polyline(f.dst, points, width, c)
}

// dashes draws a dashed line on a pale one, to show on any floor.
func (f *frame) dashes(points []ink.Pt, width float64, c color.NRGBA) {
	paint.Polyline(f.dst, points, 2*width, paint.Cream)
	paint.Dashed(f.dst, points, width, 2.8*width, c)
}

// arrowhead draws one whose tip is at to.
func (f *frame) arrowhead(from, to ink.Pt, size float64, c, edge color.NRGBA) {
	way := to.Sub(from).Unit().Mul(size)
	base, side := to.Sub(way), way.Left().Mul(0.55)
	head := []ink.Pt{to, base.Add(side), base.Sub(side)}
	paint.Polygon(f.dst, head, c)
	paint.Outline(f.dst, head, f.px(1.6), edge)
}

// drawGhosts shows where a move would end, and the counter in the player's hand.
func (f *frame) drawGhosts() {
	radius := f.eye.counterRadius()
	if route := f.route(); route != nil {
		last := len(route.Cells) - 1
		end, counter := f.at(route.Cells[last]), f.counters[f.Preview.Who]
		f.avoid(end, 1.3*radius, 30)
		if mover, ok := f.moverOf(); ok && last > 0 && mover.bulky() {
			f.drawBulkGhost(mover, route)
		} else if last > 0 {
			facing, _ := f.grid().Toward(route.Cells[last-1], route.Cells[last])
			f.drawFacing(end, radius, route.Cells[last], facing, 0.5)
			paint.Polygon(f.dst, counter.Shape.Points(end, radius), ink.Fade(paint.Cream, 0.75))
			counter.DrawPosed(f.dst, end, radius, paint.Pose{Fade: 0.4})
		}
		if f.Preview.Refusal != "" {
			paint.Outline(f.dst, counter.Shape.Points(end, radius+f.px(1)), f.px(2.5), paint.Crimson)
		}
		f.discs = append(f.discs, disc{end, 0.86 * radius})
	}
	if f.Ghost != nil {
		f.counters[f.Ghost.Who].DrawPosed(f.dst, fromPixel(f.Ghost.At), radius, paint.Pose{Grow: 0.1, Fade: 0.2})
	}
}

func (f *frame) drawRuler() {
	if f.Ruler == nil {
		return
	}
	line := f.path([]grid.Cell{f.Ruler.From, f.Ruler.To})
	f.ribbon(line, f.px(2.5), paint.Cream)
	for _, end := range line {
		paint.Circle(f.dst, end, f.px(5.5), paint.Ink)
		paint.Circle(f.dst, end, f.px(3.5), paint.Accent)
	}
	f.avoidLine(line, 3)
}
