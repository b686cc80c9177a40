package ui

import (
	"image/color"
	"strings"

	"knockback/render/internal/art/paint"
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
	Tip    Tip
	Click  func()
}

// Colours are the look's ground, and the colours of a label and of lesser text on it.
func (l Look) Colours(hovered bool) (ground, text, detail color.NRGBA) {
	switch l {
	case Chosen:
		ground, text, detail = paint.Cream, paint.Ink, paint.Slate
	case Primary:
		ground, text, detail = paint.Accent, paint.Dark, paint.Dark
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

// Button draws a button.
func (c Canvas) Button(b Box, button Button) {
	ground, text, detail := button.Look.Colours(c.Hovered(b))
	c.Fill(b, ButtonRadius, ground)
	if button.Ringed {
		c.Outline(b, ButtonRadius, 2, paint.Accent)
	}
	c.Add(Zone{Box: b, Click: button.Click, Tip: button.Tip})
	if button.Icon != "" {
		c.Icon(button.Icon, b, float64(min(b.W, b.H))/2, text)
		return
	}
	inside := b.Inset(4, 0)
	if button.Detail != "" || button.Key != "" {
		inside = inside.Centred(inside.W, 36)
		c.underLabel(inside.CutBottom(16), button, detail)
	}
	c.Text(c.Shrunk(Label.In(text).Centred(), button.Label, inside.W), button.Label, inside)
}

// Buttons share a row evenly.
func (c Canvas) Buttons(row Box, buttons ...Button) {
	for i, button := range buttons {
		c.Button(row.CutLeft(row.W/(len(buttons)-i)).Inset(3, 0), button)
	}
}

// underLabel draws the key, and the detail or its first part where there is room.
func (c Canvas) underLabel(row Box, button Button, colour color.NRGBA) {
	style := Small.Sized(10.5).In(colour)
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
func (c Canvas) Link(s Style, label string, row *Box, tip Tip, click func()) {
	b := row.CutRight(c.Width(s, label) + 12)
	if c.Hovered(b) {
		c.Fill(b, ButtonRadius, paint.Fade(paint.Border, 0.45))
	}
	c.Text(s.Centred(), label, b)
	c.Add(Zone{Box: b, Tip: tip, Click: click})
}
