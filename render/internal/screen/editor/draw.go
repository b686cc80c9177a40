package editor

import (
	"fmt"
	"slices"

	"knockback/game/editor"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/form"
	"knockback/render/internal/screen/editor/palette"
	"knockback/render/internal/shell"
	"knockback/render/internal/ui"
	"knockback/rules/command"
)

func (s *Screen) Draw(c ui.Canvas) {
	screen := c.Box
	top, tools, side := screen.CutTop(52), screen.CutLeft(124), screen.CutRight(256)
	hint := screen.CutBottom(46)
	s.mapBox = screen
	s.follow()
	s.drawMap(c)
	for _, panel := range []ui.Box{tools, side} {
		c.Fill(panel, 0, paint.Panel)
		c.Add(ui.Zone{Box: panel, Click: s.options.Settle})
	}
	s.drawTop(c, top)
	palette.Draw(c, tools.Inset(8, 8), s.editor.Tool(), s.use)
	s.scroll.Flow(c, side.Inset(3, 8), s.toolOptions)
	s.options.DrawField(c)
	s.drawHint(c, hint)
}

func (s *Screen) drawTop(c ui.Canvas, box ui.Box) {
	c.Fill(box, 0, paint.Backdrop)
	row := box.Inset(10, 10)
	for _, button := range slices.Backward(s.topButtons()) {
		c.Button(row.CutRight(max(c.Width(ui.Label, button.Label)+26, 64)), button)
		row.CutRight(6)
	}
	table, title := s.editor.Table(), ui.Box{X: 14, Y: 5, W: row.W - 8, H: 42}
	grid, cells := table.Map.Grid, "squares"
	if grid.Hex {
		cells = "hexes"
	}
	c.Fitted(ui.Title, table.Name, title.CutTop(24))
	about := fmt.Sprintf("Editing · %s · %d × %d %s", table.Rules, grid.Columns, grid.Rows, cells)
	c.Text(ui.Small.Sized(12.5), about, title)
}

func button(label, tip string, click func()) ui.Button {
	return ui.Button{Label: label, Tip: ui.Tip{Text: tip}, Click: click}
}

func (s *Screen) topButtons() (buttons []ui.Button) {
	play := button("Play", "Leave the editor and begin. Menu, Edit the map brings you back.", s.play)
	if s.editor.Underway() {
		play = button("Carry on", "Go back to the battle, with its clock and wounds as they were.", s.play)
		// This goes first, so that the other buttons keep their places.
		const tip = "Begin again, with everyone healed and where they now stand."
		buttons = append(buttons, button("Start afresh", tip, s.afresh))
	}
	play.Look = ui.Primary
	history := func(verb command.Verb, keys string, possible bool) ui.Button {
		b := button(ui.Capital(string(verb)), keys, func() { s.history(verb) })
		if !possible {
			b.Look = ui.Greyed
		}
		return b
	}
	return append(buttons,
		history(command.Undo, "Ctrl-Z", s.game.CanUndo()),
		history(command.Redo, "Ctrl-Y", s.game.CanRedo()),
		button("Map…", "Its size, and hexes or squares.", func() { s.open(s.editor.Map()) }),
		button("Story and goals…", "The name, the briefing, goals and timers.", func() { s.open(s.editor.Scene()) }),
		button("Save scenario…", "A file that begins with everyone fresh, where they now stand: Ctrl-S", s.saveAs),
		play,
	)
}

func (s *Screen) toolOptions(c ui.Canvas, column *ui.Box) {
	tool, table := s.editor.Tool(), s.editor.Table()
	c.Text(ui.Title, string(tool), column.CutTop(28))
	offer := func(label, tip string, click func()) {
		c.Button(column.CutTop(36).Inset(0, 3), button(label, tip, click))
	}
	pick := func(title string, kind shell.FileKind) func() {
		return func() { s.window.PickImport(title, kind, s.Receive) }
	}
	if tool == editor.Picture {
		offer("Choose a picture…", "A PNG, JPEG or WebP file.", pick("Choose a picture", shell.PictureFiles))
		if table.Map.Picture.Name != "" {
			offer("Remove the picture", "", func() { s.window.Complain(s.editor.RemovePicture()) })
		}
	}
	s.options.Flow(c, column)
	switch tool {
	case editor.Counter:
		offer("From a file…", "A Hero Designer character.", pick("Choose a character", shell.CharacterFiles))
		s.cast(c, column)
	case editor.Select:
		c.Paragraph(ui.Small.Sized(12.5), "Drag with the right button to pan, and turn the wheel to zoom.", column)
		s.cast(c, column)
	case editor.Eraser:
		c.Paragraph(ui.Small.Sized(12.5), "What will go is shown in red. Undo brings it back.", column)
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
		c.Button(row.CutRight(row.H), ui.Button{
			Icon: "plus", Tip: ui.Tip{Text: "One more like " + who.Name},
			Click: func() { s.window.Complain(s.editor.Duplicate(who.Name)) },
		})
		row.CutRight(3)
		c.Button(row, ui.Button{
			Tip:   ui.Tip{Title: who.Name, Text: who.Side + " · " + who.Summary},
			Click: func() { s.open(s.editor.Sheet(who.Name)) },
		})
		c.Counter(s.stage.Counters()[who.Name], row.CutLeft(32), 10)
		c.Text(ui.Small.Right(), who.At.String(), row.CutRight(50).Inset(6, 0))
		c.Text(ui.Label, who.Name, row)
	}
}

func (s *Screen) drawHint(c ui.Canvas, box ui.Box) {
	c.Ground(box, paint.Backdrop)
	box = box.Inset(12, 5)
	style, text := ui.Body, s.editor.Hint()
	if notice := s.editor.Notice(); notice != "" {
		style, text = style.In(paint.Red), notice
	}
	if warning := s.editor.Warning(); warning != "" {
		c.Text(c.Shrunk(ui.Body.In(paint.Accent), warning, box.W), warning, box.CutBottom(box.H/2))
		c.Fitted(style, text, box)
		return
	}
	box.Y += max(box.H-len(c.Lines(style, text, box.W))*style.Height(), 0) / 2
	c.Paragraph(style, text, &box)
}
