package start

import (
	"image/color"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

const mastheadHeight = 84

func drawMasthead(c ui.Canvas, box ui.Box) {
	tagline, line := ui.Body.Sized(14).In(paint.Dim), "A battle mat for superhero games, with walls that break."
	words := box.CutLeft(c.Width(tagline, line))
	c.Text(ui.Display.Sized(48), "Knockback", words.CutTop(60))
	c.Text(tagline, line, words)
	drawEmblem(c, box)
}

// drawEmblem draws a counter going through a brick wall.
func drawEmblem(c ui.Canvas, box ui.Box) {
	brick := color.NRGBA{R: 0xc2, G: 0x5b, B: 0x3c, A: 0xff}
	at := func(x, y, w, h int) ui.Box { return ui.Box{X: box.X + x, Y: box.Y + y, W: w, H: h} }
	for _, streak := range []ui.Box{at(34, 32, 56, 3), at(16, 41, 70, 3), at(40, 50, 50, 3)} {
		c.Fill(streak, 1.5, paint.Accent)
	}
	for _, piece := range []ui.Box{
		at(58, 0, 14, 11), at(58, 13, 14, 11), at(58, 61, 14, 11), at(58, 74, 14, 10),
		at(86, 12, 9, 7), at(110, 6, 6, 5), at(132, 18, 5, 4), at(90, 66, 8, 7), at(116, 72, 6, 5), at(138, 60, 4, 4),
	} {
		c.Fill(piece, 1.5, brick)
	}
	c.Counter(paint.Side([]string{"heroes"}, "heroes"), at(94, 22, 40, 40), 19)
}
