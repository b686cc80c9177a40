package render

import (
	"strings"

	"knockback/game"
	"knockback/render/internal/paint"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

const (
	hintHeight     = 32
	steppersHeight = 30
	buttonsHeight  = 58
	barHeight      = hintHeight + steppersHeight + buttonsHeight

	narrowestButton, widestButton = 76, 124
	buttonGap                     = 5
)

type hintState struct {
	sentence string
	refused  bool
}

// drawActionBar draws the hint, the options and the actions. While an animation
// plays they stay as they were, so as not to give its end away.
func (b *battle) drawActionBar(c ui.Canvas, box ui.Box) {
	var hint hintState
	if hint.sentence, hint.refused = b.sitting.Hint(); b.acting() {
		hint = hintState{sentence: "Click or press any key to skip ahead."}
	}
	b.panels.hint.Draw(c, box.CutTop(hintHeight), hint, hint.draw)
	if b.acting() && b.panels.actions.Fits(c, box) {
		b.panels.actions.Again(c)
		return
	}
	b.panels.actions.Draw(c, box, b.sitting.Revision(), func(c ui.Canvas, box ui.Box) {
		c.Fill(box, 0, paint.Backdrop)
		c.Add(ui.Zone{Box: box})
		b.drawSteppers(c, box.CutTop(steppersHeight).Inset(8, 2))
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
	width := min((row.W-moreWidth)/max(len(bar), 1)-buttonGap, widestButton)
	for _, button := range bar {
		c.Button(row.CutLeft(width), b.actionButton(button))
		row.CutLeft(buttonGap)
	}
	if b.layout.moreButton = row.CutLeft(moreWidth); len(more) > 0 {
		c.Button(b.layout.moreButton, ui.Button{Label: "More…", Key: "M", Click: b.openMore})
	}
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
	case !ok:
	case s.Selected() != s.Actor():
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

func (b *battle) openMore() {
	var items []item
	for _, group := range []view.Group{view.Moves, view.Attacks, view.Defences, view.Others, view.Rolls} {
		headed := false
		for _, action := range b.more {
			if action.Group != group {
				continue
			}
			if !headed {
				items, headed = append(items, item{label: strings.ToUpper(string(group))}), true
			}
			items = append(items, item{
				label: action.Label, detail: strings.TrimSpace(action.Detail + "   " + action.Key), help: action.Help, refusal: action.Refusal,
				take: func() { b.sitting.Choose(action.ID) },
			})
		}
	}
	if len(items) > 0 {
		b.window.openMenu(b.layout.moreButton, items)
	}
}
