// Package legend is the panel that describes what the pointer is on. It floats
// at the foot of its room, so as to hide none of the map.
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
		c.Paragraph(ui.Label, heading, column)
		c.Paragraph(ui.Small, text, column)
	}
	card := c.CardBox(&ui.Box{X: room.X + 8, W: room.W - 16}, flow)
	card.Y = room.Bottom() - 7 - card.H
	c.Sheet(card, paint.Backdrop)
	c.Card(card, paint.Fade(paint.Backdrop, 0), flow)
}
