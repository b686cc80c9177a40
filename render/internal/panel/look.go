package panel

import (
	"image/color"
	"sort"
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// DrawName shouts a name. One that is too long for that gets two small lines.
func DrawName(c ui.Canvas, style ui.Style, name string, box ui.Box) {
	capitals := strings.ToUpper(name)
	if c.Width(c.Shrunk(style, capitals, box.W), capitals) <= box.W {
		c.Shouted(style, name, box)
		return
	}
	c.Name(style.Weight(paint.Bold), name, box)
}

// SmallName is the style of a name that takes several lines, each SmallLine high.
var SmallName = ui.Strong.Sized(9)

// SmallLine is the height of a line of SmallName.
const SmallLine = 12

// WidthFor is the least width at which some words take no more than so many lines of SmallName.
func WidthFor(c ui.Canvas, words string, lines int) int {
	return sort.Search(c.Width(SmallName, words), func(width int) bool {
		return len(c.Lines(SmallName, words, width)) <= lines
	})
}

// DrawTitle writes a preview's title, as in "Ram → Post · Cannon". It leaves the names to the map if they do not fit.
func DrawTitle(c ui.Canvas, style ui.Style, title string, box ui.Box) {
	if len(c.Lines(SmallName, title, box.W)) > max(box.H/SmallLine, 1) {
		_, title, _ = strings.Cut(title, " · ")
	}
	c.Block(style, title, box)
}

// Medallion draws a counter in a cream ring, to stand out from a ground of its own colour.
func Medallion(c ui.Canvas, counter paint.Counter, box ui.Box) {
	if !c.Shows(box) {
		return
	}
	radius, centre := float64(min(box.W, box.H))/2-1, paint.Middle(c.Pixels(box))
	counter.Shape.Stamp(c.Image, centre, radius*c.Scale, paint.Ink)
	counter.Shape.Stamp(c.Image, centre, (radius-1.5)*c.Scale, paint.Cream)
	widget.Counter(c, counter, box, radius-4)
}

// Masthead colours the head of a sheet, with a printer's dots that grow towards the right.
func Masthead(c ui.Canvas, head ui.Box, colour color.NRGBA) {
	const pitch = 6
	if !c.Shows(head) {
		return
	}
	inside := head.Inset(ui.InkWidth, ui.InkWidth)
	c.Fill(inside, ui.SheetRadius-ui.InkWidth, colour)
	c.Fill(new(inside).CutBottom(ui.SheetRadius), 0, colour)
	c.Fill(new(head).CutBottom(ui.InkWidth), 0, paint.Ink)
	dots, shade := c.Clipped(inside.Inset(1, 0)), paint.Mix(colour, paint.Ink, 0.28)
	from := inside.X + inside.W/2
	for row, y := 0, inside.Y+pitch/2; y < inside.Bottom(); row, y = row+1, y+pitch-1 {
		for x := from + row%2*pitch/2; x < inside.Right(); x += pitch {
			radius := 0.4 + 1.8*float64(x-from)/float64(inside.Right()-from)
			paint.Circle(dots.Image, paint.P(x, y).Mul(c.Scale), radius*c.Scale, shade)
		}
	}
}
