package preview

import (
	"math"
	"slices"
	"strings"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/easel"
	"knockback/render/internal/stage/odds"
	"knockback/render/internal/stage/place"
	"knockback/rules/view"
)

func drawKnockback(e *easel.Easel, forecast *view.Forecast, width float64) {
	line := e.Path(forecast.Line)
	if odds.Steep(forecast) != 0 {
		drawSteep(e, forecast, width)
		return
	}
	if len(line) < 2 {
		return
	}
	// The arrow stands clear of the last landing.
	end, head := line[len(line)-1], 3.6*width
	way := end.Sub(line[0]).Unit()
	base := end.Add(way.Mul(e.LandingRadius() + width))
	line = append(line, base)
	paint.Polyline(e.Dst, line, width+e.Px(3.2), paint.Cream)
	paint.Polyline(e.Dst, line, width, paint.Violet)
	e.Arrowhead(end, base.Add(way.Mul(head)), head, paint.Violet, paint.Cream)
	e.AvoidLine(line, 10)
}

// SteepCentre is the target of a steep knockback, as they are drawn.
func SteepCentre(e *easel.Easel, forecast *view.Forecast) place.Disc {
	if p, ok := e.Piece(e.Target); ok && p.Covers(forecast.Line[0]) {
		return place.Disc{Centre: p.Centre, Radius: 1.55*p.Radius + e.Px(3)}
	}
	return place.Disc{Centre: e.At(forecast.Line[0]), Radius: 0.75 * e.Zoom}
}

// drawSteep rings the target with arrows: inward for a blow that drives them down, and outward for one that lifts them.
func drawSteep(e *easel.Easel, forecast *view.Forecast, width float64) {
	d, head := SteepCentre(e, forecast), 2.8*width
	paint.Ring(e.Dst, d.Centre, d.Radius, 0.7*width+e.Px(3), paint.Cream)
	paint.Ring(e.Dst, d.Centre, d.Radius, 0.7*width, paint.Violet)
	for quarter := range 4 {
		way := ink.Polar(1, (float64(quarter)+0.5)*math.Pi/2)
		from, to := d.Centre.Add(way.Mul(d.Radius+0.6*head)), d.Centre.Add(way.Mul(d.Radius-0.4*head))
		if odds.Steep(forecast) > 0 {
			from, to = to, from.Add(way.Mul(0.25*head))
		}
		e.Arrowhead(from, to, head, paint.Violet, paint.Cream)
	}
	e.Avoid(d.Centre, d.Radius, 30)
}

// drawLandings marks where the target may end up, the likeliest filled in.
func drawLandings(e *easel.Easel, forecast *view.Forecast) {
	landings := slices.DeleteFunc(slices.Clone(forecast.Landings), func(l view.Landing) bool {
		return len(forecast.Line) > 0 && l.Cell == forecast.Line[0] || l.Chance <= 0
	})
	likeliest, radius := 0.0, e.LandingRadius()
	for _, landing := range landings {
		likeliest = max(likeliest, landing.Chance)
	}
	font := paint.Black(max(e.Px(8.5), 0.62*radius))
	for _, landing := range landings {
		centre, size, text := e.At(landing.Cell), radius, odds.LandingText(forecast, landing)
		fill, edge, figure := paint.Cream, paint.Violet, paint.DeepViolet
		if landing.Chance > likeliest-odds.Slight {
			fill, edge, figure = paint.Violet, paint.Ink, paint.Cream
		}
		if float64(font.Width(text)) > 1.8*radius {
			text = strings.TrimSuffix(text, "%")
		}
		if !odds.Certain(forecast) && (text == "" || float64(font.Width(text)) > 1.8*radius) {
			size, text = 0.42*radius, ""
		}
		shape := ink.Regular(centre, size, 6, 0)
		if !e.Grid().Hex {
			shape = ink.Rounded(ink.Regular(centre, 1.22*size, 4, math.Pi/4), 0.25*size)
		}
		paint.Polygon(e.Dst, shape, fill)
		paint.Outline(e.Dst, shape, max(e.Px(1.3), 0.11*size), edge)
		font.DrawCentred(e.Dst, text, centre, figure)
		if odds.Certain(forecast) {
			paint.Icon(e.Dst, "cross", centre, 1.1*size, figure)
		}
		if _, falls := odds.FallFrom(forecast, landing); falls && size == radius {
			e.Chevron(centre.Add(besideLine(e, forecast).Mul(size)), 0.3*size, false, paint.Orange)
		}
		e.Avoid(centre, size, 10)
		e.Reserve(centre, 0.92*size)
	}
}

// besideLine is the way from a knockback's line to the side of it that is lower on the screen.
func besideLine(e *easel.Easel, forecast *view.Forecast) ink.Pt {
	if len(forecast.Line) < 2 {
		return ink.P(0, 1)
	}
	aside := e.At(forecast.Line[len(forecast.Line)-1]).Sub(e.At(forecast.Line[0])).Unit().Left()
	return aside.Mul(math.Copysign(1, aside.Y))
}
