package render

import (
	"strings"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

const (
	hintHeight     = 32
	steppersHeight = 30
	buttonsHeight  = 58
	timelineHeight = 18
	barHeight      = hintHeight + steppersHeight + buttonsHeight

	narrowestButton, widestButton = 72, 124
	buttonGap                     = 5
)

type hintState struct {
	sentence string
	refused  bool
	liftable bool
	sitting  *game.Sitting
}

// drawActionBar draws the hint, the options and the actions. While an animation
// plays they stay as they were, so as not to give its end away.
func (b *battle) drawActionBar(c ui.Canvas, box ui.Box) {
	if strip := box.CutBottom(timelineHeight); b.lesson == nil {
		b.drawTimeline(c, strip)
	}
	if b.drawAdvice(c, box) {
		return
	}
	hint := hintState{sitting: b.sitting, liftable: mayAllow(b.sitting) && b.window.top() == b}
	if hint.sentence, hint.refused = b.sitting.Hint(); b.acting() {
		hint = hintState{sentence: "Click or press any key to skip ahead."}
	}
	row := box.CutTop(hintHeight)
	b.drawBotButton(c, &row)
	b.panels.hint.Draw(c, row, hint, hint.draw)
	if b.acting() && b.panels.actions.Fits(c, box) {
		b.panels.actions.Again(c)
		return
	}
	b.panels.actions.Draw(c, box, b.sitting.HandRevision(), func(c ui.Canvas, box ui.Box) {
		c.Fill(box, 0, paint.Backdrop)
		c.Add(ui.Zone{Box: box})
		if row := box.CutTop(steppersHeight).Inset(8, 2); b.sitting.Knockback() > 0 {
			b.drawKnockback(c, row)
		} else {
			b.drawSteppers(c, row)
		}
		box.CutBottom(4)
		b.drawButtons(c, box.Inset(8, 4))
	})
}

func (h hintState) draw(c ui.Canvas, box ui.Box) {
	c.Fill(box, 0, paint.Backdrop)
	c.Add(ui.Zone{Box: box})
	row, style := box.Inset(12, 0), ui.Body.Sized(14)
	if h.refused {
		style = style.In(paint.Red)
		c.Icon("cross", row.CutLeft(14), 11, paint.Red)
		row.CutLeft(6)
		c.Button(row.CutRight(72).Inset(0, 4), ui.Button{Label: "Why? (Y)", Click: h.sitting.Why})
		row.CutRight(6)
	}
	if h.liftable {
		c.Button(row.CutRight(allowWidth).Inset(0, 4), allowButton(h.sitting.Allow))
		row.CutRight(6)
	}
	if style = c.Shrunk(style, h.sentence, row.W); c.Width(style, h.sentence) <= row.W {
		c.Text(style, h.sentence, row)
		return
	}
	c.Add(ui.Zone{Box: box, Tip: ui.Tip{Text: h.sentence}})
	lines := c.Lines(style, h.sentence, row.W)
	c.Text(style, lines[0], row.CutTop(row.H/2+1))
	c.Text(style, strings.Join(lines[1:], " "), row)
}

func (b *battle) drawButtons(c ui.Canvas, row ui.Box) {
	s := b.sitting
	b.layout.endButton = row.CutRight(112)
	b.drawEndButton(c, b.layout.endButton)
	row.CutRight(2 * buttonGap)

	const moreWidth = 58
	bar, more := s.Buttons((row.W - moreWidth) / (narrowestButton + buttonGap))
	b.more = more
	for i, width := range buttonWidths(c, bar, row.W-moreWidth) {
		c.Button(row.CutLeft(width), b.actionButton(bar[i]))
		row.CutLeft(buttonGap)
	}
	if b.layout.moreButton = row.CutLeft(moreWidth); len(more) > 0 {
		c.Button(b.layout.moreButton, ui.Button{Label: "More…", Key: "M", Click: b.openMore})
	}
}

// buttonWidths gives each button what its label needs, and shares out what is over or short.
func buttonWidths(c ui.Canvas, bar []game.Button, room int) []int {
	widths, needed := make([]int, len(bar)), 0
	for i, button := range bar {
		widths[i] = max(c.Width(ui.Label, button.Label)+12, 60)
		needed += widths[i]
	}
	room -= len(bar) * buttonGap
	for i, width := range widths {
		if needed > room {
			widths[i] = width * room / needed
		} else {
			widths[i] = min(width+(room-needed)/len(bar), max(width+12, widestButton))
		}
	}
	return widths
}

func (b *battle) actionButton(action game.Button) ui.Button {
	button := ui.Button{
		Label: action.Label, Detail: action.Detail, Key: action.Key, Ringed: action.Aiming,
		Tip:   ui.Tip{Title: action.Label, Text: action.Help, Warning: action.Refusal},
		Click: func() { b.sitting.Choose(action.ID) },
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

func (b *battle) drawEndButton(c ui.Canvas, box ui.Box) {
	s := b.sitting
	end, ok := s.EndButton()
	switch {
	case s.Tool() != game.NoTool:
		b.drawToolButton(c, box)
	case s.OutOfTurn():
		c.Button(box, ui.Button{Label: "Back", Key: "Esc", Look: ui.Primary, Click: s.BackInTurn})
	case !ok:
	case s.Selected() != s.Actor() && s.Actor() != "":
		c.Button(box, ui.Button{Label: "Back", Key: "Esc", Look: ui.Primary, Tip: ui.Tip{Text: "Back to " + s.Actor() + "."}, Click: func() { s.Select(s.Actor()) }})
	default:
		button := b.actionButton(end)
		button.Detail, button.Click = "", s.EndPhase
		if button.Ringed = true; end.Ready {
			button.Look = ui.Primary
		}
		c.Button(box, button)
	}
}

// openMore lists the actions that are not on the bar. The rolls have a menu of their own.
func (b *battle) openMore() {
	var items []item
	for _, group := range []view.Group{view.Moves, view.Attacks, view.Defences, view.Others} {
		if some := b.moreItems(group); len(some) > 0 {
			items = append(append(items, item{label: strings.ToUpper(string(group))}), some...)
		}
	}
	switch rolls := b.moreItems(view.Rolls); {
	case len(items) == 0:
		items = rolls
	case len(rolls) > 0:
		items = append(items, item{label: "Make a roll…", take: func() { b.window.openMenu(b.layout.moreButton, rolls) }})
	}
	if len(items) > 0 {
		b.window.openMenu(b.layout.moreButton, items)
	}
}

func (b *battle) moreItems(group view.Group) []item {
	var items []item
	for _, action := range b.more {
		if action.Group == group {
			items = append(items, item{
				label: action.Label, detail: strings.TrimSpace(action.Detail + "   " + action.Key), help: action.Help, refusal: action.Refusal,
				take: func() { b.sitting.Choose(action.ID) },
			})
		}
	}
	return items
}
