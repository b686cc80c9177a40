package widget

import (
	"image/color"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// A Pill is a small round-ended button that floats by itself: a label, and a value in bold.
type Pill struct {
	Label, Value string
	// Icon follows the value: "down" if a click opens a list.
	Icon string
	// Ends is room left at each end, for − and +.
	Ends int
	// Lit makes it yellow, for a value that is not the usual one.
	Lit   bool
	Tip   ui.Tip
	Click func()
}

// PillHeight suits a Pill.
const PillHeight = 24

const pillEnd, pillIcon, keyCapHeight = 10, 14, 16

var pillLabel, pillValue = ui.Small.In(paint.Slate), ui.Strong.Sized(11.5).In(paint.Ink)

// Width measures the pill.
func (pill Pill) Width(c ui.Canvas) int {
	width := 2*max(pillEnd, pill.Ends) + c.Width(pillLabel, pill.Label) + c.Width(pillValue, pill.Value)
	if pill.Label != "" && pill.Value != "" {
		width += 3
	}
	if pill.Icon != "" {
		width += pillIcon
	}
	return width
}

// Draw draws the pill.
func (pill Pill) Draw(c ui.Canvas, b ui.Box) {
	ground := paint.Cream
	if pill.Lit {
		ground = paint.Accent
	}
	if pill.Click != nil && c.Hovered(b) {
		ground = paint.Mix(ground, paint.White, 0.6)
	}
	c.Inked(b, float64(b.H)/2, ui.ShadowDrop-1, ground)
	c.Add(ui.Zone{Box: b, Click: pill.Click, Tip: pill.Tip})
	row := b.Inset(max(pillEnd, pill.Ends), 0)
	if pill.Icon != "" {
		c.Icon(pill.Icon, row.CutRight(pillIcon).Moved(3, 0), 10, paint.Ink)
	}
	row = row.Inset(max(b.W-pill.Width(c), 0)/2, 0)
	c.Text(pillLabel, pill.Label, new(row).CutLeft(min(c.Width(pillLabel, pill.Label), row.W)))
	c.Text(pillValue.Right(), pill.Value, row)
}

var keyCapStyle = ui.Caption.Sized(10)

// KeyCapWidth measures a key cap.
func KeyCapWidth(c ui.Canvas, key string) int { return max(c.Width(keyCapStyle, key)+7, keyCapHeight) }

// KeyCap draws a key's name at the left of a row, and takes its width off the row.
// It is ink on a light ground, and a dark well on any other.
func KeyCap(c ui.Canvas, key string, row *ui.Box, ground color.NRGBA) {
	b := row.CutLeft(KeyCapWidth(c, key))
	b = b.Centred(b.W, keyCapHeight)
	well, letters := paint.Mix(ground, paint.Ink, 0.7), paint.Dim
	if paint.On(ground) == paint.Ink {
		well, letters = paint.Ink, paint.Cream
	}
	c.Fill(b, 3, well)
	c.Text(keyCapStyle.In(letters).Centred(), key, b)
}
