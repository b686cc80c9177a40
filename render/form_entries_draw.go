package render

import (
	"image/color"
	"strconv"
	"strings"

	"knockback/game/editor"
	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

const (
	captionHeight = 17
	entryHeight   = 26
	entryGap      = 6
)

// firstNotes are shown until the rest are asked for.
const firstNotes = 2

func (s *entries) flow(c ui.Canvas, column *ui.Box) {
	s.foresee()
	for _, group := range s.groups() {
		shown, rare := s.shown(group)
		notes := group.Notes
		if rare += max(len(notes)-firstNotes, 0); !s.expanded[group.ID] {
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
			row := column.CutTop(entryHeight+entryGap).Inset(0, 2)
			add := ui.Button{Label: "+  " + group.AddLabel, Click: s.withGroup(group.ID, func(g editor.Group) { g.Add() })}
			c.Button(row.CutLeft(130), add)
		}
	}
}

func (s *entries) drawHeading(c ui.Canvas, group editor.Group, rare int, row ui.Box) {
	row.CutTop(6)
	if group.Remove != nil {
		c.Button(row.CutRight(70), ui.Button{Label: "Remove", Click: s.withGroup(group.ID, func(g editor.Group) { g.Remove() })})
		row.CutRight(entryGap)
	}
	if rare > 0 {
		label := map[bool]string{false: strconv.Itoa(rare) + " more…", true: "Fewer"}[s.expanded[group.ID]]
		c.Button(row.CutRight(80), ui.Button{Label: label, Click: func() { s.expanded[group.ID] = !s.expanded[group.ID] }})
	}
	c.Run(ui.Heading.In(paint.Blue), group.Title, &row)
	c.Fill(row.Centred(row.W-16, 1), 0, paint.Border)
}

func (s *entries) drawRows(c ui.Canvas, shown []editor.Entry, column *ui.Box) {
	var row ui.Box
	used := editor.Columns
	edge := func(columns int) int { return column.X + (column.W+entryGap)*columns/editor.Columns }
	for _, entry := range shown {
		if entry.Prose {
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
			row, used = column.CutTop(captionHeight+entryHeight+entryGap), 0
		}
		box := ui.Box{X: edge(used), Y: row.Y, W: edge(used+entry.Span) - edge(used) - entryGap, H: row.H - entryGap}
		used += entry.Span
		s.drawCaption(c, entry, box.CutTop(captionHeight))
		s.drawEntry(c, entry, box)
	}
}

func (s *entries) drawCaption(c ui.Canvas, entry editor.Entry, box ui.Box) {
	c.Text(c.Shrunk(ui.Small, entry.Label, box.W), entry.Label, box)
	c.Add(ui.Zone{Box: box, Tip: ui.Tip{Text: entry.Help}})
}

// drawProse shows the whole of a long text, and while it is being typed, under the line that scrolls.
func (s *entries) drawProse(c ui.Canvas, entry editor.Entry, column *ui.Box) {
	const leastLines, padding = 3, 7
	s.drawCaption(c, entry, column.CutTop(captionHeight))
	text, style := entry.Value, ui.Body
	if entry.ID == s.focus {
		s.drawEntry(c, entry, column.CutTop(entryHeight))
		column.CutTop(2)
		text, style = s.field.Text(), style.In(paint.Dim)
	}
	box := column.CutTop(max(len(c.Lines(style, text, column.W-2*padding)), leastLines)*style.Height() + 2*padding)
	column.CutTop(entryGap)
	c.Fill(box, 5, paint.Backdrop)
	if entry.ID == s.focus {
		c.Add(ui.Zone{Box: box, Click: func() {}})
	} else {
		c.Add(ui.Zone{Box: box, Click: func() { s.with(entry.ID, s.begin) }})
	}
	if entry.Faulty {
		c.Outline(box, 5, 2, paint.Red)
	}
	box = box.Inset(padding, padding)
	c.Paragraph(style, text, &box)
}

// drawSpread shows every choice as a button, two to a row.
func (s *entries) drawSpread(c ui.Canvas, entry editor.Entry, column *ui.Box) {
	s.drawCaption(c, entry, column.CutTop(captionHeight+2))
	var row ui.Box
	for i, choice := range entry.Choices {
		if i%2 == 0 {
			row = column.CutTop(entryHeight + 2)
		}
		button := ui.Button{Label: capital(choice), Click: func() { s.with(entry.ID, func(e editor.Entry) { e.Choose(choice) }) }}
		if entry.Has(choice) {
			button.Look = ui.Chosen
		}
		c.Button(ui.Box{X: row.X + i%2*(row.W+3)/2, Y: row.Y, W: (row.W - 3) / 2, H: entryHeight - 1}, button)
	}
	column.CutTop(entryGap)
}

func (s *entries) drawEntry(c ui.Canvas, entry editor.Entry, box ui.Box) {
	if c.Image != nil {
		s.boxes[entry.ID] = box
	}
	on := func(act func(editor.Entry)) func() { return func() { s.with(entry.ID, act) } }
	tip, whole := ui.Tip{Text: entry.Help}, box
	switch {
	case entry.Holds == view.Switch:
		button := ui.Button{Label: "No", Tip: tip, Click: on(func(e editor.Entry) { e.Set(strconv.FormatBool(!e.On())) })}
		if entry.On() {
			button.Label, button.Look = "Yes", ui.Chosen
		}
		c.Button(box, button)
	case entry.Picture:
		label := "Choose…"
		if entry.Value != "" {
			c.Button(box.CutRight(entryHeight), ui.Button{Icon: "cross", Tip: ui.Tip{Text: "No picture"}, Click: on(func(e editor.Entry) { e.Set("") })})
			box.CutRight(3)
			label = "Change…"
		}
		c.Button(box, ui.Button{Label: label, Tip: tip, Click: on(s.pick)})
	default:
		s.drawBox(c, entry, box)
	}
	switch {
	case entry.Faulty:
		c.Outline(whole, 5, 2, paint.Red)
	case entry.ID == s.focus:
		c.Outline(whole, 5, 1.5, paint.Accent)
	}
}

// drawBox draws a value that is typed, picked from a list or counted up and down.
func (s *entries) drawBox(c ui.Canvas, entry editor.Entry, box ui.Box) {
	on := func(act func(editor.Entry)) func() { return func() { s.with(entry.ID, act) } }
	list, click := on(s.openChoices), on(s.begin)
	if entry.Holds == view.OneOf {
		click = list
	} else if entry.ID == s.focus {
		click = func() {}
	}
	c.Fill(box, 5, paint.Backdrop)
	tip := ui.Tip{Text: entry.Help}
	if entry.ID != s.focus && c.Width(ui.Body, entry.Value) > box.W-48 {
		tip.Text = strings.TrimSpace(entry.Value + "\n" + entry.Help) // the box may not show it all
	}
	c.Add(ui.Zone{Box: box, Click: click, Tip: tip})
	switch {
	case entry.OnMap && s.point != nil:
		c.Button(box.CutRight(64).Inset(2, 2), ui.Button{Label: "Point…", Tip: ui.Tip{Text: "Show it on the map."}, Click: on(s.point)})
	case len(entry.Choices) > 0:
		drawArrow(c, "down", box.CutRight(22), list)
	case entry.Holds == view.Number || entry.Holds == view.Distance:
		drawArrow(c, "plus", box.CutRight(19), on(func(e editor.Entry) { e.Step(1) }))
		drawArrow(c, "minus", box.CutRight(19), on(func(e editor.Entry) { e.Step(-1) }))
	}
	box.CutLeft(5)
	style := ui.Body
	if entry.Value == "" {
		style = style.In(paint.Mix(paint.Faint, paint.Dim, 0.5))
	}
	switch swatch, isColour := colourOf(entry.Value); {
	case entry.ID == s.focus && c.Shows(box) && box.Overlap(c.Box) == box:
		s.typing = box
	case isColour && entry.Holds == view.Color:
		c.Fill(box.Inset(0, 5), 4, swatch)
	default:
		box.CutLeft(2)
		c.Text(style, entry.Shown(), box)
	}
}

// drawField follows flow. It needs the whole screen's canvas, as a text box cannot be drawn on a part.
func (s *entries) drawField(c ui.Canvas) {
	if s.field != nil && s.typing.W > 0 {
		s.field.Draw(c, s.typing)
	}
	s.typing = ui.Box{}
}

func drawArrow(c ui.Canvas, icon string, box ui.Box, click func()) {
	if c.Hovered(box) {
		c.Fill(box, 5, paint.Raised)
	}
	c.Icon(icon, box, 10, paint.Dim)
	c.Add(ui.Zone{Box: box, Click: click})
}

func colourOf(text string) (color.NRGBA, bool) {
	rgb, err := strconv.ParseUint(strings.TrimPrefix(text, "#"), 16, 32)
	return ink.RGB(uint32(rgb)), err == nil && len(text) == len("#rrggbb")
}
