// Package order is the panel that says who acts now, who is next and who is holding.
package order

import (
	"slices"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
)

// A Panel is the line of names.
type Panel struct {
	choose func(name string)
	moment *panel.Moment
	cache  ui.Cache[*panel.Moment]
}

// New makes a panel that calls choose with a name that is clicked.
func New(choose func(name string)) *Panel { return &Panel{choose: choose} }

// A group is some names under a heading. Those whose phase comes later can only be looked at.
type group struct {
	heading string
	names   []string
	later   bool
}

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	p.moment = shown.Moment
	p.cache.Draw(c, *room, p.moment, p.draw)
}

func (p *Panel) draw(c ui.Canvas, box ui.Box) {
	c.Ground(box, paint.Panel)
	row, clock := box.Inset(10, 3), game.OrderOfPlay(p.moment.Table.Clock, p.moment.Actor)
	if len(clock.Now) == 0 && len(clock.Holding) == 0 {
		c.Text(ui.Body.In(paint.Dim), clock.Idle, row)
		return
	}
	holding := group{heading: "HOLDING", names: clock.Holding}
	p.drawGroup(c, holding, new(row.CutRight(min(holding.width(c), row.W/2))))
	if clock.FreePlay {
		c.Run(ui.Label.In(paint.Accent), "Free play: click anyone’s card to act as them.", &row)
		return
	}
	p.drawGroup(c, group{heading: "NOW", names: clock.Now}, &row)
	actor, known := p.moment.Table.Character(p.moment.Actor)
	if known && slices.Contains(clock.Now, actor.Name) && c.Width(ui.Body, actor.Left)+6 <= row.W {
		row.CutLeft(6)
		c.Run(ui.Body.In(paint.Accent), actor.Left, &row)
	}
	row.CutLeft(18)
	p.drawGroup(c, group{heading: "NEXT", names: clock.Next, later: true}, &row)
}

const (
	chipCounter = 20
	chipMargin  = 12
	longestChip = 150
)

func chipWidth(c ui.Canvas, name string) int {
	return min(chipCounter+c.Width(ui.Label, name)+chipMargin, longestChip)
}

func (g group) width(c ui.Canvas) int {
	if len(g.names) == 0 {
		return 0
	}
	width := c.Width(ui.Caption, g.heading) + 6
	for _, name := range g.names {
		width += chipWidth(c, name) + 2
	}
	return width
}

// drawGroup draws as many of the names as there is room for.
func (p *Panel) drawGroup(c ui.Canvas, g group, row *ui.Box) {
	if len(g.names) == 0 || (group{heading: g.heading, names: g.names[:1]}).width(c) > row.W {
		return
	}
	c.Run(ui.Caption, g.heading, row)
	row.CutLeft(6)
	for _, name := range g.names {
		if chipWidth(c, name) > row.W {
			if row.W > c.Width(ui.Label, "…") {
				c.Run(ui.Label.In(paint.Dim), "…", row)
			}
			return
		}
		p.drawChip(c, name, row.CutLeft(chipWidth(c, name)), g.later)
		row.CutLeft(2)
	}
}

func (p *Panel) drawChip(c ui.Canvas, name string, chip ui.Box, later bool) {
	style, tip := ui.Label, ui.Tip{Text: "Click to act as " + name + "."}
	if later {
		style, tip = style.In(paint.Dim), ui.Tip{Text: "Click to look at " + name + "."}
	}
	switch {
	case c.Hovered(chip):
		c.Fill(chip, 12, paint.Raised)
	case !later:
		c.Fill(chip, 12, paint.Card)
	}
	if name == p.moment.Actor && !later {
		c.Outline(chip, 12, 1.5, paint.Accent)
		tip = ui.Tip{}
	}
	if chip.W == longestChip {
		tip.Title = name
	}
	c.Add(ui.Zone{Box: chip, Click: func() { p.choose(name) }, Tip: tip})
	chip.CutLeft(3)
	c.Counter(p.moment.Counters[name], chip.CutLeft(chipCounter), 7)
	c.Text(style, name, chip.Inset(1, 0))
}
