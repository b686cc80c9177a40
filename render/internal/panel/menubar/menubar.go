// Package menubar is the panel with Undo and Redo, and the buttons that open the menus.
package menubar

import (
	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/rules/command"
)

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
	const gap = 6
	g := p.sitting.Game()
	p.cache.Draw(c, *room, state{g.CanUndo(), g.CanRedo()}, func(c ui.Canvas, box ui.Box) {
		c.Ground(box, paint.Backdrop)
		row := box.Inset(8, 14)
		width := (row.W - 4*gap) * 2 / 9
		next := func() ui.Box {
			place := row.CutLeft(width)
			row.CutLeft(gap)
			return place
		}
		c.Button(next(), p.historyButton(command.Undo, "Ctrl-Z", g.CanUndo()))
		c.Button(next(), p.historyButton(command.Redo, "Ctrl-Y", g.CanRedo()))
		p.gm = next()
		tip := ui.Tip{Title: "The GM’s hand · G", Text: "Change anything, and choose real dice."}
		c.Button(p.gm, ui.Button{Label: "GM", Tip: tip, Click: p.openGM})
		p.main = row.CutRight(width)
		row.CutRight(gap)
		c.Button(row, ui.Button{Label: "?", Tip: ui.Tip{Title: "Mouse and keys"}, Click: p.links.Keys})
		c.Button(p.main, ui.Button{Label: "Menu", Click: p.openMain})
	})
}

func (p *Panel) historyButton(verb command.Verb, keys string, possible bool) ui.Button {
	label := ui.Capital(string(verb))
	button := ui.Button{Label: label, Tip: ui.Tip{Title: label + " one command", Text: keys}}
	button.Click = func() { p.sitting.Do(string(verb)) }
	if !possible {
		button.Look = ui.Greyed
		button.Tip.Warning = "There is nothing to " + string(verb) + "."
	}
	return button
}
