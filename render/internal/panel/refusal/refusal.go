// Package refusal is the card that keeps the last refusal on screen, with Why? and Allow it.
package refusal

import (
	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// A Panel takes what it needs off the foot of its room.
type Panel struct {
	sitting panel.Refuser
	dismiss func()
	scroll  ui.Scroll
}

// New makes the panel, which calls dismiss to have the refusal forgotten.
func New(s panel.Refuser, dismiss func()) *Panel { return &Panel{sitting: s, dismiss: dismiss} }

const widest, end, rowHeight = 620, 7, 28

// Draw keeps the buttons at the foot, so that they stay under the mouse as the reasons open above them.
func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	refused := p.sitting.Refused()
	if refused == nil {
		return
	}
	buttons := p.buttons(refused, shown.Covered)
	width := min(room.W, widest)
	messageWidth := width - 2*end - rowHeight - 8
	for _, button := range buttons {
		messageWidth -= buttonWidth(button) + 4
	}
	message := func(c ui.Canvas, column *ui.Box) {
		c.Text(panel.CardCaption.In(paint.DeepRed), "NOT DONE", column.CutTop(13))
		c.Paragraph(ui.Strong.In(paint.DeepRed), refused.Message, column)
		c.Paragraph(panel.CardLesser, refused.Remedy, column)
	}
	foot, why := c.Height(messageWidth, message), c.Height(ui.Inside(ui.Box{W: width - 2*end}), reasons(refused))
	box := room.CutBottom(min(foot+why+2*end, room.H))
	room.CutBottom(panel.Gap)
	box.W = width
	shown.Floor.Take(box)
	c.Float(box, paint.Cream)
	c.Outline(box.Inset(ui.InkWidth, ui.InkWidth), ui.SheetRadius-ui.InkWidth, 2, paint.Crimson)

	box = box.Inset(end, end)
	row := box.CutBottom(foot)
	if why > 0 {
		p.scroll.Draw(c, box, why, reasons(refused))
	}
	c.Icon("cross", row.CutLeft(rowHeight), 14, paint.DeepRed)
	for _, button := range buttons {
		width := buttonWidth(button)
		button.Draw(c, row.CutRight(width).Centred(width, rowHeight))
		row.CutRight(4)
	}
	row.W = messageWidth
	message(c, &row)
}

// buttons are from right to left.
func (p *Panel) buttons(refused *game.Refused, covered bool) []widget.Button {
	why := widget.Button{Label: "Why?", Tip: ui.Tip{Title: "The rule behind it · Y"}, Click: p.sitting.Why}
	if refused.Open {
		why.Label = "Less"
	}
	buttons := []widget.Button{{Label: "OK", Tip: ui.Tip{Title: "Leave it · Esc"}, Click: p.dismiss}, why}
	if refused.Liftable() && !covered {
		buttons = append(buttons, panel.AllowButton(p.sitting.Allow))
	}
	return buttons
}

func buttonWidth(button widget.Button) int {
	if button.Look == widget.Primary {
		return panel.AllowWidth - 16
	}
	return 50
}

func reasons(refused *game.Refused) ui.Flow {
	return func(c ui.Canvas, column *ui.Box) {
		if !refused.Open {
			return
		}
		for _, line := range refused.Why {
			column.CutTop(2)
			c.Paragraph(panel.CardText, line, column)
			column.CutTop(3)
		}
	}
}
