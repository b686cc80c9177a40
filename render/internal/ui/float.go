package ui

import (
	"image"
	"image/color"
	"math"
	"strings"

	"knockback/render/internal/art/paint"
)

// The measures of the comic look.
const (
	SheetRadius  = 7
	ButtonRadius = 4
	// InkWidth is the weight of an outline, and ShadowDrop how far down and right a shadow falls.
	InkWidth   = 2
	ShadowDrop = 3
	// PillHeight and KeyCapHeight are the heights that suit those things' type.
	PillHeight   = 24
	KeyCapHeight = 16
)

// Strong is the style of a name or a figure among lesser words.
var Strong = Heading.Sized(13)

// Sheet draws the ground of something that floats, with an ink outline and a hard shadow.
// It is paint.Panel for a panel, a menu or a dialog, and paint.Cream for a card that speaks.
func (c Canvas) Sheet(b Box, colour color.Color) { c.inked(b, SheetRadius, ShadowDrop, colour) }

// Float draws a Sheet, and keeps the mouse from what lies beneath it.
func (c Canvas) Float(b Box, colour color.Color) {
	c.Sheet(b, colour)
	c.Add(Zone{Box: b})
}

func (c Canvas) inked(b Box, radius float64, drop int, colour color.Color) {
	c.record.cover(b)
	if c.Shows(b) {
		pixels := func(n int) int { return int(math.Round(float64(n) * c.Scale)) }
		paint.Sheet(c.Image, c.Pixels(b), radius*c.Scale, pixels(InkWidth), pixels(drop), paint.Ink, colour)
		c.noteSolid(b, radius, colour)
	}
}

// Moved is the box so far to the right and down.
func (b Box) Moved(right, down int) Box { return Box{b.X + right, b.Y + down, b.W, b.H} }

// Meets reports whether two boxes share any room.
func (b Box) Meets(other Box) bool { return !b.Overlap(other).Empty() }

// Shape fills a convex polygon.
func (c Canvas) Shape(colour color.Color, corners ...image.Point) {
	if c.Image != nil {
		paint.Polygon(c.Image, c.scaled(corners), colour)
	}
}

// Stroke draws a line through points.
func (c Canvas) Stroke(width float64, colour color.Color, points ...image.Point) {
	if c.Image != nil {
		paint.Polyline(c.Image, c.scaled(points), width*c.Scale, colour)
	}
}

func (c Canvas) scaled(points []image.Point) []paint.Pt {
	scaled := make([]paint.Pt, len(points))
	for i, p := range points {
		scaled[i] = paint.P(c.px(p.X), c.px(p.Y))
	}
	return scaled
}

// Leaning gives the corners of a box whose top is pushed so far to the right of its bottom.
func (b Box) Leaning(lean int) []image.Point {
	return []image.Point{{b.X + lean, b.Y}, {b.Right(), b.Y}, {b.Right() - lean, b.Bottom()}, {b.X, b.Bottom()}}
}

// Slab draws a leaning, inked plate, for a shout such as whose phase it is.
func (c Canvas) Slab(b Box, colour color.Color) {
	if !c.Shows(b) {
		return
	}
	c.record.cover(b)
	corners := b.Leaning(b.H / 6)
	c.Shape(colour, corners...)
	paint.Outline(c.Image, c.scaled(corners), InkWidth*c.Scale, paint.Ink)
}

// A Pill is a small round-ended button that floats by itself: a label, and a value in bold.
type Pill struct {
	Label, Value string
	// Icon follows the value: "down" if a click opens a list.
	Icon string
	// Ends is room left at each end, for − and +.
	Ends int
	// Lit makes it yellow, for a value that is not the usual one.
	Lit   bool
	Tip   Tip
	Click func()
}

const pillEnd, pillIcon = 10, 14

var pillLabel, pillValue = Small.In(paint.Slate), Strong.Sized(11.5).In(paint.Ink)

// PillWidth measures a pill.
func (c Canvas) PillWidth(pill Pill) int {
	width := 2*max(pillEnd, pill.Ends) + c.Width(pillLabel, pill.Label) + c.Width(pillValue, pill.Value)
	if pill.Label != "" && pill.Value != "" {
		width += 3
	}
	if pill.Icon != "" {
		width += pillIcon
	}
	return width
}

// Pill draws a pill.
func (c Canvas) Pill(b Box, pill Pill) {
	ground := paint.Cream
	if pill.Lit {
		ground = paint.Accent
	}
	if pill.Click != nil && c.Hovered(b) {
		ground = paint.Mix(ground, paint.White, 0.6)
	}
	c.inked(b, float64(b.H)/2, ShadowDrop-1, ground)
	c.Add(Zone{Box: b, Click: pill.Click, Tip: pill.Tip})
	row := b.Inset(max(pillEnd, pill.Ends), 0)
	if pill.Icon != "" {
		c.Icon(pill.Icon, row.CutRight(pillIcon).Moved(3, 0), 10, paint.Ink)
	}
	row = row.Inset(max(b.W-c.PillWidth(pill), 0)/2, 0)
	c.Text(pillLabel, pill.Label, new(row).CutLeft(min(c.Width(pillLabel, pill.Label), row.W)))
	c.Text(pillValue.Right(), pill.Value, row)
}

var keyCapStyle = Caption.Sized(10)

// KeyCapWidth measures a key cap.
func (c Canvas) KeyCapWidth(key string) int { return max(c.Width(keyCapStyle, key)+7, KeyCapHeight) }

// KeyCap draws a key's name at the left of a row, and takes its width off the row.
// It is ink on a light ground, and a dark well on any other.
func (c Canvas) KeyCap(key string, row *Box, ground color.NRGBA) {
	b := row.CutLeft(c.KeyCapWidth(key))
	b = b.Centred(b.W, KeyCapHeight)
	well, letters := paint.Mix(ground, paint.Ink, 0.7), paint.Dim
	if paint.On(ground) == paint.Dark {
		well, letters = paint.Ink, paint.Cream
	}
	c.Fill(b, 3, well)
	c.Text(keyCapStyle.In(letters).Centred(), key, b)
}

// Around is the least box that holds both. An empty box counts for nothing.
func (b Box) Around(other Box) Box {
	if b.Empty() {
		return other
	}
	if other.Empty() {
		return b
	}
	x, y := min(b.X, other.X), min(b.Y, other.Y)
	return Box{x, y, max(b.Right(), other.Right()) - x, max(b.Bottom(), other.Bottom()) - y}
}

// Logical converts pixels to a box.
func (c Canvas) Logical(r image.Rectangle) Box {
	in := func(pixels int) int { return int(math.Round(float64(pixels) / c.Scale)) }
	return Box{in(r.Min.X), in(r.Min.Y), in(r.Dx()), in(r.Dy())}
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

// Block writes wrapped text halfway down a box, in type as much smaller as it takes to fit.
func (c Canvas) Block(s Style, text string, b Box) {
	lines := c.Lines(s, text, b.W)
	for s.size > smallestType && len(lines)*s.Height() > b.H {
		s.size -= 0.5
		lines = c.Lines(s, text, b.W)
	}
	if most := max(b.H/s.Height(), 1); len(lines) > most {
		lines = append(lines[:most-1], strings.Join(lines[most-1:], " "))
	}
	b = b.Centred(b.W, len(lines)*s.Height())
	for _, line := range lines {
		c.Text(s, line, b.CutTop(s.Height()))
	}
}
