package widget

import (
	"image/color"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// Plate shouts a few words from a leaning plate at the left of a row, and takes its width off the row.
func Plate(c ui.Canvas, s ui.Style, words string, colour color.NRGBA, row *ui.Box) {
	plate := row.CutLeft(min(c.Width(s, words)+row.H/3+22, row.W))
	c.Slab(plate, colour)
	c.Fitted(s.In(paint.On(colour)).Centred(), words, plate.Inset(row.H/6+4, 0))
}

// TagHeight suits a Tag.
const TagHeight = 19

var tagStyle = ui.Caption.Sized(10.5).Centred()

// TagWidth measures a tag.
func TagWidth(c ui.Canvas, words string) int { return c.Width(tagStyle, words) + 14 }

// Tag writes a word or two on a small inked label.
func Tag(c ui.Canvas, b ui.Box, words string, colour color.NRGBA) {
	c.Fill(b, ui.ButtonRadius, paint.Ink)
	c.Fill(b.Inset(1, 1), ui.ButtonRadius-1, colour)
	c.Text(tagStyle.In(paint.On(colour)), words, b)
}
