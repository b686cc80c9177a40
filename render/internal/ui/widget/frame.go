package widget

import (
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// FrameMargin is the least room to leave above and below a Frame, whose title juts out.
const FrameMargin = 18

const titleJut, titleEnds, titlePadding = 12, 20, 6

var titleStyle = ui.Shout.Sized(19).In(paint.Ink)

func titleLines(c ui.Canvas, title string, width int) []string {
	return c.Lines(titleStyle, title, width-2*titleEnds-24)
}

// FrameHead is what a title takes of a frame that is so wide.
func FrameHead(c ui.Canvas, title string, width int) int {
	return len(titleLines(c, title, width))*titleStyle.Height() + 2*titlePadding - titleJut + 14
}

// Frame draws the sheet of a dialog, with its title on a plate, and gives the room that is left in it.
func Frame(c ui.Canvas, box ui.Box, title string) ui.Box {
	c.Sheet(box, paint.Panel)
	c.Add(ui.Zone{Box: box, Click: func() {}})
	lines := titleLines(c, title, box.W)
	plate := ui.Box{X: box.X + 12, Y: box.Y - titleJut, H: len(lines)*titleStyle.Height() + 2*titlePadding}
	for _, line := range lines {
		plate.W = max(plate.W, c.Width(titleStyle, line)+2*titleEnds)
	}
	c.Slab(plate, paint.Accent)
	words := plate.Inset(titleEnds-2, titlePadding)
	for _, line := range lines {
		c.Text(titleStyle, line, words.CutTop(titleStyle.Height()))
	}
	box.CutTop(FrameHead(c, title, box.W))
	return box
}
