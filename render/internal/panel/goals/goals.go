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

// New makes the panel.
func New() *Panel { return &Panel{} }

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	flow := Flow(shown.Table)
	if now := (measure{shown.Table, room.W, c.Scale}); now != p.measured {
		p.measured = now
		p.tall = c.Height(ui.Inside(*room)-8, flow)
	}
	if p.tall == 0 {
		return
	}
	box := room.CutBottom(min(p.tall+12, room.H/3))
	p.cache.Draw(c, box, state{shown.Table, p.scroll.Offset}, func(c ui.Canvas, box ui.Box) {
		c.Ground(box, paint.Panel)
		p.scroll.Draw(c, box.Inset(4, 4), p.tall, flow)
	})
}

// Flow lists what is at stake on a table.
func Flow(table *view.Table) ui.Flow {
	return func(c ui.Canvas, column *ui.Box) {
		for _, countdown := range table.Countdowns {
			c.Paragraph(ui.Label.In(paint.Accent), countdown, column)
		}
		c.Paragraph(ui.Body.Sized(12).In(paint.Red), table.Collateral, column)
		if len(table.Goals) > 0 {
			c.Text(ui.Caption, "GOALS", column.CutTop(20))
		}
		for _, goal := range table.Goals {
			c.Paragraph(ui.Body.Sized(12), goal, column)
			column.CutTop(3)
		}
	}
}
