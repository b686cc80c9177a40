package editor

import (
	"slices"

	"knockback/game/editor"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/form"
	"knockback/render/internal/shelf"
	"knockback/render/internal/shell/files"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

func (s *Screen) drawSide(c ui.Canvas, room ui.Box) (card ui.Box) {
	const across, down = 4, 10
	card = room.CutTop(min(room.H, c.Height(ui.Inside(room.Inset(across, 0)), s.toolOptions)+2*down))
	c.Sheet(card, paint.Panel)
	c.Add(ui.Zone{Box: card, Click: s.options.Settle})
	s.scroll.Flow(c, card.Inset(across, down), s.toolOptions)
	return card
}

func (s *Screen) toolOptions(c ui.Canvas, column *ui.Box) {
	tool := s.editor.Tool()
	if s.marking {
		c.Text(ui.Shout.Sized(17), "Pen and labels", column.CutTop(28))
		s.marker.Options(c, column)
		return
	}
	c.Text(ui.Shout.Sized(17), string(tool), column.CutTop(28))
	offer := func(label, tip string, click func()) {
		button(label, tip, click).Draw(c, column.CutTop(36).Inset(0, 3))
	}
	pick := func(title string, kind files.Kind) func() {
		return func() { s.window.Opener.PickImport(title, kind, s.Receive) }
	}
	if tool == editor.Picture {
		offer("Choose a picture…", "A PNG, JPEG or WebP file.", pick("Choose a picture", files.Pictures))
		if s.editor.Picture().Name != "" {
			offer("Remove the picture", "", func() { s.window.Dialogs.Complain(s.editor.RemovePicture()) })
		}
	}
	top, entries := column.Y, s.editor.Options()[0].Entries
	s.options.Flow(c, column)
	// A pick that has fewer options must not pull the gallery from under the mouse.
	if slices.ContainsFunc(entries, pictured) {
		s.tallest[tool] = max(s.tallest[tool], column.Y-top)
		column.CutTop(top + s.tallest[tool] - column.Y)
	}
	for _, entry := range entries {
		if pictured(entry) {
			s.gallery.draw(c, column, entry, func(choice string) { s.choose(entry.ID, choice) })
		}
	}
	if tool == editor.Counter || tool == editor.Select {
		offer(shelf.Characters+"…", "Put some of them on the map.", func() { shelf.AddCharacters(s.window, s.editor) })
	}
	switch tool {
	case editor.Counter:
		offer("From a file…", "A Hero Designer character.", pick("Choose a character", files.Characters))
		s.cast(c, column)
	case editor.Select:
		c.Paragraph(ui.Small.Sized(12.5), "Drag with the right button to pan, and turn the wheel to zoom.", column)
		s.cast(c, column)
	case editor.Eraser:
		const rubbing = "What will go is shown in red. Undo brings it back. For lines and labels, see Pen."
		c.Paragraph(ui.Small.Sized(12.5), rubbing, column)
	}
}

// choose sets one of the tool's settings, once whatever was being typed is settled.
func (s *Screen) choose(id, choice string) {
	s.options.Settle()
	for _, entry := range s.editor.Options()[0].Entries {
		if entry.ID == id {
			entry.Set(choice)
		}
	}
}

// cast lists the characters, each with a way to their sheet.
func (s *Screen) cast(c ui.Canvas, column *ui.Box) {
	table := s.editor.Table()
	if len(table.Characters) == 0 {
		return
	}
	column.CutTop(8)
	c.Text(ui.Small, "On the map: click for a sheet", column.CutTop(form.CaptionHeight+2))
	for _, who := range table.Characters {
		row := column.CutTop(form.EntryHeight+4).Inset(0, 1)
		widget.Button{
			Icon: "plus", Tip: ui.Tip{Text: "One more like " + who.Name},
			Click: func() { s.window.Dialogs.Complain(s.editor.Duplicate(who.Name)) },
		}.Draw(c, row.CutRight(row.H))
		row.CutRight(3)
		if who.Aboard != "" {
			button("Out", "Get "+who.Name+" out of "+who.Aboard+".", func() {
				s.window.Dialogs.Complain(s.editor.Disembark(who.Name))
			}).Draw(c, row.CutRight(38))
			row.CutRight(3)
		}
		widget.Button{
			Tip:   ui.Tip{Title: who.Name, Text: who.Side + " · " + who.Summary},
			Click: func() { s.open(s.editor.Sheet(who.Name)) },
		}.Draw(c, row)
		widget.Counter(c, s.stage.Counters()[who.Name], row.CutLeft(32), 10)
		c.Text(ui.Small.Right(), who.At.String(), row.CutRight(50).Inset(6, 0))
		c.Name(ui.Label, who.Name, row)
	}
}
