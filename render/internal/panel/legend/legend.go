// Package legend is the panel that describes what the pointer is on. It keeps
// to a corner of the map, away from the pointer, and gives way to any other card.
package legend

import (
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
)

// A Panel is the legend.
type Panel struct {
	describe func() (heading, text string)
}

// New makes a panel that shows what describe gives, if that has a heading.
func New(describe func() (heading, text string)) *Panel { return &Panel{describe} }

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	if shown.Acting || shown.Covered {
		return
	}
	heading, text := p.describe()
	if heading == "" {
		return
	}
	flow := func(c ui.Canvas, column *ui.Box) {
		c.Paragraph(ui.Strong.Sized(12), heading, column)
		c.Paragraph(ui.Small.Sized(11), text, column)
	}
	const widest, side, end = 240, 10, 6
	width := min(max(c.Width(ui.Strong.Sized(12), heading), c.Width(ui.Small.Sized(11), text))+2, widest)
	for _, card := range panel.Corners(*room, width+2*side, c.Height(width, flow)+2*end) {
		if shown.Floor.Free(card) && !c.Hovered(card.Inset(-20, -20)) {
			shown.Floor.Take(card)
			c.Sheet(card, paint.Panel)
			flow(c, new(card.Inset(side, end)))
			return
		}
	}
}
