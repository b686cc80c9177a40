package stage

import (
	"cmp"
	"image"
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/motion"
	"knockback/rules/grid"
)

// A piece is a figure with its place on the screen.
type piece struct {
	motion.Figure
	centre, shadow ink.Pt
	radius         float64
	// outward is the angle at which a badge covers no counter in the same cell.
	outward float64
}

const topRight = -math.Pi / 4

func (c *camera) counterRadius() float64 { return max(0.43*c.zoom, 4.5*c.scale) }

// pieces lays the counters out, lowest first. Those that share a cell shrink and
// fan out, the highest at the top right.
func (v *View) pieces(eye *camera) []piece {
	if v.table == nil {
		return nil
	}
	figures := motion.Still(v.table)
	if v.timeline != nil {
		figures = v.timeline.Figures()
	}
	slices.SortStableFunc(figures, func(a, b motion.Figure) int { return cmp.Compare(layer(&a), layer(&b)) })
	sharing, placed := map[grid.Cell]float64{}, map[grid.Cell]float64{}
	for _, figure := range figures {
		if !figure.Moving {
			sharing[figure.At]++
		}
	}
	pieces := make([]piece, len(figures))
	for i, figure := range figures {
		p := piece{Figure: figure, shadow: eye.toScreen(figure.Spot), radius: eye.counterRadius(), outward: topRight}
		lift := 0.7 * p.radius * max(0, figure.Height) / (math.Abs(figure.Height) + 1.5)
		if n := sharing[figure.At]; n > 1 && !figure.Moving {
			placed[figure.At]++
			p.outward += 2 * math.Pi * placed[figure.At] / n
			p.shadow = p.shadow.Add(ink.Polar(min(1, 0.5+0.12*n)*p.radius, p.outward))
			p.radius, lift = p.radius*max(0.45, 0.92-0.08*n), lift/3
		}
		p.centre = p.shadow.Off(0, -lift)
		p.shadow = p.shadow.Off(0.06*p.radius+0.5*lift, 0.14*p.radius+0.3*lift)
		pieces[i] = p
	}
	return pieces
}

func layer(f *motion.Figure) float64 {
	switch {
	case f.Moving:
		return f.Height + 0.5
	case f.Out():
		return f.Height - 0.5
	}
	return f.Height
}

func (f *frame) drawPieces(pieces []piece) {
	pieces = slices.DeleteFunc(slices.Clone(pieces), func(p piece) bool { return !f.sees(p.centre, 3*p.radius) })
	for _, p := range pieces {
		if (f.detailed(&p) || p.Height > 0) && !f.counters[p.Name].Ghostly {
			f.counters[p.Name].Shape.Stamp(f.dst, p.shadow, p.radius, ink.Fade(pencil, 0.3*(1-p.Fade)))
		}
		f.avoid(p.centre, 1.2*p.radius, 3)
	}
	for i := range pieces {
		f.drawCounter(&pieces[i])
	}
	// Signs go over every counter, so that no neighbour hides them.
	for i := range pieces {
		if p := &pieces[i]; f.detailed(p) {
			f.drawBar(p)
			f.drawConditions(p)
			f.drawAltitude(p.centre, p.radius, p.outward, p.Altitude)
		}
	}
}

// detailed reports whether a counter is large and solid enough to carry signs.
func (f *frame) detailed(p *piece) bool { return p.Fade == 0 && p.radius >= f.px(5) }

func (f *frame) drawCounter(p *piece) {
	counter, pose := f.counters[p.Name], paint.Pose{Turn: p.Spin, Fade: p.Fade, Grow: -0.6 * p.Fade}
	if p.Out() {
		counter = counter.Greyed()
	}
	if p.Moving {
		pose.Grow += 0.05 * max(0, p.Height-float64(p.Altitude))
	}
	down := p.Is("prone") || p.Out()
	if down && !p.Moving {
		pose.Turn, pose.Squash = -1.2, 0.2
	}
	f.drawWake(p)
	f.drawRings(p, counter.Shape)
	if !down && p.Spin == 0 && f.detailed(p) {
		f.drawFacing(p.centre, p.radius, p.At, p.Facing, 1)
	}
	counter.DrawPosed(f.dst, p.centre, p.radius, pose)
}

func (f *frame) drawRings(p *piece, shape paint.Shape) {
	width := max(f.px(2.5), 0.2*p.radius)
	ring := shape.Points(p.centre, p.radius+width/2+1)
	if slices.Contains(f.Active, p.Name) {
		paint.Polygon(f.dst, shape.Points(p.centre, p.radius+2.6*width), ink.Fade(paint.Accent, 0.35))
		paint.Outline(f.dst, ring, width+f.px(2), ink.Shade(paint.Accent, -0.55))
		paint.Outline(f.dst, ring, width, paint.Accent)
	} else if p.Name == f.Selected {
		paint.Outline(f.dst, ring, width+f.px(2), pencil)
		paint.Outline(f.dst, ring, width, paint.Blue)
	}
	if p.Name != f.Target {
		return
	}
	for quarter := range 4 {
		angle := (float64(quarter) + 0.5) * math.Pi / 2
		arc := ink.Arc(p.centre, 1.2*p.radius+1.5*width, angle-0.45, angle+0.45, 6)
		paint.Polyline(f.dst, arc, width+f.px(2), paint.White)
		paint.Polyline(f.dst, arc, width, illegal)
	}
}

func (f *frame) drawFacing(centre ink.Pt, radius float64, cell grid.Cell, facing grid.Heading, opacity float64) {
	way := f.at(f.grid().Step(cell, facing)).Sub(f.at(cell)).Unit().Mul(radius)
	base, side := centre.Add(way.Mul(0.9)), way.Left().Mul(0.32)
	tick := []ink.Pt{centre.Add(way.Mul(1.42)), base.Add(side), base.Sub(side)}
	paint.Outline(f.dst, tick, f.px(1.5), ink.Fade(paint.White, 0.8*opacity))
	paint.Polygon(f.dst, tick, ink.Fade(pencil, opacity))
}

func (f *frame) drawBar(p *piece) {
	if len(p.Gauges) == 0 || f.HideBars[p.Name] || p.Moving {
		return
	}
	gauge, c := p.Gauges[0], paint.Green
	switch {
	case 4*gauge.Value <= gauge.Max:
		c = paint.Red
	case 2*gauge.Value <= gauge.Max:
		c = paint.Accent
	}
	corner := toPixel(p.centre.Off(-0.7*p.radius, 0.85*p.radius))
	size := image.Pt(int(1.4*p.radius+0.5), int(max(f.px(3), 0.17*p.radius)))
	box := image.Rectangle{Min: corner, Max: corner.Add(size)}
	paint.Rect(f.dst, box.Inset(-1), paint.Backdrop)
	paint.Gauge(f.dst, box, gauge.Value, gauge.Max, c)
}

// drawConditions sets icons round the counter's left edge.
func (f *frame) drawConditions(p *piece) {
	const most = 4
	radius, shown := max(f.px(5.5), 0.34*p.radius), 0
	orbit := p.radius + 0.35*radius
	for _, condition := range p.Conditions {
		// The altitude badge says as much.
		if shown == most || condition.Name == "flying" && p.Altitude > 0 {
			continue
		}
		angle := []float64{0, -1, 1, -2}[shown]*1.85*radius/orbit - 0.78*math.Pi
		paint.Condition(f.dst, condition.Name, p.centre.Add(ink.Polar(orbit, angle)), radius)
		shown++
	}
}

func (f *frame) drawAltitude(centre ink.Pt, radius, angle float64, altitude int) {
	if altitude == 0 {
		return
	}
	text, font := "▲ "+f.table.Unit.Length(altitude), paint.Bold(max(f.px(10), 0.48*radius))
	half, way := paint.P(font.Width(text)+font.Height()/2, font.Height()+1).Mul(0.5), ink.Polar(1, angle)
	box := boxAround(centre.Off(way.X*(0.9*radius+half.X), way.Y*(radius+half.Y)), half)
	// The coordinates and the view's edge would cut it off.
	if box.Min.Y <= f.lettering().Y+int(f.px(gutter)) {
		box = boxAround(centre.Off(way.X*(radius+half.X), 0.5*radius), half)
	}
	if box.Max.X >= f.eye.rect.Max.X && f.sees(centre, 0) {
		box = box.Sub(image.Pt(box.Min.X+box.Max.X-2*int(centre.X), 0))
	}
	paint.RoundRect(f.dst, box.Inset(-1), 2*radius, paint.White)
	paint.RoundRect(f.dst, box, 2*radius, ink.RGB(0x14345f))
	font.DrawCentred(f.dst, text, paint.Middle(box), paint.White)
	f.busy = append(f.busy, obstacle{box, 3})
}
