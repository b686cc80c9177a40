// Package menubar is the end of the top strip, with Undo and Redo, and the buttons that open the menus.
package menubar

import (
	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/command"
)

const size, rule = 30, 7

// Width is what the panel needs.
const Width = rule + 5*size + 2

// A Sitting is what the panel needs of one.
type Sitting interface {
	Game() *game.Game
	Do(line string) bool
}

// Links are what the buttons open. A menu is told which button it is to stand beside.
type Links struct {
	Main, GM func(beside ui.Box)
	Keys     func()
}

// A Panel is the row of buttons.
type Panel struct {
	sitting  Sitting
	links    Links
	main, gm ui.Box
	cache    ui.Cache[state]
}

type state struct{ undo, redo bool }

// New makes the panel.
func New(s Sitting, links Links) *Panel { return &Panel{sitting: s, links: links} }

func (p *Panel) openMain() { p.links.Main(p.main) }
func (p *Panel) openGM()   { p.links.GM(p.gm) }

func (p *Panel) Keys(in *ui.Input) {
	switch {
	case in.Pressed(ebiten.KeyF10):
		p.openMain()
	case in.Typed("g"):
		p.openGM()
	}
}

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, _ panel.Shown) {
	g := p.sitting.Game()
	p.cache.Draw(c, room.CutTop(room.H), state{g.CanUndo(), g.CanRedo()}, func(c ui.Canvas, box ui.Box) {
		c.Ground(box, paint.Panel)
		row := box.Centred(box.W, size)
		c.Fill(row.CutLeft(rule).Centred(1, size-6), 0, paint.Border)
		p.drawHistory(c, row.CutLeft(size), command.Undo, "Ctrl-Z", g.CanUndo())
		p.drawHistory(c, row.CutLeft(size), command.Redo, "Ctrl-Y", g.CanRedo())
		p.gm = row.CutLeft(size + 4)
		tip := ui.Tip{Title: "The GM’s hand · G", Text: "Change anything, and choose real dice."}
		widget.Button{Label: "GM", Look: widget.Bare, Tip: tip, Click: p.openGM}.Draw(c, p.gm)
		tip = ui.Tip{Title: "Mouse and keys"}
		widget.Button{Label: "?", Look: widget.Bare, Tip: tip, Click: p.links.Keys}.Draw(c, row.CutLeft(size-6))
		p.main = row.CutLeft(size)
		widget.Button{Icon: "menu", Look: widget.Bare, Tip: ui.Tip{Title: "Menu · F10"}, Click: p.openMain}.Draw(c, p.main)
	})
}

func (p *Panel) drawHistory(c ui.Canvas, box ui.Box, verb command.Verb, keys string, possible bool) {
	tip := ui.Tip{Title: ui.Capital(string(verb)) + " one command", Text: keys}
	click := func() { p.sitting.Do(string(verb)) }
	if possible {
		widget.Button{Icon: string(verb), Look: widget.Bare, Tip: tip, Click: click}.Draw(c, box)
		return
	}
	tip.Warning = "There is nothing to " + string(verb) + "."
	c.Icon(string(verb), box, size/2, paint.Border)
	c.Add(ui.Zone{Box: box, Tip: tip, Click: click})
}
