// Package goals is the panel with the countdowns, the collateral damage and the goals.
package goals

import (
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// A Panel takes up to a third of its room, from the foot.
type Panel struct {
	measured measure
	tall     int
	scroll   ui.Scroll
	cache    ui.Cache[state]
}

type measure struct {
	table *view.Table
	width int
	scale float64
}

type state struct {
	table  *view.Table
	offset int
}

const side, end, tallest = 3, 7, 150

// New makes the panel.
func New() *Panel { return &Panel{} }

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	flow := Flow(shown.Table)
	if now := (measure{shown.Table, room.W, c.Scale}); now != p.measured {
		p.measured = now
		p.tall = c.Height(ui.Inside(room.Inset(side, 0)), flow)
	}
	if p.tall == 0 {
		return
	}
	box := room.CutBottom(min(p.tall+2*end, room.H/3, tallest))
	room.CutBottom(panel.Gap)
	shown.Floor.Take(box)
	p.cache.Float(c, box, state{shown.Table, p.scroll.Offset}, func(c ui.Canvas, box ui.Box) {
		c.Float(box, paint.Panel)
		p.scroll.Draw(c, box.Inset(side, end), p.tall, flow)
	})
}

// Flow lists what is at stake on a table.
func Flow(table *view.Table) ui.Flow {
	return func(c ui.Canvas, column *ui.Box) {
		for _, countdown := range table.Countdowns {
			c.Paragraph(ui.Strong.Sized(12).In(paint.Accent), countdown, column)
		}
		c.Paragraph(ui.Body.Sized(11.5).In(paint.Red), table.Collateral, column)
		if len(table.Goals) > 0 {
			c.Text(ui.Caption.Sized(10), "GOALS", column.CutTop(17))
		}
		for _, goal := range table.Goals {
			c.Paragraph(ui.Body.Sized(11.5), goal, column)
			column.CutTop(3)
		}
	}
}
