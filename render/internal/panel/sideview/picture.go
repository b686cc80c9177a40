package sideview

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"knockback/game"
	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/odds"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/grid"
	"knockback/rules/view"
)

var (
	sky   = ink.RGB(0xe3f0f7)
	room  = ink.RGB(0xf1e2c2)
	earth = ink.RGB(0x6b7088)

	axisStyle   = ui.Label.Sized(9.5).In(paint.Slate).Right()
	chanceStyle = ui.Strong.Sized(9.5).In(paint.DeepViolet).Centred()
)

// A picture is a story laid out in a box.
type picture struct {
	ui.Canvas
	*story
	box ui.Box
	// across is the width of a column, and up the height of one altitude.
	across, up float64
	// taken are the boxes that words must keep off.
	taken []ui.Box
}

// pictureHeight grows with the story's, so that a tower's storeys can be told apart.
func (s *story) pictureHeight() int { return min(max(16*s.top, shortestPicture), tallestPicture) }

func layOut(c ui.Canvas, s *story, box ui.Box) *picture {
	return &picture{
		Canvas: c, story: s, box: box,
		across: float64(box.W) / float64(len(s.cut.cells)), up: float64(box.H) / (float64(s.top) + 0.6),
	}
}

func (p *picture) x(column float64) int   { return p.box.X + int(math.Round((column+0.5)*p.across)) }
func (p *picture) y(altitude float64) int { return p.box.Bottom() - int(math.Round(altitude*p.up)) }

// middle is that of someone at a point, who stands on their altitude.
func (p *picture) middle(at point) image.Point {
	return image.Pt(p.x(at.column), p.y(at.altitude)-max(int(p.up/2), int(p.radius())+1))
}

func (p *picture) radius() float64 { return min(max(min(p.across, p.up)/2, 6.5), 9) }

func (p *picture) span(from, to, low, high float64) ui.Box {
	return ui.Box{X: p.x(from), Y: p.y(high), W: p.x(to) - p.x(from), H: p.y(low) - p.y(high)}.Overlap(p.box)
}

// drawAxis names the storeys and the height of the action, leaving out any that would collide.
func (p *picture) drawAxis(axis ui.Box, unit view.Unit, storeys []game.Storey) {
	var written []ui.Box
	write := func(altitude int, name string) {
		box := ui.Box{X: axis.X, Y: p.y(float64(altitude)) - 7, W: axis.W, H: 12}
		if box.Y >= axis.Y-3 && !slices.ContainsFunc(written, box.Meets) {
			written = append(written, box)
			p.Text(p.Shrunk(axisStyle, name+unit.Length(altitude), box.W), name+unit.Length(altitude), box)
		}
	}
	write(0, "")
	for _, storey := range storeys {
		write(storey.Altitude, storey.Name+" ")
	}
	for _, place := range slices.Concat(p.shot, p.route, p.way[max(len(p.way)-1, 0):]) {
		write(place.Altitude, "")
	}
}

// drawBuilding draws rooms, then walls, then floors.
func (p *picture) drawBuilding(m *view.Map) {
	for _, piece := range p.pieces {
		if section := piece.in(m); section.Floor && !section.Gone {
			p.Fill(p.span(piece.column-0.5, piece.column+0.5, 0, float64(section.Base)), 0, room)
		}
	}
	for _, floors := range []bool{false, true} {
		for _, piece := range p.pieces {
			if section := piece.in(m); section.Floor == floors && !section.Gone && !section.Broken {
				p.drawSection(section, piece)
			}
		}
	}
	p.Fill(ui.Box{X: p.box.X, Y: p.box.Bottom(), W: p.box.W, H: 4}, 0, earth)
}

func (p *picture) drawSection(section view.Section, at piece) {
	base, top := float64(section.Base), float64(cmp.Or(section.Height, 1000)+section.Base)
	box := p.span(at.column-0.5, at.column+0.5, base, top)
	switch {
	case section.Floor:
		box = ui.Box{X: p.x(at.column - 0.5), Y: p.y(base) - 1, W: p.x(at.column+0.5) - p.x(at.column-0.5), H: 5}
	case !section.Block:
		box.X, box.W = p.x(at.column)-3, 6
	}
	if box.Empty() || box.Y < p.box.Y || section.Open {
		return
	}
	colour := mat.Color(section)
	if section.Kind == "window" {
		colour = paint.Blue
	}
	atRisk := slices.ContainsFunc(p.forecast.Walls, func(risk view.Risk) bool { return risk.Section == at.index })
	p.Fill(box, 0, paint.Ink)
	if section.Floor && !atRisk {
		p.Fill(box.Inset(0, 1), 0, colour)
	} else if p.Fill(box.Inset(1, 1), 0, colour); atRisk {
		p.drawHazard(box.Inset(1, 1))
	}
}

// drawHazard stripes a section that may be hit, as the map does.
func (p *picture) drawHazard(box ui.Box) {
	p.Fill(box, 0, paint.Accent)
	cut := box.CutTop
	if box.W > box.H {
		cut = box.CutLeft
	}
	for !box.Empty() {
		cut(4)
		p.Fill(cut(3), 0, paint.Ink)
	}
}

func (p *picture) line(places []grid.Place) []image.Point {
	points := make([]image.Point, len(places))
	for i, place := range places {
		points[i] = p.middle(p.cut.at(place))
	}
	return slices.Compact(points)
}

func (p *picture) dashed(width float64, colour color.Color, points []image.Point) {
	if p.Image == nil || len(points) < 2 {
		return
	}
	scaled := make([]paint.Pt, len(points))
	for i, at := range points {
		scaled[i] = paint.P(at.X, at.Y).Mul(p.Scale)
	}
	paint.Dashed(p.Image, scaled, width*p.Scale, 2.2*width*p.Scale, colour)
}

func (p *picture) arrow(width float64, colour color.Color, points []image.Point) {
	if len(points) < 2 {
		return
	}
	p.Stroke(width, colour, points...)
	tip, from := points[len(points)-1], points[len(points)-2]
	way := paint.P(tip.X-from.X, tip.Y-from.Y).Unit().Mul(4)
	forward, side := image.Pt(int(way.X), int(way.Y)), image.Pt(int(way.Y), int(-way.X))
	p.Shape(colour, tip.Add(forward), tip.Sub(forward).Add(side), tip.Sub(forward).Sub(side))
}

// drawLines draws the attack, the move, and the knockback with its landings and falls.
func (p *picture) drawLines() {
	for _, cell := range p.cut.cells {
		if at := p.cut.at(grid.Place{Cell: cell, Altitude: p.forecast.AreaAltitude}); slices.Contains(p.forecast.Area, cell) {
			p.Fill(p.span(at.column-0.5, at.column+0.5, at.altitude, at.altitude+1), 0, paint.Fade(paint.Orange, 0.55))
		}
	}
	p.dashed(1.8, paint.Crimson, p.line(p.shot))
	p.arrow(2.2, paint.DeepGreen, p.line(p.route))
	likeliest := 0.0
	for _, fall := range p.forecast.Falls {
		likeliest = max(likeliest, chanceOf(&p.forecast, fall.From))
	}
	for _, fall := range p.forecast.Falls {
		drop := p.line([]grid.Place{fall.From, fall.Hits[len(fall.Hits)-1]})
		if chanceOf(&p.forecast, fall.From) == likeliest {
			p.arrow(2.2, paint.Violet, drop)
		} else {
			p.dashed(1, paint.Violet, drop)
		}
	}
	if len(p.forecast.Landings) == 0 {
		p.arrow(2.2, paint.Violet, p.line(p.way))
	} else {
		p.Stroke(2.2, paint.Violet, p.line(p.way)...)
	}
	for _, landing := range p.forecast.Landings {
		dot := p.around(p.cut.at(grid.Place{Cell: landing.Cell, Altitude: landing.Altitude}), 3)
		p.Fill(dot.Inset(-1, -1), 4, paint.Violet)
		p.Fill(dot.Inset(1, 1), 2, paint.White)
		p.taken = append(p.taken, dot)
	}
}

func (p *picture) around(at point, radius int) ui.Box {
	middle := p.middle(at)
	return ui.Box{X: middle.X - radius, Y: middle.Y - radius, W: 2 * radius, H: 2 * radius}
}

// An end is where a body may come to rest, with its chance in words.
type end struct {
	grid.Place
	words string
}

// ends are worded as on the map: staying put, which a miss adds to, and then the other landings, the likeliest first.
func (s *story) ends() (ends []end) {
	if s.forecast.Hit == 0 || len(s.way) == 0 {
		return nil
	}
	if chance, uncertain := odds.Stays(&s.forecast); uncertain {
		ends = []end{{s.way[0], "stays " + view.Percent(chance)}}
	}
	landings := slices.Clone(s.forecast.Landings)
	slices.SortStableFunc(landings, func(a, b view.Landing) int { return cmp.Compare(b.Chance, a.Chance) })
	for _, landing := range landings {
		if at := (grid.Place{Cell: landing.Cell, Altitude: landing.Altitude}); at != s.way[0] && landing.Chance < 1 {
			ends = append(ends, end{at, view.Percent(landing.Chance)})
		}
	}
	return ends
}

// drawChances writes each end's beside it, wherever there is room.
func (p *picture) drawChances() {
	upright := !slices.ContainsFunc(p.way, func(place grid.Place) bool { return place.Cell != p.way[0].Cell })
	for _, end := range p.ends() {
		dot := p.around(p.cut.at(end.Place), 0)
		box := ui.Box{X: dot.X, Y: dot.Y - 5, W: p.Width(chanceStyle, end.words) + 2, H: 11}
		places := []ui.Box{box.Moved(-box.W/2, -11), box.Moved(-box.W/2, -17), box.Moved(-box.W/2, 11)}
		if upright {
			places = []ui.Box{box.Moved(11, 0), box.Moved(-box.W-11, 0)}
		}
		free := func(b ui.Box) bool { return b.Overlap(p.box) == b && !slices.ContainsFunc(p.taken, b.Meets) }
		if i := slices.IndexFunc(places, free); i >= 0 {
			p.taken = append(p.taken, places[i].Inset(-1, -1))
			p.Fill(places[i], 3, paint.Fade(paint.White, 0.85))
			p.Text(chanceStyle, end.words, places[i])
		}
	}
}

// drawPeople draws the cast, and whoever else the cut goes through. A large body is a slab behind its counter.
func (p *picture) drawPeople(table *view.Table, counters map[string]paint.Counter, bodies Stage) {
	for _, who := range table.Characters {
		spot, altitude, shown := bodies.Body(who.Name)
		column, off := p.cut.columnOf(spot)
		from, to := column, column
		for i, cell := range p.cut.cells {
			if slices.Contains(who.Cells, cell) && spot == p.cut.grid.Centre(who.At) {
				from, to, off = min(from, float64(i)), max(to, float64(i)), 0
			}
		}
		box := p.around(point{column, altitude}, int(p.radius()))
		if !shown || box.Y < p.box.Y-4 || (off > 0.3 || who.Aboard != "") && !slices.Contains(p.cast, who.Name) {
			continue
		}
		if body := p.span(from-0.45, to+0.45, altitude, altitude+float64(max(who.Tall, 1))); who.Tall > 1 || to > from {
			p.Fill(body, 4, paint.Fade(counters[who.Name].Color, 0.45))
		}
		widget.Counter(p.Canvas, counters[who.Name], box, p.radius())
		p.taken = append(p.taken, box)
	}
}
