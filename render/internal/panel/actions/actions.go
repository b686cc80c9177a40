// Package actions is the row of buttons: the actor's own actions, the places that are the
// same for everyone, More, and the button that ends the phase.
package actions

import (
	"slices"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// Height is what the panel takes off the foot of its room.
const Height = 52

const (
	margin, gap                     = 6, 4
	fixedWidth, moreWidth, endWidth = 62, 46, 104
)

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
	// more are the actions that have no room or no key on the row, and moreButton the way to them.
	more       []game.Button
	moreButton ui.Box
	// places counts the fixed places of this rule set. They stay, empty, while someone may only abort.
	places int
	rules  string
	// idle says that nobody has actions, so that the last button stands alone.
	idle  bool
	cache ui.Cache[int]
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
	box := room.CutBottom(Height)
	room.CutBottom(panel.Gap - 2)
	if !shown.Acting {
		p.idle = p.sitting.Selected() == ""
	}
	if p.idle {
		if _, offered := p.endButton(); !offered { // After a win there is nothing to press.
			return
		}
		box = box.CutRight(endWidth + 2*margin)
	}
	shown.Floor.Take(box)
	if shown.Table.Rules != p.rules {
		p.rules, p.places = shown.Table.Rules, 0
	}
	if shown.Acting && p.cache.Fits(c, box) {
		p.cache.Again(c)
		return
	}
	p.cache.Float(c, box, p.sitting.HandRevision(), p.draw)
}

// all is room for every button.
const all = 1000

func isFixed(button game.Button) bool { return button.Fixed }

func (p *Panel) draw(c ui.Canvas, box ui.Box) {
	c.Float(box, paint.Panel)
	row := box.Inset(margin, margin)
	place := row.CutRight(endWidth)
	if button, offered := p.endButton(); offered {
		drawEnd(c, place, button)
	}
	if p.idle {
		p.more = nil
		return
	}
	row.CutRight(2 * gap)
	p.moreButton = row.CutRight(moreWidth)

	bar, _ := p.sitting.Buttons(all)
	fixed := slices.DeleteFunc(bar, func(button game.Button) bool { return !button.Fixed })
	p.places = max(p.places, len(fixed))
	places := row.CutRight(p.places * (fixedWidth + gap))
	if p.places > 0 {
		c.Fill(row.CutRight(2*gap+1).Centred(1, row.H-8), 0, paint.Border)
	} else {
		row.CutRight(gap)
	}

	own, more := p.share(c, len(fixed), row.W)
	p.drawOwn(c, own, row)
	for i := range p.places {
		place := places.CutLeft(fixedWidth)
		places.CutLeft(gap)
		if i < len(fixed) {
			p.drawAction(c, place, fixed[i], stacked)
		} else {
			c.Fill(place, ui.ButtonRadius, paint.Fade(paint.Ink, 0.4))
		}
	}
	keyed := func(button game.Button) bool { return button.Key != "" }
	p.more = slices.Concat(more, slices.DeleteFunc(slices.Concat(own, fixed), keyed))
	if len(p.more) > 0 {
		button := widget.Button{Label: "More", Key: "M", Click: p.openMore}
		drawButton(c, p.moreButton, button, stacked)
	}
}

// share puts on the row as many of the character's own actions as fit in a width.
func (p *Panel) share(c ui.Canvas, fixed, width int) (own, more []game.Button) {
	bar, more := p.sitting.Buttons(all)
	for room := len(bar) - 1; ; room-- {
		own = slices.DeleteFunc(bar, isFixed)
		if _, total := p.widths(c, own, stacked); total <= width || room < fixed+2 {
			return own, more
		}
		bar, more = p.sitting.Buttons(room)
	}
}

func (p *Panel) widths(c ui.Canvas, own []game.Button, form form) (each []int, total int) {
	for _, action := range own {
		width := form.width(c, p.button(action))
		each = append(each, width)
		total += width + gap
	}
	return each, total - gap
}

// drawOwn draws the roomiest form that fits, and shares out what is over or short.
func (p *Panel) drawOwn(c ui.Canvas, own []game.Button, row ui.Box) {
	const mostExtra = 44
	var (
		each  []int
		total int
		shape form
	)
	for _, shape = range []form{keyFirst, whole, stacked} {
		each, total = p.widths(c, own, shape)
		if total <= row.W {
			break
		}
	}
	spare := row.W - total
	for i, action := range own {
		extra := min(spare/(len(own)-i), mostExtra)
		spare -= extra
		p.drawAction(c, row.CutLeft(each[i]+extra), action, shape)
		row.CutLeft(gap)
	}
}

func (p *Panel) drawAction(c ui.Canvas, box ui.Box, action game.Button, shape form) {
	button := p.button(action)
	if action.Fixed {
		button = asPlace(button, action)
	}
	drawButton(c, box, button, shape)
	if action.Timely && !action.Ready {
		c.Outline(box, ui.ButtonRadius, 1.5, paint.Green)
	}
	if action.Aiming {
		drawPointer(c, box)
	}
}

func (p *Panel) button(action game.Button) widget.Button {
	button := widget.Button{
		Label: action.Label, Detail: action.Detail, Key: action.Key,
		Tip:   ui.Tip{Title: action.Label, Text: action.Help, Warning: action.Refusal},
		Click: func() { p.sitting.Choose(action.ID) },
	}
	if action.Detail != "" {
		button.Tip.Title += " · " + action.Detail
	}
	switch {
	case action.Refusal != "":
		button.Look = widget.Greyed
	case action.Ready:
		button.Look = widget.Chosen
	}
	return button
}
