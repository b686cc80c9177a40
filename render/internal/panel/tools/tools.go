// Package tools is the rail at the right of the map: tools, switches and the zoom.
package tools

import (
	"slices"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

const (
	buttonWidth, margin = 32, 5
	// A button is as tall as there is room for. If the shortest do not fit, the rail grows another column.
	tallest, shortest = 30, 24
)

// Width is that of a rail with one column.
const Width = buttonWidth + 2*margin

// A Sitting is what the panel needs of one.
type Sitting interface {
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
	Hide                 func()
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

// state has a bit for each button that is on.
type state struct{ on, count int }

// New makes the panel.
func New(s Sitting, links Links) *Panel { return &Panel{sitting: s, links: links} }

// Toggle takes a tool up, or puts it away if it is in hand.
func Toggle(s Sitting, tool game.Tool) {
	if s.Tool() == tool {
		tool = game.NoTool
	}
	s.Use(tool)
}

// Draw leaves the foot of its room to whatever comes under the rail.
func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	groups := p.groups(shown.Table)
	buttons := slices.Concat(groups...)
	now := state{count: len(buttons)}
	for i, button := range buttons {
		if button.On {
			now.on |= 1 << i
		}
	}
	inside := max(room.H-2*margin, shortest)
	columns := (len(buttons) + inside/shortest - 1) / (inside / shortest)
	rows := (len(buttons) + columns - 1) / columns
	pitch := min(inside/rows, tallest)
	box := room.CutTop(rows*pitch + 2*margin)
	room.CutTop(panel.Gap)
	box.CutLeft(box.W - columns*buttonWidth - 2*margin)
	shown.Floor.Take(box)
	p.cache.Float(c, box, now, func(c ui.Canvas, box ui.Box) {
		c.Float(box, paint.Panel)
		n := 0
		for _, group := range groups {
			for i, button := range group {
				place := ui.Box{X: box.X + margin, Y: box.Y + margin, W: buttonWidth, H: pitch}
				place = place.Moved(n/rows*buttonWidth, n%rows*pitch)
				if i == 0 && n%rows > 0 {
					c.Fill(ui.Box{X: place.X + 5, Y: place.Y, W: place.W - 10, H: 1}, 0, paint.Border)
				}
				button.draw(c, place.Inset(0, 1))
				n++
			}
		}
	})
}

func (b Button) draw(c ui.Canvas, place ui.Box) {
	look := widget.Bare
	if b.On {
		look = widget.Chosen
	}
	ground, colour, _ := look.Colours(c.Hovered(place))
	c.Fill(place, ui.ButtonRadius, ground)
	c.Icon(b.Icon, place, 16, colour)
	c.Add(ui.Zone{Box: place, Tip: b.Tip, Click: func() { b.Click(place) }})
}

// groups are the tools, the switches and the view.
func (p *Panel) groups(table *view.Table) [][]Button {
	s, links := p.sitting, p.links
	menu := func(icon, title, text string, on bool, open func(beside ui.Box)) Button {
		return Button{Icon: icon, Tip: ui.Tip{Title: title, Text: text}, On: on, Click: open}
	}
	plain := func(icon, title, text string, on bool, click func()) Button {
		return menu(icon, title, text, on, func(ui.Box) { click() })
	}
	tool := func(tool game.Tool, icon, title, text string) Button {
		return plain(icon, title, text, s.Tool() == tool, func() { Toggle(s, tool) })
	}
	var extras []Button
	if links.Extras != nil {
		extras = links.Extras()
	}
	return [][]Button{{
		tool(game.Ruler, "ruler", "Ruler · R", "Distance, range, sight and cover between two cells."),
		tool(game.Sandbox, "hurl", "Knockback sandbox · K", "Drag from any counter to see where they would fly."),
		tool(game.Steering, "steer", "Steer · T, or Shift-drag", "Move cell by cell, with the legal next cells lit."),
	}, extras, {
		menu("die", "Real dice", "Choose the sides that roll their own.", len(s.RealDice()) > 0, links.Dice),
		plain("eye", "Table view · V", panel.TableViewHelp, s.TableView(), links.TableView),
		menu("bot", "Bots", "Choose the sides that the program plays.", panel.HasBots(table), links.Bots),
		plain("chart", "Simulate", panel.SimulateHelp, false, links.Simulate),
	}, {
		plain("plus", "Zoom in", "The wheel, or +", false, links.ZoomIn),
		plain("minus", "Zoom out", "The wheel, or −", false, links.ZoomOut),
		plain("fit", "Fit the map", "F", false, links.Fit),
		plain("right", "Clear the map · C", "Hide every panel but who is up.", false, links.Hide),
	}}
}
