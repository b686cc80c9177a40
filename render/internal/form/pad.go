package form

import (
	"knockback/game/editor"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

const padMargin, padGap, padWidest = 8, 3, 500

// openPad lays an entry's choices out, so that any is one click away. It can be typed in all the while.
func (s *Entries) openPad(entry editor.Entry) {
	if typable(entry) {
		s.begin(entry)
	}
	s.pad = entry.ID
}

// take is a click on the pad. That of a list stays open, for more.
func (s *Entries) take(entry editor.Entry, choice string) func() {
	return s.on(entry, func(now editor.Entry) {
		now.Choose(choice)
		if now.Holds == view.List {
			s.pad = now.ID
		}
	})
}

// padKey gives the size of a pad's keys, and how many go across.
func padKey(c ui.Canvas, entry editor.Entry) (key ui.Box, across int) {
	const mostAcross = 10
	key = ui.Box{W: 34, H: EntryHeight}
	for _, choice := range entry.Choices {
		key.W = max(key.W, c.Width(ui.Label, entry.Naming(choice))+12)
	}
	if entry.Emblem {
		key = ui.Box{W: 42, H: 42}
	}
	key.W = min(key.W, padWidest)
	return key, max(min(len(entry.Choices), mostAcross, padWidest/key.W), 1)
}

// clearing words the key that empties an entry, if there is anything in it.
func clearing(entry editor.Entry) string {
	switch {
	case entry.Value == "" || entry.Emblem:
		return ""
	case entry.Usual != "":
		return "Back to the usual"
	}
	return "None"
}

// DrawPad draws the pad that is open, if one is. It follows Flow, and needs the whole screen's canvas.
func (s *Entries) DrawPad(c ui.Canvas) {
	const footHeight, leastWidth = 22, 210
	if s.pad == "" {
		return
	}
	entry, found := s.find(s.pad)
	if !found {
		return
	}
	key, across := padKey(c, entry)
	beside, down := s.boxes[entry.ID], (len(entry.Choices)+across-1)/across
	box := ui.Box{
		X: beside.X, Y: beside.Bottom() + 4,
		W: max(across*(key.W+padGap)-padGap, leastWidth) + 2*padMargin, H: down*(key.H+padGap) + footHeight + 2*padMargin,
	}
	if box.Bottom() > c.Box.Bottom()-6 {
		box.Y = beside.Y - 4 - box.H
	}
	box = box.Within(c.Box.Inset(6, 6))
	c.Sheet(box, paint.Raised)
	c.Add(ui.Zone{Box: box, Click: func() {}})
	box = box.Inset(padMargin, padMargin)
	for i, choice := range entry.Choices {
		s.drawKey(c, entry, choice, key.Moved(box.X+i%across*(key.W+padGap), box.Y+i/across*(key.H+padGap)))
	}
	foot := box.CutBottom(footHeight)
	if label := clearing(entry); label != "" {
		widget.Link(c, ui.Small.In(paint.Accent), label, &foot, ui.Tip{}, s.on(entry, func(e editor.Entry) { e.Set("") }))
	}
	c.Fitted(ui.Small, padHint(entry), foot)
}

func padHint(entry editor.Entry) string {
	switch {
	case entry.Holds == view.List:
		return "Pick any of them."
	case typable(entry):
		return "Or type another."
	}
	return ""
}

func (s *Entries) drawKey(c ui.Canvas, entry editor.Entry, choice string, box ui.Box) {
	button := widget.Button{Label: entry.Naming(choice), Click: s.take(entry, choice)}
	if entry.Has(choice) {
		button.Look = widget.Chosen
	}
	swatch, isColour := colourOf(choice)
	switch {
	case entry.Emblem && s.Counter != nil && choice != entry.Usual:
		button.Label, button.Tip = "", ui.Tip{Text: ui.Capital(choice)}
		button.Draw(c, box)
		counter := s.Counter()
		counter.Emblem, counter.Mark = view.Emblem(choice), ""
		widget.Counter(c, counter, box, 16)
	case isColour && entry.Holds == view.Color:
		button.Draw(c, box)
		c.Fill(box.Inset(3, 3), 3, swatch)
		c.Text(ui.Label.In(paint.On(swatch)).Centred(), button.Label, box)
	default:
		button.Draw(c, box)
	}
}
