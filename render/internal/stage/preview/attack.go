package preview

import (
	"image/color"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/easel"
	"knockback/render/internal/stage/odds"
	"knockback/render/internal/stage/outline"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func drawForecast(e *easel.Easel, area *outline.Area, forecast *view.Forecast) {
	width := e.Inch(0.068, 2.6)
	if len(forecast.Area) > 0 {
		c := paint.Orange
		if e.Preview.Refusal != "" {
			c = paint.Crimson
		}
		drawArea(e, area, forecast, c)
	}
	if line := e.Path(forecast.Overrun); len(line) > 1 {
		e.Dashes(line, 0.7*width, paint.Slate)
		e.Arrowhead(line[len(line)-2], line[len(line)-1], 3.5*width, paint.Slate, paint.Cream)
		e.AvoidLine(line, 2)
	}
	if forecast.From != forecast.To || forecast.FromAltitude != forecast.ToAltitude {
		drawAim(e, forecast.From, forecast.To, width)
	}
	for _, caught := range forecast.Caught {
		if len(forecast.Area) == 0 && caught.At != forecast.To {
			drawAim(e, forecast.From, caught.At, width)
		}
	}
	e.Avoid(e.At(forecast.From), e.Zoom*0.7, 40)
	e.Avoid(e.At(forecast.To), e.Zoom*0.7, 40)
	drawKnockback(e, forecast, 1.3*width)
	for _, risk := range forecast.Walls {
		if risk.Hit >= odds.Slight {
			drawHazard(e, risk.Section)
		}
	}
	drawLandings(e, forecast)
}

func drawArea(e *easel.Easel, area *outline.Area, forecast *view.Forecast, c color.NRGBA) {
	cells := forecast.Area
	z := area.Of(cells, e.Table.Map, e.Plan().Band(e.Table.Map.StoreyOf(forecast.AreaAltitude)))
	z.Color = c
	z.Draw(e, 0.3)
	for _, cell := range cells {
		if at := e.At(cell); e.Sees(at, 0) {
			paint.Circle(e.Dst, at, e.Inch(0.05, 1.5), ink.Shade(c, -0.25))
			e.Avoid(at, e.Zoom/2, 1)
		}
	}
}

// drawAim draws a line of attack from the edge of one counter to the edge of the other, as they are drawn.
func drawAim(e *easel.Easel, fromCell, toCell grid.Cell, width float64) {
	from, to, short := e.At(fromCell), e.At(toCell), 0.0
	gap, aimed := e.CounterRadius(), false
	for _, p := range e.Everyone {
		if p.Covers(fromCell) && p.Name == e.Preview.Who {
			from, gap = p.Centre, max(gap, p.Radius)
		}
		if p.Covers(toCell) && (e.AimedAt(&p) || !aimed && !p.Faint()) {
			to, short, aimed = p.Centre, min(1.45*p.Radius, p.Radius+0.25*e.Zoom), e.AimedAt(&p)
		}
	}
	way, head := to.Sub(from).Unit(), 4.2*width
	start, tip := from.Add(way.Mul(gap)), to.Sub(way.Mul(short))
	if tip.Sub(start).Dot(way) < head {
		return // They stand side by side.
	}
	e.Dashes([]ink.Pt{start, tip.Sub(way.Mul(head))}, width, paint.Crimson)
	e.Arrowhead(from, tip, head, paint.Crimson, paint.Ink)
	e.AvoidLine([]ink.Pt{start, tip}, 6)
	e.Reserve(tip.Sub(way.Mul(0.6*head)), 0.5*head)
	// An autofire has more heads, as far as there is room.
	for i := 1; i < min(3, e.Forecast().Shots) && tip.Sub(start).Len() > float64(i+1)*head; i++ {
		e.Arrowhead(from, tip.Sub(way.Mul(0.9*head*float64(i))), head, paint.Crimson, paint.Ink)
	}
	if e.Preview.Refusal != "" {
		middle := start.Lerp(tip, 0.5)
		paint.Circle(e.Dst, middle, 2.6*width+e.Px(1.5), paint.Cream)
		paint.Circle(e.Dst, middle, 2.6*width, paint.Crimson)
		paint.Icon(e.Dst, "cross", middle, 3.4*width, paint.Cream)
	}
}

// drawHazard tapes off a wall, a floor or an object that may be hit.
func drawHazard(e *easel.Easel, index int) {
	s, ok := e.Section(index)
	if !ok {
		return
	}
	if s.Block || s.Floor {
		edge, width := e.SectionOutline(s, 0.98), e.Inch(0.09, 3)
		paint.Outline(e.Dst, edge, width+e.Px(2.5), paint.Ink)
		paint.Dashed(e.Dst, append(edge, edge[0]), width, 1.8*width, paint.Accent)
		return
	}
	from, to, width := e.ToScreen(ink.Pt(s.From)), e.ToScreen(ink.Pt(s.To)), e.Inch(0.29, 7)
	tape, length := ink.Bar(from, to, width), to.Sub(from).Len()
	paint.Polygon(e.Dst, tape, paint.Accent)
	edge := func(a, b ink.Pt, along float64) ink.Pt { return a.Lerp(b, max(0, min(1, along/length))) }
	for along := -0.5 * width; along < length; along += 0.7 * width {
		near, far, thick := along, along+0.7*width, 0.3*width
		paint.Polygon(e.Dst, slices.Compact([]ink.Pt{
			edge(tape[0], tape[1], near), edge(tape[0], tape[1], near+thick),
			edge(tape[3], tape[2], far+thick), edge(tape[3], tape[2], far),
		}), paint.Ink)
	}
	paint.Outline(e.Dst, tape, e.Px(1.8), paint.Ink)
}
