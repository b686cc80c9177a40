package ui

import (
	"image/color"

	"knockback/render/internal/art/paint"
)

// Plate shouts a few words from a leaning plate at the left of a row, and takes its width off the row.
func (c Canvas) Plate(s Style, words string, colour color.NRGBA, row *Box) {
	plate := row.CutLeft(min(c.Width(s, words)+row.H/3+22, row.W))
	c.Slab(plate, colour)
	c.Fitted(s.In(paint.On(colour)).Centred(), words, plate.Inset(row.H/6+4, 0))
}

// TagHeight suits a Tag.
const TagHeight = 19

var tagStyle = Caption.Sized(10.5).Centred()

// TagWidth measures a tag.
func (c Canvas) TagWidth(words string) int { return c.Width(tagStyle, words) + 14 }

// Tag writes a word or two on a small inked label.
func (c Canvas) Tag(b Box, words string, colour color.NRGBA) {
	c.Fill(b, ButtonRadius, paint.Ink)
	c.Fill(b.Inset(1, 1), ButtonRadius-1, colour)
	c.Text(tagStyle.In(paint.On(colour)), words, b)
}

// Halftone prints dots that swell from nothing at the left of a box to full at its right. It is slow enough for a Cache.
func (c Canvas) Halftone(b Box, apart int, colour color.Color) {
	if !c.Shows(b) {
		return
	}
	clipped := c.Clipped(b)
	for row := 0; row*apart/2 <= b.H+apart; row++ {
		for x := row % 2 * apart / 2; x <= b.W+apart; x += apart {
			radius := 0.3 * float64(apart*x) / float64(b.W)
			paint.Circle(clipped.Image, paint.P(b.X+x, b.Y+row*apart/2).Mul(c.Scale), radius*c.Scale, colour)
		}
	}
}

// A Segment is one of a few choices that stand side by side.
type Segment struct {
	Label, Help string
	Chosen      bool
	Take        func()
}

// SegmentHeight suits Segments.
const SegmentHeight = 30

// Segments draws choices across a column, on as many lines as they need.
func (c Canvas) Segments(column *Box, segments []Segment) {
	const gap = 4
	row := column.CutTop(SegmentHeight)
	for _, segment := range segments {
		width := min(c.Width(Label, segment.Label)+24, column.W)
		if width > row.W {
			column.CutTop(gap)
			row = column.CutTop(SegmentHeight)
		}
		button := Button{Label: segment.Label, Tip: Tip{Text: segment.Help}, Click: segment.Take}
		if segment.Chosen {
			button.Look = Chosen
		}
		c.Button(row.CutLeft(width), button)
		row.CutLeft(gap)
	}
}
