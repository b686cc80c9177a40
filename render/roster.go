package render

import (
	"cmp"
	"slices"
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

type rosterState struct {
	table                   *view.Table
	actor, selected, target string
	offset                  int
}

const (
	cardGap    = 5
	lineHeight = 26
	gaugeRow   = 17
)

func (b *battle) drawRoster(c ui.Canvas, box ui.Box) {
	state := rosterState{b.shown, b.shownActor, b.shownActor, "", b.rosterScroll.Offset}
	if !b.acting() {
		state.selected, state.target = b.sitting.Selected(), b.sitting.Plan().Target.Who
	}
	b.panels.roster.Draw(c, box, state, func(c ui.Canvas, box ui.Box) {
		c.Fill(box, 0, paint.Panel)
		c.Add(ui.Zone{Box: box})
		if tall := c.Height(ui.Inside(box)-8, b.goalsFlow); tall > 0 {
			b.goalsScroll.Draw(c, box.CutBottom(min(tall+12, box.H/3)).Inset(4, 4), tall, b.goalsFlow)
		}
		b.drawCharacters(c, box.Inset(0, 6), state)
	})
}

func (b *battle) goalsFlow(c ui.Canvas, column *ui.Box) {
	for _, countdown := range b.shown.Countdowns {
		c.Paragraph(ui.Label.In(paint.Accent), countdown, column)
	}
	c.Paragraph(ui.Body.Sized(12).In(paint.Red), b.shown.Collateral, column)
	if len(b.shown.Goals) > 0 {
		c.Text(ui.Caption, "GOALS", column.CutTop(20))
	}
	for _, goal := range b.shown.Goals {
		c.Paragraph(ui.Body.Sized(12), goal, column)
		column.CutTop(3)
	}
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
		return lineHeight + cardGap
	case d == twoLines:
		return lineHeight + 26 + cardGap
	case len(who.Conditions) > 0:
		return 73 + gaugeRow*len(who.Gauges) + cardGap
	}
	return 52 + gaugeRow*len(who.Gauges) + cardGap
}

// roomFor is the most detail at which everyone fits, beside two whole cards.
func roomFor(all []view.Character, height int) detail {
	whole, tallest := 0, 0
	for i := range all {
		whole += wholeCard.height(&all[i])
		tallest = max(tallest, wholeCard.height(&all[i]))
	}
	switch {
	case whole-cardGap <= height:
		return wholeCard
	case 2*tallest+(len(all)-2)*twoLines.height(nil)-cardGap <= height:
		return twoLines
	}
	return oneLine
}

// drawCharacters gives a whole card to those in play, and to the rest what there is room for.
func (b *battle) drawCharacters(c ui.Canvas, box ui.Box, state rosterState) {
	all := b.shown.Characters
	usual := roomFor(all, box.H)
	// In a list that scrolls, the actor's card stays at the head.
	if i := slices.IndexFunc(all, func(who view.Character) bool { return who.Name == state.actor }); i >= 0 && len(all)*oneLine.height(nil) > box.H {
		card := box.CutTop(wholeCard.height(&all[i])).Inset(8, 0)
		card.H -= cardGap
		b.drawCharacter(c, &all[i], wholeCard, card, state)
		all = slices.Delete(slices.Clone(all), i, i+1)
	}
	details, total := make([]detail, len(all)), 0
	sought := cmp.Or(state.target, state.selected)
	if c.Hovered(box) {
		sought = state.selected // the list must not slide from under the mouse
	}
	for i := range all {
		name := all[i].Name
		if details[i] = usual; name == state.actor || name == state.selected || name == state.target {
			details[i] = wholeCard
		}
		height := details[i].height(&all[i])
		if name == sought && name != b.scrolledTo {
			b.scrolledTo = name
			b.rosterScroll.Offset = max(min(b.rosterScroll.Offset, total), total+height-box.H, 0)
		}
		total += height
	}
	b.rosterScroll.Draw(c, box, total-cardGap, func(c ui.Canvas, column *ui.Box) {
		for i := range all {
			row := column.CutTop(details[i].height(&all[i]))
			if row.H -= cardGap; c.Shows(row) {
				b.drawCharacter(c, &all[i], details[i], row, state)
			}
		}
	})
}

func (b *battle) drawCharacter(c ui.Canvas, who *view.Character, level detail, box ui.Box, state rosterState) {
	ground := paint.Card
	if c.Hovered(box) {
		ground = paint.Mix(paint.Card, paint.Raised, 0.6)
	}
	c.Fill(box, 8, ground)
	switch who.Name {
	case state.actor:
		c.Outline(box, 8, 2, paint.Accent)
	case state.selected:
		c.Outline(box, 8, 2, paint.Blue)
	case state.target:
		c.Outline(box, 8, 2, paint.Red)
	}
	c.Add(ui.Zone{
		Box: box, Menu: func() { b.openCharacterMenu(who) },
		Click: func() {
			if !b.twice(who.Name) {
				b.choose(who.Name)
			}
		},
		Tip: ui.Tip{Title: who.Name + " · " + who.Side, Text: strings.Join(who.Details, "\n")},
	})
	switch level {
	case oneLine:
		b.drawLine(c, who, box.Inset(5, 0))
	case twoLines:
		b.drawTwoLines(c, who, box.Inset(5, 0))
	case wholeCard:
		b.drawCard(c, who, box.Inset(9, 6))
	}
}
