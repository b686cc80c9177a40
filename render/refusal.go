package render

import (
	"knockback/game"
	"knockback/render/internal/paint"
	"knockback/render/internal/ui"
)

// drawRefused puts the last refusal at the head of the log, to be opened like an entry.
func (b *battle) drawRefused(c ui.Canvas, column *ui.Box) {
	refused := b.sitting.Refused()
	if refused == nil {
		return
	}
	flow, inside := refusedFlow(refused), ui.Box{W: ui.Inside(*column)}
	tall := c.CardBox(&inside, flow).H
	box := column.CutTop(min(tall+8, column.H-40))
	c.Fill(box, 0, paint.Panel)
	box.CutTop(8)
	b.refusedScroll.Draw(c, box, tall, func(c ui.Canvas, card *ui.Box) {
		c.Card(*card, paint.Mix(paint.Card, paint.Red, 0.14), flow)
		c.Add(ui.Zone{Box: *card, Click: b.sitting.Why})
	})
}

func refusedFlow(refused *game.Refused) ui.Flow {
	return func(c ui.Canvas, column *ui.Box) {
		head, link := column.CutTop(18), "Why?"
		if refused.Open {
			link = "Less"
		}
		c.Text(ui.Small.In(paint.Blue).Right(), link, head.CutRight(36))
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
