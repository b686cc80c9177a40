package stage

import (
	"image"
	"image/color"
	"math"
	"strings"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/rules/view"
)

// An obstacle is something that a label would rather not cover, and how much so.
type obstacle struct {
	box    image.Rectangle
	weight float64
}

func (f *frame) avoid(centre ink.Pt, radius, weight float64) {
	if f.sees(centre, radius) {
		f.busy = append(f.busy, obstacle{boxAround(centre, ink.P(radius, radius)), weight})
	}
}

func boxAround(centre, half ink.Pt) image.Rectangle {
	return image.Rectangle{Min: toPixel(centre.Sub(half)), Max: toPixel(centre.Add(half))}
}

func (f *frame) avoidLine(points []ink.Pt, weight float64) {
	radius := f.px(8)
	for i := 1; i < len(points); i++ {
		length := points[i].Sub(points[i-1]).Len()
		for along := 0.0; along <= length && length > 0; along += 2 * radius {
			f.avoid(points[i-1].Lerp(points[i], along/length), radius, weight)
		}
	}
}

// place finds room inside within for a box of that size: at least gap from the
// anchor, near it, and over as little as may be.
func place(size image.Point, anchor ink.Pt, gap float64, within image.Rectangle, busy []obstacle) image.Rectangle {
	var best image.Rectangle
	least, half := math.Inf(1), fromPixel(size).Mul(0.5)
	for ring := range 5 {
		for i, way := range ink.Pts(1, -1, -1, -1, 1, 1, -1, 1, 0, -1, 0, 1, 1, 0, -1, 0) {
			centre := anchor.Add(way.Unit().Mul(gap*(1+0.8*float64(ring)))).Off(way.X*half.X, way.Y*half.Y)
			corner := toPixel(centre.Sub(half))
			corner.X = max(within.Min.X, min(corner.X, within.Max.X-size.X))
			corner.Y = max(within.Min.Y, min(corner.Y, within.Max.Y-size.Y))
			box := image.Rectangle{Min: corner, Max: corner.Add(size)}
			cost := gap * gap * (0.25*float64(ring) + 0.01*float64(i))
			for _, o := range busy {
				covered := box.Intersect(o.box)
				cost += o.weight * float64(covered.Dx()*covered.Dy())
			}
			if cost < least {
				best, least = box, cost
			}
		}
	}
	return best
}

// A phrase is a label's text in one style.
type phrase struct {
	text  string
	font  paint.Font
	color color.NRGBA
}

func (f *frame) drawLabel(anchor ink.Pt, gap float64, back, edge color.NRGBA, phrases ...phrase) {
	within := f.eye.room().Inset(int(f.px(4)))
	within.Min = within.Min.Add(image.Pt(int(f.px(gutter)), int(f.px(gutter))))
	pad := image.Pt(int(f.px(9)), int(f.px(5)))
	var lines []phrase
	var size image.Point
	for _, p := range phrases {
		if p.text == "" {
			continue
		}
		for _, line := range p.font.Wrap(p.text, min(int(f.px(290)), within.Dx()-2*pad.X)) {
			lines = append(lines, phrase{line, p.font, p.color})
			size = image.Pt(max(size.X, p.font.Width(line)), size.Y+p.font.Height())
		}
	}
	if len(lines) == 0 {
		return
	}
	box := place(size.Add(pad.Mul(2)), anchor, gap, within, f.busy)
	f.busy = append(f.busy, obstacle{box.Inset(-pad.Y), 50})
	paint.RoundRect(f.dst, box.Add(image.Pt(0, int(f.px(2)))).Inset(-1), f.px(8), ink.Fade(pencil, 0.22))
	paint.RoundRect(f.dst, box, f.px(7), ink.Fade(back, 0.95))
	paint.RoundRectOutline(f.dst, box, f.px(7), f.px(1.5), edge)
	at := box.Min.Add(pad)
	for _, line := range lines {
		line.font.Draw(f.dst, line.text, at.X, at.Y, line.color)
		at.Y += line.font.Height()
	}
}

func (f *frame) drawLabels() {
	heading, note, gap := paint.Bold(f.px(13.5)), paint.Regular(f.px(12.5)), f.inch(0.75, 20)
	if f.Ruler != nil {
		f.drawLabel(f.at(f.Ruler.To), gap, paint.Backdrop, paint.Border,
			phrase{f.Ruler.Heading, heading, paint.Text}, phrase{strings.Join(f.Ruler.Notes, "\n"), note, paint.Dim})
	}
	preview := f.Preview
	if preview == nil {
		return
	}
	anchor := f.labelAnchor()
	f.avoid(anchor, 0.8*gap, 20)
	if preview.Forecast != nil {
		f.drawRisks(preview.Forecast.Walls)
	}
	if f.Carded {
		return
	}
	title := phrase{preview.Title, heading, paint.Text}
	if preview.Refusal != "" {
		f.drawLabel(anchor, gap, paint.Backdrop, illegal, title,
			phrase{preview.Refusal, paint.Medium(f.px(13)), paint.Red})
		return
	}
	var chance string
	if forecast := preview.Forecast; forecast != nil && forecast.Needs != "" {
		chance = view.Percent(forecast.Hit) + " · " + forecast.Needs
	}
	f.drawLabel(anchor, gap, paint.Backdrop, paint.Border,
		title, phrase{chance, heading, paint.Accent}, phrase{strings.Join(preview.Notes, "\n"), note, paint.Dim})
}

func (f *frame) labelAnchor() ink.Pt {
	route := f.route()
	switch {
	case f.pointedCell() != nil:
		return f.at(*f.pointedCell())
	case f.Preview.Forecast != nil:
		return f.at(f.Preview.Forecast.To)
	case route != nil:
		return f.at(route.Cells[len(route.Cells)-1])
	}
	if who, ok := f.table.Character(f.Preview.Who); ok {
		return f.at(who.At)
	}
	return paint.Middle(f.eye.rect)
}

// drawRisks names the first few walls in the way, each once.
func (f *frame) drawRisks(risks []view.Risk) {
	const most = 2
	named := map[string]bool{}
	for _, risk := range risks {
		if risk.Section < 0 || risk.Section >= len(f.table.Map.Sections) {
			continue
		}
		s := f.table.Map.Sections[risk.Section]
		at := f.eye.toScreen(middle(f.grid(), s))
		if named[s.Wall] || len(named) == most || risk.Hit < 0.005 || !f.sees(at, 0) {
			continue
		}
		named[s.Wall] = true
		odds := "hit " + view.Percent(risk.Hit)
		if risk.Broken > 0 {
			odds += " · broken " + view.Percent(risk.Broken)
		}
		f.drawLabel(at, f.inch(0.55, 12), ink.Shade(knockback, -0.5), knockback,
			phrase{s.Summary, paint.Bold(f.px(11.5)), paint.White},
			phrase{odds, paint.Regular(f.px(11.5)), ink.Shade(paint.Purple, 0.5)})
	}
}
