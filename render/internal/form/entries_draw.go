package form

import (
	"image/color"
	"strconv"
	"strings"

	"knockback/game/editor"
	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

// The sizes of an entry, for what is drawn among them.
const (
	CaptionHeight = 17
	EntryHeight   = 26
	entryGap      = 6
)

// firstNotes are shown until the rest are asked for.
const firstNotes = 2

// Flow draws the entries down a column.
func (s *Entries) Flow(c ui.Canvas, column *ui.Box) { s.FlowOf(c, s.groups(), column) }

// FlowOf draws only some of the groups.
func (s *Entries) FlowOf(c ui.Canvas, groups []editor.Group, column *ui.Box) {
	s.foresee()
	for _, group := range groups {
		shown, rare := s.shown(group)
		notes := group.Notes
		rare += max(len(notes)-firstNotes, 0)
		if !s.expanded[group.ID] {
			notes = notes[:min(len(notes), firstNotes)]
		}
		if group.Title != "" || rare > 0 {
			s.drawHeading(c, group, rare, column.CutTop(28))
		}
		for _, note := range notes {
			c.Paragraph(ui.Body.In(paint.Accent), "• "+note, column)
		}
		s.drawRows(c, shown, column)
		if group.Add != nil {
			row := column.CutTop(EntryHeight+entryGap).Inset(0, 2)
			add := s.withGroup(group.ID, func(g editor.Group) { g.Add() })
			widget.Button{Label: "+  " + group.AddLabel, Click: add}.Draw(c, row.CutLeft(130))
		}
	}
}

func (s *Entries) drawHeading(c ui.Canvas, group editor.Group, rare int, row ui.Box) {
	row.CutTop(6)
	if group.Remove != nil {
		remove := s.withGroup(group.ID, func(g editor.Group) { g.Remove() })
		widget.Button{Label: "Remove", Click: remove, Once: true}.Draw(c, row.CutRight(70))
		row.CutRight(entryGap)
	}
	if rare > 0 {
		expanded, label := s.expanded[group.ID], strconv.Itoa(rare)+" more…"
		if expanded {
			label = "Fewer"
		}
		widget.Button{Label: label, Click: func() { s.expanded[group.ID] = !expanded }}.Draw(c, row.CutRight(80))
	}
	c.Run(ui.Heading.In(paint.Blue), group.Title, &row)
	c.Fill(row.Centred(row.W-16, 1), 0, paint.Border)
}

func (s *Entries) drawRows(c ui.Canvas, shown []editor.Entry, column *ui.Box) {
	var row ui.Box
	used := editor.Columns
	edge := func(columns int) int { return column.X + (column.W+entryGap)*columns/editor.Columns }
	for _, entry := range shown {
		if cramped(c, entry, edge(entry.Span)-edge(0)) {
			entry.Span = editor.Columns
		}
		if entry.Prose || overflows(c, entry, column.W) {
			s.drawProse(c, entry, column)
			used = editor.Columns
			continue
		}
		if entry.Spread {
			s.drawSpread(c, entry, column)
			used = editor.Columns
			continue
		}
		if used+entry.Span > editor.Columns {
			row, used = column.CutTop(CaptionHeight+EntryHeight+entryGap), 0
		}
		left, right := edge(used), edge(used+entry.Span)-entryGap
		box := ui.Box{X: left, Y: row.Y, W: right - left, H: row.H - entryGap}
		used += entry.Span
		s.drawCaption(c, entry, box.CutTop(CaptionHeight))
		s.drawEntry(c, entry, box)
	}
}

// cramped reports whether a value is too long for its box, even in two lines of small type.
func cramped(c ui.Canvas, entry editor.Entry, width int) bool {
	const buttons = 50
	return !entry.Picture && c.Width(ui.Body.Sized(10), entry.Value) > 7*max(width-buttons, buttons)/4
}

// overflows reports whether a text has a row to itself, and is still too long for it.
func overflows(c ui.Canvas, entry editor.Entry, width int) bool {
	plain := entry.Holds == view.Text && len(entry.Choices) == 0
	return plain && entry.Span == editor.Columns && c.Width(ui.Body, entry.Value) > width-10
}

func (s *Entries) drawCaption(c ui.Canvas, entry editor.Entry, box ui.Box) {
	c.Fitted(ui.Small, entry.Label, box)
	c.Add(ui.Zone{Box: box, Tip: ui.Tip{Text: entry.Help}})
}

// drawProse shows the whole of a long text. A click puts the caret in it.
func (s *Entries) drawProse(c ui.Canvas, entry editor.Entry, column *ui.Box) {
	const leastLines, padding = 3, 7
	s.drawCaption(c, entry, column.CutTop(CaptionHeight))
	text, click := entry.Value, s.on(entry, s.beginProse)
	if s.typingIn(entry) {
		text, click = s.field.Text(), func() {}
	}
	box := column.CutTop(max(len(c.Lines(ui.Body, text, column.W-2*padding)), leastLines)*ui.Body.Height() + 2*padding)
	column.CutTop(entryGap)
	c.Fill(box, 5, paint.Backdrop)
	c.Add(ui.Zone{Box: box, Click: click})
	s.frame(c, entry, box)
	if box = box.Inset(padding, padding); s.typingIn(entry) {
		s.field.DrawWrapped(c, box)
	} else {
		c.Paragraph(ui.Body, text, &box)
	}
}

// frame notes where an entry is, and marks it if it is at fault or has the keyboard.
func (s *Entries) frame(c ui.Canvas, entry editor.Entry, box ui.Box) {
	if c.Image != nil {
		s.boxes[entry.ID] = box
	}
	switch {
	case entry.Faulty:
		c.Outline(box, 5, 2, paint.Red)
	case entry.ID == s.focus:
		c.Outline(box, 5, 1.5, paint.Accent)
	}
}

// drawSpread shows every choice as a button, two to a row.
func (s *Entries) drawSpread(c ui.Canvas, entry editor.Entry, column *ui.Box) {
	s.drawCaption(c, entry, column.CutTop(CaptionHeight+2))
	var row ui.Box
	for i, choice := range entry.Choices {
		if i%2 == 0 {
			row = column.CutTop(EntryHeight + 2)
		}
		button := widget.Button{Label: ui.Capital(choice), Click: s.on(entry, func(e editor.Entry) { e.Choose(choice) })}
		if entry.Has(choice) {
			button.Look = widget.Chosen
		}
		button.Draw(c, ui.Box{X: row.X + i%2*(row.W+3)/2, Y: row.Y, W: (row.W - 3) / 2, H: EntryHeight - 1})
	}
	column.CutTop(entryGap)
}

// on is a click that acts on an entry.
func (s *Entries) on(entry editor.Entry, act func(editor.Entry)) func() {
	return func() { s.with(entry.ID, act) }
}

func (s *Entries) drawEntry(c ui.Canvas, entry editor.Entry, box ui.Box) {
	tip, whole := ui.Tip{Text: entry.Help}, box
	switch {
	case entry.Holds == view.Switch:
		button := widget.Button{Label: "No", Tip: tip, Click: s.on(entry, flip)}
		if entry.On() {
			button.Label, button.Look = "Yes", widget.Chosen
		}
		button.Draw(c, box)
	case entry.Picture:
		label := "Choose…"
		if entry.Value != "" {
			remove := s.on(entry, func(e editor.Entry) { e.Set("") })
			cross := widget.Button{Icon: "cross", Tip: ui.Tip{Text: "No picture"}, Click: remove, Once: true}
			cross.Draw(c, box.CutRight(EntryHeight))
			box.CutRight(3)
			label = "Change…"
		}
		widget.Button{Label: label, Tip: tip, Click: s.on(entry, s.pick)}.Draw(c, box)
	default:
		s.drawBox(c, entry, box)
	}
	s.frame(c, entry, whole)
}

// drawBox draws a value that is typed, picked from a list or counted up and down.
func (s *Entries) drawBox(c ui.Canvas, entry editor.Entry, box ui.Box) {
	list, click := s.on(entry, s.openChoices), s.on(entry, s.begin)
	if entry.Pad {
		list = s.on(entry, s.openPad)
	}
	switch {
	case s.typingIn(entry):
		click = func() {}
	case entry.Holds == view.OneOf, entry.Pad:
		click = list
	}
	c.Fill(box, 5, paint.Backdrop)
	tip := ui.Tip{Text: entry.Help}
	if !s.typingIn(entry) && c.Width(ui.Body, entry.Value) > box.W-48 {
		tip.Text = strings.TrimSpace(entry.Value + "\n" + entry.Help) // the box may not show it all
	}
	if entry.ID == s.pad {
		tip = ui.Tip{} // It would lie over the pad.
	}
	c.Add(ui.Zone{Box: box, Click: click, Tip: tip})
	counted := entry.Holds == view.Number || entry.Holds == view.Distance
	stepped := entry.Pad && counted && c.Width(ui.Body, entry.Shown()) <= box.W-45
	switch {
	case entry.OnMap && s.point != nil:
		point := widget.Button{Label: "Point…", Tip: ui.Tip{Text: "Show it on the map."}, Click: s.on(entry, s.point)}
		point.Draw(c, box.CutRight(64).Inset(2, 2))
		if len(entry.Choices) > 0 {
			drawArrow(c, "down", box.CutRight(22), list)
		}
	case len(entry.Choices) > 0 && !stepped:
		drawArrow(c, "down", box.CutRight(22), list)
	case counted:
		drawArrow(c, "plus", box.CutRight(19), s.on(entry, func(e editor.Entry) { e.Step(1) }))
		drawArrow(c, "minus", box.CutRight(19), s.on(entry, func(e editor.Entry) { e.Step(-1) }))
	}
	box.CutLeft(5)
	style := ui.Body
	if entry.Value == "" {
		style = style.In(paint.Mix(paint.Faint, paint.Dim, 0.5))
	}
	switch swatch, isColour := colourOf(entry.Value); {
	case s.typingIn(entry):
		s.field.Draw(c, box)
	case isColour && entry.Holds == view.Color:
		c.Fill(box.Inset(0, 5), 4, swatch)
	default:
		box.CutLeft(2)
		if entry.Emblem && s.Counter != nil {
			widget.Counter(c, s.Counter(), box.CutLeft(20), 9)
			box.CutLeft(5)
		}
		c.Name(style, entry.Shown(), box)
	}
}

func drawArrow(c ui.Canvas, icon string, box ui.Box, click func()) {
	if c.Hovered(box) {
		c.Fill(box, 5, paint.Raised)
	}
	c.Icon(icon, box, 10, paint.Dim)
	c.Add(ui.Zone{Box: box, Click: click})
}

func colourOf(text string) (color.NRGBA, bool) {
	colour := ink.Parse(text, color.NRGBA{})
	return colour, colour.A > 0
}
