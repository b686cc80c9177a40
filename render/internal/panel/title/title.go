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
	// width is what the name that was measured needs.
	measured measure
	width    int
}

type measure struct {
	name  string
	scale float64
}

const margin = 7

// New makes a title that calls brief when it is clicked.
func New(brief func()) *Panel { return &Panel{brief: brief} }

// Width is the least that holds a name whole.
func (p *Panel) Width(c ui.Canvas, name string) int {
	if now := (measure{name, c.Scale}); now != p.measured {
		p.measured, p.width = now, panel.WidthFor(c, name, 2)+2*margin+2
	}
	return p.width
}

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	table := shown.Table
	p.cache.Draw(c, room.CutTop(room.H), table, func(c ui.Canvas, box ui.Box) {
		c.Ground(box, paint.Panel)
		tip := ui.Tip{Title: table.Name, Text: table.Rules + ". Click for the briefing."}
		c.Add(ui.Zone{Box: box, Click: p.brief, Tip: tip})
		box = box.Centred(box.W-2*margin, 34)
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
