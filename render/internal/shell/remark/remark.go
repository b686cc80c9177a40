// Package remark shows passing remarks, which need no answer.
package remark

import (
	"time"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

const (
	leastTime = 4 * time.Second
	// timePerLetter keeps a long remark up until it can have been read.
	timePerLetter = 50 * time.Millisecond
)

// Style is a remark's type.
var Style = ui.Label.Sized(14).In(paint.Ink).Centred()

// A Board shows the latest remark until its time is up.
type Board struct {
	text   string
	left   time.Duration
	redraw func()
}

// NewBoard makes an empty one, which calls redraw when a remark comes or goes.
func NewBoard(redraw func()) *Board { return &Board{redraw: redraw} }

// Say makes a remark, in the place of any other.
func (b *Board) Say(text string) {
	b.text, b.left = text, max(leastTime, time.Duration(len(text))*timePerLetter)
	b.redraw()
}

// Saying is the remark on show, if there is one.
func (b *Board) Saying() string {
	if b.left <= 0 {
		return ""
	}
	return b.text
}

// Pass passes time, and reports whether a remark is still waiting on the clock.
func (b *Board) Pass(elapsed time.Duration) (showing bool) {
	if b.left > 0 {
		if b.left -= elapsed; b.left <= 0 {
			b.redraw()
		}
	}
	return b.left > 0
}

// Draw draws any remark. Place may move it from its usual box, to where it hides less.
func (b *Board) Draw(c ui.Canvas, place func(usual ui.Box) ui.Box) {
	if b.left <= 0 {
		return
	}
	flow := func(c ui.Canvas, column *ui.Box) { c.Paragraph(Style, b.text, column) }
	width := min(c.Width(Style, b.text)+4, c.Box.W/2)
	box := c.Box.Centred(width+32, c.Height(width, flow)+20)
	box.Y = c.Box.H*3/4 - box.H
	box = place(box)
	c.Sheet(box, paint.Cream)
	inside := box.Inset(16, 10)
	flow(c, &inside)
}
