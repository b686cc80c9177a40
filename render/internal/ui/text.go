package ui

import (
	"image/color"
	"math"
	"sort"
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/art/typeset"
)

// A Style is a weight, a size and a colour of text.
type Style struct {
	weight func(size float64) paint.Font
	size   float64
	colour color.Color
	align  paint.Align
}

// The styles.
var (
	Display = Style{weight: paint.Heavy, size: 32, colour: paint.Text}
	Shout   = Style{weight: paint.Heavy, size: 17, colour: paint.Text}
	Figure  = Style{weight: paint.Black, size: 15, colour: paint.Text}
	Title   = Style{weight: paint.Bold, size: 17, colour: paint.Text}
	Heading = Style{weight: paint.Bold, size: 14.5, colour: paint.Text}
	Strong  = Style{weight: paint.Bold, size: 13, colour: paint.Text}
	Label   = Style{weight: paint.Medium, size: 13, colour: paint.Text}
	Body    = Style{weight: paint.Regular, size: 13, colour: paint.Text}
	Small   = Style{weight: paint.Regular, size: 11.5, colour: paint.Dim}
	Caption = Style{weight: paint.Bold, size: 11, colour: paint.Dim}
	Code    = Style{weight: paint.Mono, size: 11, colour: paint.Dim}
)

// In changes the colour.
func (s Style) In(colour color.Color) Style {
	s.colour = colour
	return s
}

// Sized changes the size.
func (s Style) Sized(size float64) Style {
	s.size = size
	return s
}

// Weight changes the weight, to paint.Regular, Medium, Bold, Black, Heavy or Mono.
func (s Style) Weight(weight func(size float64) paint.Font) Style {
	s.weight = weight
	return s
}

// Centred puts lines in the middle of their box.
func (s Style) Centred() Style {
	s.align = paint.Centre
	return s
}

// Right puts lines at the right of their box.
func (s Style) Right() Style {
	s.align = paint.Right
	return s
}

// Height is the distance from one line to the next.
func (s Style) Height() int { return int(math.Ceil(s.size * 1.32)) }

// Font is a style's font at this canvas's scale.
func (c Canvas) Font(s Style) paint.Font { return s.weight(s.size * c.Scale) }

// Width measures a line.
func (c Canvas) Width(s Style, line string) int {
	return int(math.Ceil(float64(c.Font(s).Width(line))/c.Scale)) + 1
}

// Shrunk makes a style up to a fifth smaller, if that helps a line to fit.
func (c Canvas) Shrunk(s Style, line string, width int) Style {
	for least := s.size * 0.8; s.size-0.5 >= least && c.Width(s, line) > width; {
		s.size -= 0.5
	}
	return s
}

// Text writes one line halfway down a box, shortened if it does not fit.
func (c Canvas) Text(s Style, line string, b Box) {
	if c.Shows(b) {
		c.note(s, line, b)
		c.Font(s).DrawIn(c.Image, line, c.Pixels(b), s.align, s.colour)
	}
}

// Fitted writes one line, in smaller type if that helps it to fit.
func (c Canvas) Fitted(s Style, line string, b Box) { c.Text(c.Shrunk(s, line, b.W), line, b) }

// smallestType is as far as words shrink to fit their box.
const smallestType = 8.5

// Name gives a long name two small lines, since it is often the end that tells agents apart.
func (c Canvas) Name(s Style, name string, b Box) {
	if shrunk := c.Shrunk(s, name, b.W); c.Width(shrunk, name) <= b.W || strings.TrimSpace(name) == "" {
		c.Text(shrunk, name, b)
		return
	}
	name = strings.Join(strings.Fields(name), " ")
	for s = s.Sized(10); s.size > smallestType && len(c.Lines(s, name, b.W)) > 2; {
		s.size -= 0.5
	}
	first := c.Lines(s, name, b.W)[0]
	rest := strings.TrimSpace(strings.TrimPrefix(name, first))
	second := c.End(s, rest, b.W)
	b = b.Centred(b.W, 24)
	c.Text(s, first, b.CutTop(12))
	if c.Text(s, second, b); second != rest && c.record != nil && c.Shows(b) {
		(*c.record)[len(*c.record)-1].Cut = true
	}
}

// End shortens a line from its beginning until it is no wider than width.
func (c Canvas) End(s Style, line string, width int) string {
	if c.Width(s, line) <= width {
		return line
	}
	letters := typeset.Graphemes(line)
	end := func(from int) string { return "…" + strings.Join(letters[from:], "") }
	return end(sort.Search(len(letters), func(from int) bool { return c.Width(s, end(from)) <= width }))
}

// Run writes a line at the left of a row, and takes its width off the row.
func (c Canvas) Run(s Style, line string, row *Box) {
	c.Text(s, line, row.CutLeft(max(min(c.Width(s, line), row.W), 0)))
}

// Lines breaks text to a width.
func (c Canvas) Lines(s Style, text string, width int) []string {
	if text == "" {
		return nil
	}
	return c.Font(s).Wrap(text, max(c.px(width)-1, 1))
}

// Paragraph writes wrapped text at the top of a column, and takes its height off the column.
func (c Canvas) Paragraph(s Style, text string, column *Box) {
	for _, line := range c.Lines(s, text, column.W) {
		c.Text(s, line, column.CutTop(s.Height()))
	}
}

// A Flow draws down a column, taking what it uses off the top.
type Flow func(c Canvas, column *Box)

// Height measures a flow.
func (c Canvas) Height(width int, flow Flow) int {
	column := Box{W: width}
	flow(c.measuring(), &column)
	return column.Y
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
