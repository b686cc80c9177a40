// Package roster is the panel with a card for each character, as full as there is room for.
package roster

import (
	"cmp"
	"slices"
	"strings"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// A Sitting is what the panel needs of one.
type Sitting interface {
	Selected() string
	Plan() game.Plan
	SetBots(bot bool, names ...string)
}

// Links are what the left and the right button do on a card.
type Links struct {
	Click func(name string)
	Menu  func(who *view.Character)
}

// A Panel is the list of cards.
type Panel struct {
	sitting Sitting
	links   Links
	now     state
	scroll  ui.Scroll
	// scrolledTo was last brought into view, and may since have been scrolled away from.
	scrolledTo string
	cache      ui.Cache[state]
}

type state struct {
	*panel.Moment
	selected, target string
	offset           int
}

const lineHeight, gaugeRow = 26, 17

// New makes the panel.
func New(s Sitting, links Links) *Panel { return &Panel{sitting: s, links: links} }

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	p.now = state{Moment: shown.Moment, selected: shown.Actor, offset: p.scroll.Offset}
	if !shown.Acting {
		p.now.selected, p.now.target = p.sitting.Selected(), p.sitting.Plan().Target.Who
	}
	p.cache.Draw(c, *room, p.now, func(c ui.Canvas, box ui.Box) {
		c.Ground(box, paint.Panel)
		p.drawCharacters(c, box.Inset(0, 6))
	})
}

// A detail is how much of a character the roster has room for.
type detail int

const (
	oneLine detail = iota
	twoLines
	wholeCard
)

// height includes the gap below.
func (d detail) height(who *view.Character) int {
	switch {
	case d == oneLine:
		return lineHeight + ui.CardGap
	case d == twoLines:
		return lineHeight + 26 + ui.CardGap
	case len(who.Conditions) > 0:
		return 73 + gaugeRow*len(who.Gauges) + ui.CardGap
	}
	return 52 + gaugeRow*len(who.Gauges) + ui.CardGap
}

// roomFor is the most detail at which everyone fits, beside two whole cards.
func roomFor(all []view.Character, height int) detail {
	whole, tallest := 0, 0
	for i := range all {
		whole += wholeCard.height(&all[i])
		tallest = max(tallest, wholeCard.height(&all[i]))
	}
	switch {
	case whole-ui.CardGap <= height:
		return wholeCard
	case 2*tallest+(len(all)-2)*twoLines.height(nil)-ui.CardGap <= height:
		return twoLines
	}
	return oneLine
}

// drawCharacters gives a whole card to those in play, and to the rest what there is room for.
func (p *Panel) drawCharacters(c ui.Canvas, box ui.Box) {
	all := p.now.Table.Characters
	usual := roomFor(all, box.H)
	// In a list that scrolls, the actor's card stays at the head.
	i := slices.IndexFunc(all, func(who view.Character) bool { return who.Name == p.now.Actor })
	if i >= 0 && len(all)*oneLine.height(nil) > box.H {
		card := box.CutTop(wholeCard.height(&all[i])).Inset(8, 0)
		card.H -= ui.CardGap
		p.drawCharacter(c, &all[i], wholeCard, card)
		all = slices.Delete(slices.Clone(all), i, i+1)
	}
	details, total := make([]detail, len(all)), 0
	sought := cmp.Or(p.now.target, p.now.selected)
	if c.Hovered(box) {
		sought = p.now.selected // the list must not slide from under the mouse
	}
	for i := range all {
		name := all[i].Name
		details[i] = usual
		if name == p.now.Actor || name == p.now.selected || name == p.now.target {
			details[i] = wholeCard
		}
		height := details[i].height(&all[i])
		if name == sought && name != p.scrolledTo {
			p.scrolledTo = name
			p.scroll.Offset = max(min(p.scroll.Offset, total), total+height-box.H, 0)
		}
		total += height
	}
	p.scroll.Draw(c, box, total-ui.CardGap, func(c ui.Canvas, column *ui.Box) {
		for i := range all {
			row := column.CutTop(details[i].height(&all[i]))
			row.H -= ui.CardGap
			if c.Shows(row) {
				p.drawCharacter(c, &all[i], details[i], row)
			}
		}
	})
}

func (p *Panel) drawCharacter(c ui.Canvas, who *view.Character, level detail, box ui.Box) {
	ground := paint.Card
	if c.Hovered(box) {
		ground = paint.Mix(paint.Card, paint.Raised, 0.6)
	}
	c.Fill(box, 8, ground)
	switch who.Name {
	case p.now.Actor:
		c.Outline(box, 8, 2, paint.Accent)
	case p.now.selected:
		c.Outline(box, 8, 2, paint.Blue)
	case p.now.target:
		c.Outline(box, 8, 2, paint.Red)
	}
	c.Add(ui.Zone{
		Box:   box,
		Click: func() { p.links.Click(who.Name) },
		Menu:  func() { p.links.Menu(who) },
		Tip:   ui.Tip{Title: who.Name + " · " + who.Side, Text: strings.Join(who.Details, "\n")},
	})
	switch level {
	case oneLine:
		p.drawLine(c, who, box.Inset(5, 0))
	case twoLines:
		p.drawTwoLines(c, who, box.Inset(5, 0))
	case wholeCard:
		p.drawCard(c, who, box.Inset(9, 6))
	}
}
