package ui

import (
	"math"
	"strings"
)

// A Record lists the words and icons of a frame, in the order drawn, so that a
// test can read a screen and find its buttons without a display.
type Record []Mark

// A Mark is a line of text, or an icon's name, and the box that it was drawn in.
type Mark struct {
	Text string
	Box  Box
	// Ink is the part of the Box that the letters cover. An icon has none.
	Ink Box
	// Cut says that the line was too long for its box, or ran off the side of the canvas.
	Cut bool
	// Under says that a sheet was drawn over some of the letters afterwards.
	Under bool
}

// Recording is the canvas, with what it draws from now on listed in r.
func (c Canvas) Recording(r *Record) Canvas {
	if r != nil {
		*r = nil
	}
	c.record = r
	return c
}

func (r *Record) add(text string, b Box) {
	if r != nil && text != "" {
		*r = append(*r, Mark{Text: text, Box: b})
	}
}

// cover notes that a sheet has been laid over the marks so far.
func (r *Record) cover(sheet Box) {
	if r == nil {
		return
	}
	for i, mark := range *r {
		(*r)[i].Under = mark.Under || mark.Ink.Meets(sheet)
	}
}

// note records a line of text, with where its letters fall.
func (c Canvas) note(s Style, line string, b Box) {
	if c.record == nil || line == "" {
		return
	}
	pixels := c.Font(s).Width(line)
	ink := b.Centred(min(int(math.Ceil(float64(pixels)/c.Scale)), b.W), int(s.size*0.8))
	ink.X = b.X + (b.W-ink.W)*int(s.align)/2
	cut := pixels > c.Pixels(b).Dx() || ink.X < c.Box.X || ink.Right() > c.Box.Right()
	*c.record = append(*c.record, Mark{Text: line, Box: b, Ink: ink.Overlap(c.Box), Cut: cut})
}

// Shouted writes a line in capitals, as Fitted does. It is recorded as it was spelt.
func (c Canvas) Shouted(s Style, line string, b Box) {
	c.Fitted(s, strings.ToUpper(line), b)
	if c.record != nil && line != "" && c.Shows(b) {
		(*c.record)[len(*c.record)-1].Text = line
	}
}
