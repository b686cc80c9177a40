// Package actions is the panel with a button for each thing that the actor can do, and one to end the phase.
package actions

import (
	"strings"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// Height is what the panel needs.
const Height = 58

const narrowest, widest, gap = 72, 124, 5

// A Sitting is what the panel needs of one.
type Sitting interface {
	HandRevision() int
	Buttons(room int) (bar, more []game.Button)
	Choose(id string)
	finisher
}

// A Panel is the row of buttons.
type Panel struct {
	sitting Sitting
	window  panel.Window
	// more are the actions that have no room on the bar, and moreButton the way to them.
	more       []game.Button
	moreButton ui.Box
	cache      ui.Cache[int]
}

// New makes the panel.
func New(s Sitting, w panel.Window) *Panel { return &Panel{sitting: s, window: w} }

func (p *Panel) Keys(in *ui.Input) {
	if in.Typed("m") {
		p.openMore()
	}
}

// Draw leaves the buttons as they were while an animation plays, so as not to give its end away.
func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	if shown.Acting && p.cache.Fits(c, *room) {
		p.cache.Again(c)
		return
	}
	p.cache.Draw(c, *room, p.sitting.HandRevision(), p.draw)
}

func (p *Panel) draw(c ui.Canvas, box ui.Box) {
	const moreWidth = 58
	c.Ground(box, paint.Backdrop)
	box.CutBottom(4)
	row := box.Inset(8, 4)
	end := row.CutRight(112)
	if button, offered := p.endButton(); offered {
		c.Button(end, button)
	}
	row.CutRight(2 * gap)

	bar, more := p.sitting.Buttons((row.W - moreWidth) / (narrowest + gap))
	for i, width := range widths(c, bar, row.W-moreWidth) {
		c.Button(row.CutLeft(width), p.button(bar[i]))
		row.CutLeft(gap)
	}
	p.more, p.moreButton = more, row.CutLeft(moreWidth)
	if len(more) > 0 {
		c.Button(p.moreButton, ui.Button{Label: "More…", Key: "M", Click: p.openMore})
	}
}

// widths gives each button what its label needs, and shares out what is over or short.
func widths(c ui.Canvas, bar []game.Button, room int) []int {
	each, needed := make([]int, len(bar)), 0
	for i, button := range bar {
		each[i] = max(c.Width(ui.Label, button.Label)+12, 60)
		needed += each[i]
	}
	room -= len(bar) * gap
	for i, width := range each {
		if needed > room {
			each[i] = width * room / needed
		} else {
			each[i] = min(width+(room-needed)/len(bar), max(width+12, widest))
		}
	}
	return each
}

func (p *Panel) button(action game.Button) ui.Button {
	button := ui.Button{
		Label: action.Label, Detail: action.Detail, Key: action.Key, Ringed: action.Aiming,
		Tip:   ui.Tip{Title: action.Label, Text: action.Help, Warning: action.Refusal},
		Click: func() { p.sitting.Choose(action.ID) },
	}
	if action.Detail != "" {
		button.Tip.Title += " · " + action.Detail
	}
	switch {
	case action.Refusal != "":
		button.Look = ui.Greyed
	case action.Ready:
		button.Look = ui.Chosen
	}
	return button
}

// openMore lists the actions that are not on the bar. The rolls have a menu of their own.
func (p *Panel) openMore() {
	open := func(items []ui.Item) { p.window.OpenMenu(ui.Menu{Beside: p.moreButton, Items: items}) }
	var items []ui.Item
	for _, group := range []view.Group{view.Moves, view.Attacks, view.Defences, view.Others} {
		if some := p.moreItems(group); len(some) > 0 {
			items = append(items, ui.Item{Label: strings.ToUpper(string(group))})
			items = append(items, some...)
		}
	}
	switch rolls := p.moreItems(view.Rolls); {
	case len(items) == 0:
		items = rolls
	case len(rolls) > 0:
		items = append(items, ui.Item{Label: "Make a roll…", Take: func() { open(rolls) }})
	}
	if len(items) > 0 {
		open(items)
	}
}

func (p *Panel) moreItems(group view.Group) []ui.Item {
	var items []ui.Item
	for _, action := range p.more {
		if action.Group == group {
			items = append(items, ui.Item{
				Label: action.Label, Detail: strings.TrimSpace(action.Detail + "   " + action.Key),
				Help: action.Help, Refusal: action.Refusal,
				Take: func() { p.sitting.Choose(action.ID) },
			})
		}
	}
	return items
}
