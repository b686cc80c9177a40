package marquee

import (
	"strings"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// Caption draws a sentence at the foot of a room, and gives the box that it took. A short one is a line of that
// height. A long one is smaller, and then wraps upward.
func Caption(c ui.Canvas, room ui.Box, height int, caption game.Caption, sides []string) ui.Box {
	if len(caption) == 0 {
		return ui.Box{}
	}
	sentence, pad := caption.String(), height/2
	// The slack is for runs, each of which is rounded up.
	most := room.W - 2*pad - 2*len(caption)
	style := fitted(c, ui.Figure, 0.6*float64(height), 0.42*float64(height), sentence, most)
	lines, wide := c.Lines(style, sentence, most), 0
	for _, line := range lines {
		wide = max(wide, c.Width(style, line))
	}
	box := room.CutBottom(height + (len(lines)-1)*style.Height())
	box = box.Centred(wide+2*pad, box.H)
	c.Sheet(box, paint.Cream)
	column, at := box.Centred(box.W, len(lines)*style.Height()), 0
	for _, line := range lines {
		row := column.CutTop(style.Height())
		row.CutLeft((row.W - c.Width(style, line)) / 2)
		runs := game.Caption{{Text: line}}
		if i := strings.Index(sentence[at:], line); i >= 0 {
			runs, at = between(caption, at+i, at+i+len(line)), at+i+len(line)
		}
		drawRuns(c, style, row, runs, sides)
	}
	return box
}

// between cuts a caption down to some of the bytes of its sentence.
func between(caption game.Caption, from, to int) (runs game.Caption) {
	for _, run := range caption {
		length := len(run.Text)
		if start, end := max(from, 0), min(to, length); start < end {
			run.Text = run.Text[start:end]
			runs = append(runs, run)
		}
		from, to = from-length, to-length
	}
	return runs
}

func drawRuns(c ui.Canvas, style ui.Style, row ui.Box, runs game.Caption, sides []string) {
	for _, run := range runs {
		colour := paint.Ink
		if run.Side != "" {
			colour = paint.Mix(paint.Side(sides, run.Side).Color, paint.Ink, 0.22)
		}
		c.Text(style.In(colour), run.Text, row)
		row.CutLeft(c.Width(style, run.Text) - 1)
	}
}
