package render

import (
	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// drawRefused puts the last refusal at the head of the log, to be opened like an entry.
func (b *battle) drawRefused(c ui.Canvas, column *ui.Box) {
	refused := b.sitting.Refused()
	if refused == nil {
		return
	}
	flow, inside := b.refusedFlow(refused), ui.Box{W: ui.Inside(*column)}
	tall := c.CardBox(&inside, flow).H
	box := column.CutTop(min(tall+8, column.H-40))
	c.Fill(box, 0, paint.Panel)
	box.CutTop(8)
	b.refusedScroll.Draw(c, box, tall, func(c ui.Canvas, card *ui.Box) {
		c.Add(ui.Zone{Box: *card, Click: b.sitting.Why})
		c.Card(*card, paint.Mix(paint.Card, paint.Red, 0.14), flow)
	})
}

const allowWidth = 92

func allowButton(allow func()) ui.Button {
	tip := ui.Tip{Title: "The GM’s leave · E", Text: "Do it in spite of this rule. It is marked in the log."}
	return ui.Button{Label: "Allow it", Look: ui.Chosen, Tip: tip, Click: allow}
}

// mayAllow reports whether the hint shows a refusal that the GM may lift.
func mayAllow(s *game.Sitting) bool {
	refused := s.Refused()
	return refused != nil && refused.Liftable() && s.Notice() == refused.Message
}

func (b *battle) refusedFlow(refused *game.Refused) ui.Flow {
	return func(c ui.Canvas, column *ui.Box) {
		head, link := column.CutTop(24), "Why?"
		if refused.Open {
			link = "Less"
		}
		c.Text(ui.Small.In(paint.Blue).Right(), link, head.CutRight(36))
		if refused.Liftable() && b.window.top() == b {
			head.CutRight(6)
			b.layout.allowButton = head.CutRight(allowWidth-16).Inset(0, 1)
			c.Button(b.layout.allowButton, allowButton(b.sitting.Allow))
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
