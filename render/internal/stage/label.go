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

// ofPanel is the weight of what must not be covered if there is any other way.
const ofPanel = 1000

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

// A phrase is a label's text in one style.
type phrase struct {
	text  string
	font  paint.Font
	color color.NRGBA
}

func (f *frame) drawLabel(anchor ink.Pt, gap float64, edge color.NRGBA, phrases ...phrase) {
	within := f.eye.room().Inset(int(f.px(4)))
	pad := image.Pt(int(f.lettered(9)), int(f.lettered(6)))
	var lines []phrase
	var size image.Point
	for _, p := range phrases {
		if p.text == "" {
			continue
		}
		for _, line := range p.font.Wrap(p.text, min(int(f.lettered(290)), within.Dx()-2*pad.X)) {
			lines = append(lines, phrase{line, p.font, p.color})
			size = image.Pt(max(size.X, p.font.Width(line)), size.Y+p.font.Height())
		}
	}
	if len(lines) == 0 {
		return
	}
	box := place(size.Add(pad.Mul(2)), anchor, gap, within, f.busy)
	f.busy, f.covered = append(f.busy, obstacle{box.Inset(-pad.Y), ofPanel}), append(f.covered, box.Inset(-int(f.px(2))))
	paint.Sheet(f.dst, box, f.px(7), int(f.px(2)), int(f.px(3)), edge, paint.Cream)
	at := box.Min.Add(pad)
	for _, line := range lines {
		line.font.Draw(f.dst, line.text, at.X, at.Y, line.color)
		at.Y += line.font.Height()
	}
}

func (f *frame) drawLabels() {
	heading, note, gap := paint.Bold(f.lettered(12.5)), paint.Medium(f.lettered(11.5)), f.inch(0.75, 20)
	if f.Ruler != nil {
		f.drawLabel(f.at(f.Ruler.To), gap, paint.Ink,
			phrase{f.Ruler.Heading, heading, paint.Ink}, phrase{strings.Join(f.Ruler.Notes, "\n"), note, paint.Slate})
	}
	preview := f.Preview
	if preview == nil {
		return
	}
	anchor := f.labelAnchor()
	f.avoid(anchor, 0.8*gap, 20)
	title := phrase{preview.Title, heading, paint.Ink}
	switch {
	case f.Carded:
	case preview.Refusal != "":
		f.drawLabel(anchor, gap, paint.Crimson, title, phrase{preview.Refusal, heading, paint.DeepRed})
	default:
		var chance string
		if forecast := preview.Forecast; forecast != nil && forecast.Needs != "" {
			chance = view.Percent(forecast.Hit) + " · " + forecast.Needs
		}
		f.drawLabel(anchor, gap, paint.Ink, title, phrase{chance, heading, paint.DeepViolet},
			phrase{strings.Join(preview.Notes, "\n"), note, paint.Slate})
	}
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

// place finds room inside within for a box of that size: at least gap from the
// anchor, near it, and over as little as may be.
func place(size image.Point, anchor ink.Pt, gap float64, within image.Rectangle, busy []obstacle) image.Rectangle {
	var best image.Rectangle
	least, half := math.Inf(1), fromPixel(size).Mul(0.5)
	// A tall card has a tail, and may stand further off than a label.
	for ring := range max(5, min(9, int(1.5*float64(size.Y)/gap))) {
		for i, way := range waysRound {
			centre := anchor.Add(way.Unit().Mul(gap*(1+0.8*float64(ring)))).Off(way.X*half.X, way.Y*half.Y)
			corner := toPixel(centre.Sub(half))
			corner.X = max(within.Min.X, min(corner.X, within.Max.X-size.X))
			corner.Y = max(within.Min.Y, min(corner.Y, within.Max.Y-size.Y))
			box := image.Rectangle{Min: corner, Max: corner.Add(size)}
			cost := gap * gap * (0.25*float64(ring) + 0.01*float64(i))
			for k := 0; k < len(busy) && cost < least; k++ {
				covered := box.Intersect(busy[k].box)
				cost += busy[k].weight * float64(covered.Dx()*covered.Dy())
			}
			if cost < least {
				best, least = box, cost
			}
		}
	}
	return best
}

// waysRound are the corners of an anchor, then its sides, and then the ways between them.
var waysRound = ink.Pts(
	1, -1, -1, -1, 1, 1, -1, 1, 0, -1, 0, 1, 1, 0, -1, 0,
	1, -0.5, -1, -0.5, 1, 0.5, -1, 0.5, 0.5, -1, -0.5, -1, 0.5, 1, -0.5, 1,
)
