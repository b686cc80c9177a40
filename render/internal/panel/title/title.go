// Package title is the panel with the scene's name, its rules and the turn. A click on it opens the briefing.
package title

import (
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// A Panel is the title.
type Panel struct {
	brief func()
	cache ui.Cache[*view.Table]
}

// New makes a title that calls brief when it is clicked.
func New(brief func()) *Panel { return &Panel{brief: brief} }

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	table := shown.Table
	p.cache.Draw(c, *room, table, func(c ui.Canvas, box ui.Box) {
		c.Ground(box, paint.Backdrop)
		box = box.Inset(14, 9)
		c.Add(ui.Zone{Box: box, Click: p.brief, Tip: ui.Tip{Title: table.Name, Text: "Click for the briefing."}})
		c.Fitted(ui.Title, table.Name, box.CutTop(24))
		c.Text(ui.Small.Sized(12.5), table.Rules+" · "+table.Clock.Title, box)
	})
}
