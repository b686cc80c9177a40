package preview

import (
	"image"
	"image/color"
	"strings"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/easel"
	"knockback/render/internal/stage/place"
	"knockback/rules/view"
)

// A phrase is a label's text in one style.
type phrase struct {
	text  string
	font  paint.Font
	color color.NRGBA
}

// DrawLabels draws those of the ruler and the preview, off the Clutter, and gives the pixels that they cover.
func DrawLabels(e *easel.Easel) (covered []image.Rectangle) {
	label := func(anchor ink.Pt, edge color.NRGBA, phrases ...phrase) {
		covered = append(covered, drawLabel(e, anchor, labelGap(e), edge, phrases...))
	}
	heading, note := paint.Bold(e.Lettered(12.5)), paint.Medium(e.Lettered(11.5))
	if e.Ruler != nil {
		label(e.At(e.Ruler.To), paint.Ink,
			phrase{e.Ruler.Heading, heading, paint.Ink}, phrase{strings.Join(e.Ruler.Notes, "\n"), note, paint.Slate})
	}
	preview := e.Preview
	if preview == nil {
		return covered
	}
	anchor := labelAnchor(e)
	e.Avoid(anchor, 0.8*labelGap(e), 20)
	title := phrase{preview.Title, heading, paint.Ink}
	switch {
	case e.Carded:
	case preview.Refusal != "":
		label(anchor, paint.Crimson, title, phrase{preview.Refusal, heading, paint.DeepRed})
	default:
		var chance string
		if forecast := preview.Forecast; forecast != nil && forecast.Needs != "" {
			chance = view.Percent(forecast.Hit) + " · " + forecast.Needs
		}
		label(anchor, paint.Ink, title, phrase{chance, heading, paint.DeepViolet},
			phrase{strings.Join(preview.Notes, "\n"), note, paint.Slate})
	}
	return covered
}

func labelGap(e *easel.Easel) float64 { return e.Inch(0.75, 20) }

func drawLabel(e *easel.Easel, anchor ink.Pt, gap float64, edge color.NRGBA, phrases ...phrase) image.Rectangle {
	within := e.Room.Inset(int(e.Px(4)))
	pad := image.Pt(int(e.Lettered(9)), int(e.Lettered(6)))
	var lines []phrase
	var size image.Point
	for _, p := range phrases {
		if p.text == "" {
			continue
		}
		for _, line := range p.font.Wrap(p.text, min(int(e.Lettered(290)), within.Dx()-2*pad.X)) {
			lines = append(lines, phrase{line, p.font, p.color})
			size = image.Pt(max(size.X, p.font.Width(line)), size.Y+p.font.Height())
		}
	}
	if len(lines) == 0 {
		return image.Rectangle{}
	}
	box, _ := e.Clutter.Find(size.Add(pad.Mul(2)), anchor, gap, within)
	e.Clutter = e.Clutter.With(place.Never, box.Inset(-pad.Y))
	paint.Sheet(e.Dst, box, e.Px(7), int(e.Px(2)), int(e.Px(3)), edge, paint.Cream)
	at := box.Min.Add(pad)
	for _, line := range lines {
		line.font.Draw(e.Dst, line.text, at.X, at.Y, line.color)
		at.Y += line.font.Height()
	}
	return box.Inset(-int(e.Px(2)))
}

func labelAnchor(e *easel.Easel) ink.Pt {
	route := e.Route()
	switch {
	case e.Pointed() != nil:
		return e.At(*e.Pointed())
	case e.Preview.Forecast != nil:
		return e.At(e.Preview.Forecast.To)
	case route != nil:
		return e.At(route.Cells[len(route.Cells)-1])
	}
	if who, ok := e.Table.Character(e.Preview.Who); ok {
		return e.At(who.At)
	}
	return paint.Middle(e.Rect)
}
