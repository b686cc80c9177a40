// Package refusal is the panel that puts the last refusal at the head of the log, to be opened like an entry.
package refusal

import (
	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
)

// A Panel takes what it needs off the top of its room.
type Panel struct {
	sitting panel.Refuser
	scroll  ui.Scroll
}

// New makes the panel.
func New(s panel.Refuser) *Panel { return &Panel{sitting: s} }

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	refused := p.sitting.Refused()
	if refused == nil {
		return
	}
	flow := p.flow(refused, refused.Liftable() && !shown.Covered)
	tall := c.CardBox(&ui.Box{W: ui.Inside(*room)}, flow).H
	box := room.CutTop(min(tall+8, room.H-40))
	c.Fill(box, 0, paint.Panel)
	box.CutTop(8)
	p.scroll.Draw(c, box, tall, func(c ui.Canvas, card *ui.Box) {
		c.Add(ui.Zone{Box: *card, Click: p.sitting.Why})
		c.Card(*card, paint.Mix(paint.Card, paint.Red, 0.14), flow)
	})
}

func (p *Panel) flow(refused *game.Refused, allow bool) ui.Flow {
	return func(c ui.Canvas, column *ui.Box) {
		head, link := column.CutTop(24), "Why?"
		if refused.Open {
			link = "Less"
		}
		c.Text(ui.Small.In(paint.Blue).Right(), link, head.CutRight(36))
		if allow {
			head.CutRight(6)
			c.Button(head.CutRight(panel.AllowWidth-16).Inset(0, 1), panel.AllowButton(p.sitting.Allow))
		}
		c.Text(ui.Caption.In(paint.Red), "NOT DONE", head)
		c.Paragraph(ui.Body, refused.Message, column)
		if !refused.Open {
			return
		}
		for _, line := range refused.Why {
			column.CutTop(4)
			c.Paragraph(ui.Small.In(paint.Mix(paint.Dim, paint.Text, 0.5)), line, column)
		}
	}
}
