// Package widget is what panels and dialogs are put together from: buttons, pills, tags, cards and small pictures.
// Each is drawn on a ui.Canvas, and keeps nothing from frame to frame.
package widget

import (
	"image/color"
	"slices"
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// A Look says how much a button stands out.
type Look int

// The looks.
const (
	Plain   Look = iota
	Chosen       // in use
	Primary      // the obvious next step
	Greyed       // not possible now; it still answers, to say why
	Bare         // no ground until it is pointed at, as on a rail
)

// A Button is a label or an icon to click.
type Button struct {
	Label string
	// Detail is a second, smaller line, and Key a shortcut to show before it.
	Detail, Key string
	Icon        string
	Look        Look
	// Ringed marks where the keyboard is, or what is being aimed.
	Ringed bool
	Tip    ui.Tip
	Click  func()
	// Once is as in a ui.Zone.
	Once bool
}

// Colours are the look's ground, and the colours of a label and of lesser text on it.
func (l Look) Colours(hovered bool) (ground, text, detail color.NRGBA) {
	switch l {
	case Chosen:
		ground, text, detail = paint.Cream, paint.Ink, paint.Slate
	case Primary:
		ground, text, detail = paint.Accent, paint.Ink, paint.Ink
	case Greyed:
		return paint.Mix(paint.Card, paint.Panel, 0.6), paint.Faint, paint.Faint
	case Bare:
		if !hovered {
			return color.NRGBA{}, paint.Text, paint.Dim
		}
		return paint.Card, paint.Text, paint.Dim
	default:
		ground, text, detail = paint.Card, paint.Text, paint.Dim
	}
	if hovered {
		ground = paint.Mix(ground, paint.White, 0.12)
	}
	return ground, text, detail
}

// Draw draws the button.
func (button Button) Draw(c ui.Canvas, b ui.Box) {
	ground, text, detail := button.Look.Colours(c.Hovered(b))
	c.Fill(b, ui.ButtonRadius, ground)
	if button.Ringed {
		c.Outline(b, ui.ButtonRadius, 2, paint.Accent)
	}
	c.Add(ui.Zone{Box: b, Click: button.Click, Once: button.Once, Tip: button.Tip})
	if button.Icon != "" {
		c.Icon(button.Icon, b, float64(min(b.W, b.H))/2, text)
		return
	}
	inside := b.Inset(4, 0)
	if button.Detail != "" || button.Key != "" {
		inside = inside.Centred(inside.W, 36)
		button.underLabel(c, inside.CutBottom(16), detail)
	}
	style := c.Shrunk(ui.Label.In(text).Centred(), button.Label, inside.W)
	if c.Width(style, button.Label) > inside.W+1 {
		c.Block(style, button.Label, inside)
	} else {
		c.Text(style, button.Label, inside)
	}
}

// Buttons share a row evenly.
func Buttons(c ui.Canvas, row ui.Box, buttons ...Button) {
	for i, button := range buttons {
		button.Draw(c, row.CutLeft(row.W/(len(buttons)-i)).Inset(3, 0))
	}
}

// Height suits a button that is so wide: the least, or more if its label has to wrap.
func (button Button) Height(c ui.Canvas, width, least int) int {
	style := c.Shrunk(ui.Label, button.Label, width-8)
	return max(least, len(c.Lines(style, button.Label, width-8))*style.Height()+8)
}

const buttonGap = 8

// Room is what the button takes of a row, in AtLeft and AtRight.
func (button Button) Room(c ui.Canvas) int {
	return max(c.Width(ui.Label, button.Label)+28, 72) + buttonGap
}

// AtLeft draws buttons at the left of a row, each as wide as its label, and takes their room off the row.
func AtLeft(c ui.Canvas, row *ui.Box, buttons ...Button) {
	for _, button := range buttons {
		button.Draw(c, row.CutLeft(button.Room(c)-buttonGap))
		row.CutLeft(buttonGap)
	}
}

// AtRight is AtLeft for the other end. The last button is the outermost.
func AtRight(c ui.Canvas, row *ui.Box, buttons ...Button) {
	for _, button := range slices.Backward(buttons) {
		button.Draw(c, row.CutRight(button.Room(c)-buttonGap))
		row.CutRight(buttonGap)
	}
}

// underLabel draws the key, and the detail or its first part where there is room.
func (button Button) underLabel(c ui.Canvas, row ui.Box, colour color.NRGBA) {
	style := ui.Small.Sized(10.5).In(colour)
	key, detail := 0, 0
	if button.Key != "" {
		key = c.Width(style, button.Key) + 8
	}
	if key+c.Width(style, button.Detail)+4 > row.W {
		button.Detail, _, _ = strings.Cut(button.Detail, " · ")
	}
	if width := c.Width(style, button.Detail) + min(key, 4); button.Detail != "" && key+width <= row.W {
		detail = width
	}
	row = row.Centred(key+detail, 14)
	if key > 0 {
		keycap := row.CutLeft(key)
		c.Fill(keycap, 3, paint.Fade(colour, 0.16))
		c.Text(style.Centred(), button.Key, keycap)
	}
	c.Text(style.Right(), button.Detail, row)
}

// Link draws a few words to click at the right of a row, and takes their width off the row.
func Link(c ui.Canvas, s ui.Style, label string, row *ui.Box, tip ui.Tip, click func()) {
	b := row.CutRight(c.Width(s, label) + 12)
	if c.Hovered(b) {
		c.Fill(b, ui.ButtonRadius, paint.Fade(paint.Border, 0.45))
	}
	c.Text(s.Centred(), label, b)
	c.Add(ui.Zone{Box: b, Tip: tip, Click: click})
}
