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
	if f.Preview != nil && f.Preview.Forecast != nil {
		f.drawForecast(f.Preview.Forecast)
	}
	if route := f.route(); route != nil {
		f.drawRoute(route)
	}
	for i, cell := range f.Waypoints {
		radius := f.inch(0.22, 7)
		paint.Circle(f.dst, f.at(cell), radius+f.px(1.5), paint.White)
		paint.Circle(f.dst, f.at(cell), radius, pencil)
		paint.Bold(1.35*radius).DrawCentred(f.dst, strconv.Itoa(i+1), f.at(cell), paint.White)
	}
}

func (f *frame) route() *view.Route {
	if f.Preview == nil || f.Preview.Route == nil || len(f.Preview.Route.Cells) == 0 {
		return nil
	}
	return f.Preview.Route
}

func (f *frame) drawRoute(route *view.Route) {
	points, c := f.path(route.Cells), halfMove
	if route.Full {
		c = fullMove
	}
	legal := len(points)
	if f.Preview.Refusal != "" {
		legal = max(1, min(route.Legal, legal))
		if legal == len(points) && f.Preview.Forecast == nil {
			legal = 1 // No one step is to blame.
		}
	}
	f.avoidLine(points, 1)
	width := f.inch(0.12, 3.5)
	if route.Direct {
		if legal < len(points) {
			c = illegal
		}
		f.dashes([]ink.Pt{points[0], points[len(points)-1]}, width, c)
		return
	}
	f.ribbon(points[legal-1:], width, illegal)
	f.ribbon(points[:legal], width, c)
	for i, p := range points[:len(points)-1] {
		switch {
		case slices.Contains(route.Turns, route.Cells[i]):
			paint.Polygon(f.dst, ink.Regular(p, 1.5*width+f.px(2.5), 4, 0), pencil)
			paint.Polygon(f.dst, ink.Regular(p, 1.5*width, 4, 0), paint.White)
		case i == legal:
			paint.Circle(f.dst, p, 2*width, illegal)
			paint.Icon(f.dst, "cross", p, 2.6*width, paint.White)
		default:
			paint.Circle(f.dst, p, 0.28*width, ink.Fade(pencil, 0.55))
		}
	}
}

// ribbon draws a line with a dark edge.
func (f *frame) ribbon(points []ink.Pt, width float64, c color.NRGBA) {
	paint.Polyline(f.dst, points, width+f.px(2.5), ink.Shade(c, -0.6))
	paint.Polyline(f.dst, points, width, c)
}

// dashes draws a dashed line on a pale one, to show on any floor.
func (f *frame) dashes(points []ink.Pt, width float64, c color.NRGBA) {
	paint.Polyline(f.dst, points, width+f.px(2.5), ink.Fade(paint.White, 0.6))
	paint.Dashed(f.dst, points, width, 2.6*width, c)
}

func (f *frame) arrowhead(from, to ink.Pt, size float64, c color.NRGBA) {
	way := to.Sub(from).Unit().Mul(size)
	head := []ink.Pt{to.Add(way), to.Add(way.Left().Mul(0.62)), to.Sub(way.Left().Mul(0.62))}
	paint.Outline(f.dst, head, f.px(2.5), ink.Fade(paint.White, 0.7))
	paint.Polygon(f.dst, head, c)
}

func (f *frame) drawForecast(forecast *view.Forecast) {
	c, width := flame, f.inch(0.07, 2.5)
	if f.Preview.Refusal != "" {
		c = illegal
	}
	for _, cell := range forecast.Area {
		f.markCell(cell, c, 0.3, f.px(1.5))
		f.avoid(f.at(cell), f.eye.zoom/2, 1)
	}
	if line := f.path(forecast.Overrun); len(line) > 1 {
		f.dashes(line, 0.8*width, ink.Fade(pencil, 0.7))
		f.arrowhead(line[len(line)-2], line[len(line)-1], 3.5*width, ink.Fade(pencil, 0.7))
		f.avoidLine(line, 2)
	}
	if line := f.path([]grid.Cell{forecast.From, forecast.To}); forecast.From != forecast.To {
		f.dashes(line, width, c)
		f.avoidLine(line, 1)
	}
	f.avoid(f.at(forecast.To), f.eye.zoom*0.7, 20)
	if line := f.path(forecast.Line); len(line) > 1 {
		// The arrow stands clear of the last landing.
		tip := line[len(line)-1].Add(line[len(line)-1].Sub(line[0]).Unit().Mul(f.landingRadius() + width))
		line = append(line, tip)
		paint.Polyline(f.dst, line, 1.3*width+f.px(2.5), ink.Fade(paint.White, 0.7))
		f.arrowhead(line[len(line)-2], tip, 4.5*width, knockback)
		paint.Polyline(f.dst, line, 1.3*width, knockback)
		f.avoidLine(line, 10)
	}
	for _, risk := range forecast.Walls {
		f.markSection(risk.Section, knockback)
	}
	f.drawLandings(forecast.Landings)
}

func (f *frame) landingRadius() float64 { return 0.42 * f.eye.zoom }

// drawLandings marks where the target may end up, the likeliest the darkest.
func (f *frame) drawLandings(landings []view.Landing) {
	likeliest, radius := 0.0, f.landingRadius()
	for _, landing := range landings {
		likeliest = max(likeliest, landing.Chance)
	}
	font := paint.Bold(min(f.px(15), max(f.px(9), 0.68*radius)))
	for _, landing := range landings {
		centre, fill := f.at(landing.Cell), paint.White
		if landing.Chance == likeliest {
			fill = knockback
		}
		f.avoid(centre, radius, 10)
		text := view.Percent(landing.Chance)
		if float64(font.Width(text)) > 2*radius {
			text = text[:len(text)-1]
		}
		if landing.Chance < 0.005 || float64(font.Width(text)) > 2*radius {
			paint.Circle(f.dst, centre, 0.4*radius+f.px(1), knockback)
			paint.Circle(f.dst, centre, 0.4*radius-f.px(0.5), fill)
			continue
		}
		paint.Circle(f.dst, centre, radius+f.px(1), knockback)
		paint.Circle(f.dst, centre, radius-f.px(0.5), fill)
		if fill == knockback {
			font.DrawCentred(f.dst, text, centre, paint.White)
		} else {
			font.DrawCentred(f.dst, text, centre, knockback)
		}
	}
}

// drawGhosts shows where a move would end, and the counter in the player's hand.
func (f *frame) drawGhosts() {
	radius := f.eye.counterRadius()
	if route := f.route(); route != nil {
		last := len(route.Cells) - 1
		end, counter := f.at(route.Cells[last]), f.counters[f.Preview.Who]
		f.avoid(end, 1.3*radius, 30)
		if last > 0 {
			facing, _ := f.grid().Toward(route.Cells[last-1], route.Cells[last])
			f.drawFacing(end, radius, route.Cells[last], facing, 0.5)
			paint.Polygon(f.dst, counter.Shape.Points(end, radius), ink.Fade(paint.White, 0.75))
			counter.DrawPosed(f.dst, end, radius, paint.Pose{Fade: 0.4})
		}
		if f.Preview.Refusal != "" {
			paint.Outline(f.dst, counter.Shape.Points(end, radius+f.px(1)), f.px(2.5), illegal)
		}
		f.drawAltitude(end, radius, topRight, route.Altitude)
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
	f.ribbon(line, f.px(2.5), paint.White)
	for _, end := range line {
		paint.Circle(f.dst, end, f.px(5.5), pencil)
		paint.Circle(f.dst, end, f.px(3.5), paint.Accent)
	}
	f.avoidLine(line, 3)
}
