// Package tools is the rail beside the map: tools and switches at its head, the zoom at its foot.
package tools

import (
	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

const size, gap = 28, 4

// Width is the rail's.
const Width = size + 2*gap

// A Sitting is what the panel needs of one.
type Sitting interface {
	HandRevision() int
	Tool() game.Tool
	Use(game.Tool)
	RealDice() []string
	TableView() bool
}

// Links are what the other buttons do. A menu is told which button it is to stand beside.
type Links struct {
	Dice, Bots           func(beside ui.Box)
	TableView, Simulate  func()
	ZoomIn, ZoomOut, Fit func()
	// Extras, if it is set, gives further buttons.
	Extras func() []Button
}

// A Button is one of the rail's. Its Click is told where it is, for a menu to stand beside.
type Button struct {
	Icon  string
	Tip   ui.Tip
	On    bool
	Click func(beside ui.Box)
}

// A Panel is the rail.
type Panel struct {
	sitting Sitting
	links   Links
	cache   ui.Cache[state]
}

type state struct {
	table    *view.Table
	revision int
}

// New makes the panel.
func New(s Sitting, links Links) *Panel { return &Panel{sitting: s, links: links} }

// Toggle takes a tool up, or puts it away if it is in hand.
func Toggle(s Sitting, tool game.Tool) {
	if s.Tool() == tool {
		tool = game.NoTool
	}
	s.Use(tool)
}

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	p.cache.Draw(c, *room, state{shown.Table, p.sitting.HandRevision()}, func(c ui.Canvas, rail ui.Box) {
		c.Ground(rail, paint.Panel)
		p.drawButtons(c, rail.Inset(gap, gap), shown.Table)
	})
}

func (p *Panel) drawButtons(c ui.Canvas, rail ui.Box, table *view.Table) {
	s, links := p.sitting, p.links
	head := func() ui.Box { return rail.CutTop(size + gap) }
	foot := func() ui.Box { return rail.CutBottom(size + gap) }
	draw := func(place ui.Box, icon, title, text string, on bool, click func()) {
		button := ui.Button{Icon: icon, Tip: ui.Tip{Title: title, Text: text}, Click: click}
		if on {
			button.Look = ui.Primary
		}
		c.Button(place.Inset(0, gap/2), button)
	}
	tool := func(tool game.Tool, icon, title, text string) {
		draw(head(), icon, title, text, s.Tool() == tool, func() { Toggle(s, tool) })
	}
	menu := func(icon, title, text string, on bool, open func(beside ui.Box)) {
		place := head()
		draw(place, icon, title, text, on, func() { open(place) })
	}
	tool(game.Ruler, "ruler", "Ruler · R", "Distance, range, sight and cover between two cells.")
	tool(game.Sandbox, "hurl", "Knockback sandbox · K", "Drag from any counter to see where knockback would take them.")
	tool(game.Steering, "steer", "Steer · T, or Shift-drag", "Move cell by cell, with the legal next cells lit.")
	rail.CutTop(3 * gap)
	menu("die", "Real dice", "Choose the sides that roll their own.", len(s.RealDice()) > 0, links.Dice)
	draw(head(), "eye", "Table view · V", panel.TableViewHelp, s.TableView(), links.TableView)
	rail.CutTop(3 * gap)
	menu("bot", "Bots", "Choose the sides that the program plays.", panel.HasBots(table), links.Bots)
	draw(head(), "chart", "Simulate", panel.SimulateHelp, false, links.Simulate)
	if links.Extras != nil {
		for _, button := range links.Extras() {
			menu(button.Icon, button.Tip.Title, button.Tip.Text, button.On, button.Click)
		}
	}

	draw(foot(), "fit", "Fit the map", "F", false, links.Fit)
	draw(foot(), "minus", "Zoom out", "The wheel, or −", false, links.ZoomOut)
	draw(foot(), "plus", "Zoom in", "The wheel, or +", false, links.ZoomIn)
}
