package stage

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/art/storey"
	"knockback/render/internal/stage/contour"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// slight is the chance below which a thing is not worth a figure.
const slight = 0.005

func (f *frame) forecast() *view.Forecast {
	if f.Preview == nil {
		return nil
	}
	return f.Preview.Forecast
}

// aimedAt reports whether someone is the target, or is caught by the attack.
func (f *frame) aimedAt(p *piece) bool {
	forecast := f.forecast()
	return p.Name == f.Target ||
		forecast != nil && slices.ContainsFunc(forecast.Caught, func(c view.Catch) bool { return c.Name == p.Name })
}

// outlinedArea keeps the zone of the last area that was shown.
type outlinedArea struct {
	cells []grid.Cell
	on    *view.Map
	band  storey.Band
	zone  zone
}

func (o *outlinedArea) of(cells []grid.Cell, m *view.Map, band storey.Band) zone {
	if m == o.on && band == o.band && slices.Equal(cells, o.cells) {
		return o.zone
	}
	var whole ink.Bounds
	set := map[grid.Cell]bool{}
	for _, cell := range cells {
		set[cell], whole = true, whole.With(pt(m.Grid.Centre(cell)))
	}
	z := zone{Contour: contour.Trace(m.Grid, set, 0.03, contour.WallsIn(m, whole.Grown(2), band)), cells: len(set)}
	if len(set) <= mostTinted {
		z.tint = z.Inside()
	}
	*o = outlinedArea{slices.Clone(cells), m, band, z}
	return z
}

func (f *frame) drawArea(forecast *view.Forecast, c color.NRGBA) {
	cells := forecast.Area
	z := f.area.of(cells, f.table.Map, f.plan().Band(StoreyOf(f.table.Map, forecast.AreaAltitude)))
	z.color = c
	f.drawZone(&z, 0.3)
	for _, cell := range cells {
		if at := f.at(cell); f.sees(at, 0) {
			paint.Circle(f.dst, at, f.inch(0.05, 1.5), ink.Shade(c, -0.25))
			f.avoid(at, f.eye.zoom/2, 1)
		}
	}
}

func (f *frame) drawForecast(forecast *view.Forecast) {
	width := f.inch(0.068, 2.6)
	if len(forecast.Area) > 0 {
		c := paint.Orange
		if f.Preview.Refusal != "" {
			c = paint.Crimson
		}
		f.drawArea(forecast, c)
	}
	if line := f.path(forecast.Overrun); len(line) > 1 {
		f.dashes(line, 0.7*width, paint.Slate)
		f.arrowhead(line[len(line)-2], line[len(line)-1], 3.5*width, paint.Slate, paint.Cream)
		f.avoidLine(line, 2)
	}
	if forecast.From != forecast.To || forecast.FromAltitude != forecast.ToAltitude {
		f.drawAim(forecast.From, forecast.To, width)
	}
	for _, caught := range forecast.Caught {
		if len(forecast.Area) == 0 && caught.At != forecast.To {
			f.drawAim(forecast.From, caught.At, width)
		}
	}
	f.avoid(f.at(forecast.From), f.eye.zoom*0.7, 40)
	f.avoid(f.at(forecast.To), f.eye.zoom*0.7, 40)
	f.drawKnockback(forecast, 1.3*width)
	for _, risk := range forecast.Walls {
		if risk.Hit >= slight {
			f.drawHazard(risk.Section)
		}
	}
	f.drawLandings(forecast)
}

// drawAim draws a line of attack from the edge of one counter to the edge of the other, as they are drawn.
func (f *frame) drawAim(fromCell, toCell grid.Cell, width float64) {
	from, to, short := f.at(fromCell), f.at(toCell), 0.0
	gap, aimed := f.eye.counterRadius(), false
	for _, p := range f.everyone {
		if p.covers(fromCell) && p.Name == f.Preview.Who {
			from, gap = p.centre, max(gap, p.radius)
		}
		if p.covers(toCell) && (f.aimedAt(&p) || !aimed && !p.faint()) {
			to, short, aimed = p.centre, min(1.45*p.radius, p.radius+0.25*f.eye.zoom), f.aimedAt(&p)
		}
	}
	way, head := to.Sub(from).Unit(), 4.2*width
	start, tip := from.Add(way.Mul(gap)), to.Sub(way.Mul(short))
	if tip.Sub(start).Dot(way) < head {
		return // They stand side by side.
	}
	f.dashes([]ink.Pt{start, tip.Sub(way.Mul(head))}, width, paint.Crimson)
	f.arrowhead(from, tip, head, paint.Crimson, paint.Ink)
	f.avoidLine([]ink.Pt{start, tip}, 6)
	f.discs = append(f.discs, disc{tip.Sub(way.Mul(0.6 * head)), 0.5 * head})
	// An autofire has more heads, as far as there is room.
	for i := 1; i < min(3, f.forecast().Shots) && tip.Sub(start).Len() > float64(i+1)*head; i++ {
		f.arrowhead(from, tip.Sub(way.Mul(0.9*head*float64(i))), head, paint.Crimson, paint.Ink)
	}
	if f.Preview.Refusal != "" {
		middle := start.Lerp(tip, 0.5)
		paint.Circle(f.dst, middle, 2.6*width+f.px(1.5), paint.Cream)
		paint.Circle(f.dst, middle, 2.6*width, paint.Crimson)
		paint.Icon(f.dst, "cross", middle, 3.4*width, paint.Cream)
	}
}

func (f *frame) drawKnockback(forecast *view.Forecast, width float64) {
	line := f.path(forecast.Line)
	if steep(forecast) != 0 {
		f.drawSteep(forecast, width)
		return
	}
	if len(line) < 2 {
		return
	}
	// The arrow stands clear of the last landing.
	end, head := line[len(line)-1], 3.6*width
	way := end.Sub(line[0]).Unit()
	base := end.Add(way.Mul(f.landingRadius() + width))
	line = append(line, base)
	paint.Polyline(f.dst, line, width+f.px(3.2), paint.Cream)
	paint.Polyline(f.dst, line, width, paint.Violet)
	f.arrowhead(end, base.Add(way.Mul(head)), head, paint.Violet, paint.Cream)
	f.avoidLine(line, 10)
}

func (f *frame) section(index int) (s view.Section, ok bool) {
	if index < 0 || index >= len(f.table.Map.Sections) {
		return s, false
	}
	return f.table.Map.Sections[index], true
}

// drawHazard tapes off a wall, a floor or an object that may be hit.
func (f *frame) drawHazard(index int) {
	s, ok := f.section(index)
	if !ok {
		return
	}
	if s.Block || s.Floor {
		edge, width := f.sectionOutline(s, 0.98), f.inch(0.09, 3)
		paint.Outline(f.dst, edge, width+f.px(2.5), paint.Ink)
		paint.Dashed(f.dst, append(edge, edge[0]), width, 1.8*width, paint.Accent)
		return
	}
	from, to, width := f.eye.toScreen(pt(s.From)), f.eye.toScreen(pt(s.To)), f.inch(0.29, 7)
	tape, length := ink.Bar(from, to, width), to.Sub(from).Len()
	paint.Polygon(f.dst, tape, paint.Accent)
	edge := func(a, b ink.Pt, along float64) ink.Pt { return a.Lerp(b, max(0, min(1, along/length))) }
	for along := -0.5 * width; along < length; along += 0.7 * width {
		near, far, thick := along, along+0.7*width, 0.3*width
		paint.Polygon(f.dst, slices.Compact([]ink.Pt{
			edge(tape[0], tape[1], near), edge(tape[0], tape[1], near+thick),
			edge(tape[3], tape[2], far+thick), edge(tape[3], tape[2], far),
		}), paint.Ink)
	}
	paint.Outline(f.dst, tape, f.px(1.8), paint.Ink)
}

func (f *frame) landingRadius() float64 {
	return min(0.48*f.eye.zoom, max(0.34*f.eye.zoom, f.lettered(18)))
}

// certain reports whether a forecast's landing needs no odds: there is only the one, or the attack cannot hit,
// and 100% beside its 0% would be taken for the same chance.
func certain(forecast *view.Forecast) bool {
	return len(forecast.Landings) == 1 && forecast.Landings[0].Chance > 1-slight ||
		len(forecast.Landings) > 0 && forecast.Hit == 0
}

// landingText is a landing's odds, or nothing for one that has only a mark.
func landingText(forecast *view.Forecast, landing view.Landing) string {
	if certain(forecast) || landing.Chance < slight {
		return ""
	}
	return view.Percent(landing.Chance)
}

// drawLandings marks where the target may end up, the likeliest filled in.
func (f *frame) drawLandings(forecast *view.Forecast) {
	landings := slices.DeleteFunc(slices.Clone(forecast.Landings), func(l view.Landing) bool {
		return len(forecast.Line) > 0 && l.Cell == forecast.Line[0] || l.Chance <= 0
	})
	likeliest, radius := 0.0, f.landingRadius()
	for _, landing := range landings {
		likeliest = max(likeliest, landing.Chance)
	}
	font := paint.Black(max(f.px(8.5), 0.62*radius))
	for _, landing := range landings {
		centre, size, text := f.at(landing.Cell), radius, landingText(forecast, landing)
		fill, edge, figure := paint.Cream, paint.Violet, paint.DeepViolet
		if landing.Chance > likeliest-slight {
			fill, edge, figure = paint.Violet, paint.Ink, paint.Cream
		}
		if float64(font.Width(text)) > 1.8*radius {
			text = strings.TrimSuffix(text, "%")
		}
		if !certain(forecast) && (text == "" || float64(font.Width(text)) > 1.8*radius) {
			size, text = 0.42*radius, ""
		}
		shape := ink.Regular(centre, size, 6, 0)
		if !f.grid().Hex {
			shape = ink.Rounded(ink.Regular(centre, 1.22*size, 4, math.Pi/4), 0.25*size)
		}
		paint.Polygon(f.dst, shape, fill)
		paint.Outline(f.dst, shape, max(f.px(1.3), 0.11*size), edge)
		font.DrawCentred(f.dst, text, centre, figure)
		if certain(forecast) {
			paint.Icon(f.dst, "cross", centre, 1.1*size, figure)
		}
		if _, falls := fallFrom(forecast, landing); falls && size == radius {
			f.drawChevron(centre.Add(f.besideLine(forecast).Mul(size)), 0.3*size, false, paint.Orange)
		}
		f.avoid(centre, size, 10)
		f.discs = append(f.discs, disc{centre, 0.92 * size})
	}
}

// Stays is the chance that a target is not moved, by a miss as well, if they may be either moved or not.
func Stays(forecast *view.Forecast) (chance float64, uncertain bool) {
	if len(forecast.Line) == 0 || certain(forecast) {
		return 0, false
	}
	chance = 1
	for _, landing := range forecast.Landings {
		if landing.Cell != forecast.Line[0] || steep(forecast) != 0 && landing.Altitude != forecast.LineAltitudes[0] {
			chance -= landing.Chance
		}
	}
	return chance, chance >= slight && chance <= 1-slight
}
