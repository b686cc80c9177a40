// Package title is the part of the top strip with the scene's name and the time. A click on it opens the briefing.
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
	p.cache.Draw(c, room.CutTop(room.H), table, func(c ui.Canvas, box ui.Box) {
		c.Ground(box, paint.Panel)
		tip := ui.Tip{Title: table.Name, Text: table.Rules + ". Click for the briefing."}
		c.Add(ui.Zone{Box: box, Click: p.brief, Tip: tip})
		box = box.Centred(box.W-14, 34)
		panel.DrawName(c, ui.Shout.Sized(13.5), table.Name, box.CutTop(20))
		c.Fitted(ui.Small.Sized(10.5), when(table.Clock), box)
	})
}

func when(clock view.Clock) string {
	if clock.Moment == "" {
		return clock.Title
	}
	return clock.Title + " · " + clock.Moment
}
