package render

import (
	"fmt"
	"slices"
	"strings"

	"knockback/game/editor"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

func (s *workshop) draw(c ui.Canvas) {
	screen := c.Box
	top, tools, side := screen.CutTop(52), screen.CutLeft(124), screen.CutRight(256)
	hint := screen.CutBottom(46)
	s.mat = screen
	s.follow()
	s.drawMap(c)
	for _, panel := range []ui.Box{tools, side} {
		c.Fill(panel, 0, paint.Panel)
		c.Add(ui.Zone{Box: panel, Click: s.options.settle})
	}
	s.drawTop(c, top)
	s.drawPalette(c, tools.Inset(8, 8))
	s.scroll.Flow(c, side.Inset(3, 8), s.toolOptions)
	s.options.drawField(c)
	s.drawHint(c, hint)
}

func (s *workshop) drawTop(c ui.Canvas, box ui.Box) {
	c.Fill(box, 0, paint.Backdrop)
	g, row := s.battle.sitting.Game(), box.Inset(10, 10)
	play := ui.Button{Label: "Play", Look: ui.Primary, Click: s.play, Tip: ui.Tip{Text: "Leave the editor and begin. Menu, Edit the map brings you back."}}
	var buttons []ui.Button
	if s.editor.Underway() {
		play.Label, play.Tip.Text = "Carry on", "Go back to the battle, with its clock and wounds as they were."
		buttons = []ui.Button{{Label: "Start afresh", Click: s.afresh, Tip: ui.Tip{Text: "Begin again, with everyone healed and where they now stand."}}}
	}
	history := func(label, keys string, possible bool) ui.Button {
		button := ui.Button{Label: label, Tip: ui.Tip{Text: keys}, Click: func() { s.history(strings.ToLower(label)) }}
		if !possible {
			button.Look = ui.Greyed
		}
		return button
	}
	// Start afresh goes first, so that the other buttons keep their places.
	buttons = slices.Concat(buttons, []ui.Button{
		history("Undo", "Ctrl-Z", g.CanUndo()), history("Redo", "Ctrl-Y", g.CanRedo()),
		{Label: "Map…", Click: func() { s.open(s.editor.Map()) }, Tip: ui.Tip{Text: "Its size, and hexes or squares."}},
		{Label: "Story and goals…", Click: func() { s.open(s.editor.Scene()) }, Tip: ui.Tip{Text: "The name, the briefing, goals and timers."}},
		{Label: "Save scenario…", Click: s.saveAs, Tip: ui.Tip{Text: "A file that begins with everyone fresh, where they now stand: Ctrl-S"}},
	}, []ui.Button{play})
	for _, button := range slices.Backward(buttons) {
		c.Button(row.CutRight(max(c.Width(ui.Label, button.Label)+26, 64)), button)
		row.CutRight(6)
	}
	table, title := s.editor.Table(), ui.Box{X: 14, Y: 5, W: row.W - 8, H: 42}
	shape := map[bool]string{true: "hexes", false: "squares"}[table.Map.Grid.Hex]
	c.Text(c.Shrunk(ui.Title, table.Name, title.W), table.Name, title.CutTop(24))
	c.Text(ui.Small.Sized(12.5), fmt.Sprintf("Editing · %s · %d × %d %s", table.Rules, table.Map.Grid.Columns, table.Map.Grid.Rows, shape), title)
}

func (s *workshop) drawPalette(c ui.Canvas, column ui.Box) {
	for i, tool := range editor.Tools() {
		box := column.CutTop(40)
		column.CutTop(4)
		button := ui.Button{Tip: ui.Tip{Title: fmt.Sprintf("%s (%c)", tool, toolDigits[i]), Text: tool.Help()}, Click: func() { s.use(tool) }}
		if tool == s.editor.Tool() {
			button.Look = ui.Chosen
		}
		c.Button(box, button)
		drawToolIcon(c, tool, box.CutLeft(40))
		c.Text(ui.Label, string(tool), box)
	}
}

func (s *workshop) toolOptions(c ui.Canvas, column *ui.Box) {
	tool, table := s.editor.Tool(), s.editor.Table()
	c.Text(ui.Title, string(tool), column.CutTop(28))
	button := func(label, tip string, click func()) {
		c.Button(column.CutTop(36).Inset(0, 3), ui.Button{Label: label, Tip: ui.Tip{Text: tip}, Click: click})
	}
	if tool == editor.Picture {
		button("Choose a picture…", "A PNG, JPEG or WebP file.", func() { s.window.pickImport("Choose a picture", pictureFiles, s.receive) })
		if table.Map.Picture.Name != "" {
			button("Remove the picture", "", func() { s.window.complain(s.editor.RemovePicture()) })
		}
	}
	s.options.flow(c, column)
	switch tool {
	case editor.Counter:
		button("From a file…", "A Hero Designer character.", func() { s.window.pickImport("Choose a character", []string{".hdc"}, s.receive) })
		s.cast(c, column)
	case editor.Select:
		c.Paragraph(ui.Small.Sized(12.5), "Drag with the right button to pan, and turn the wheel to zoom.", column)
		s.cast(c, column)
	case editor.Eraser:
		c.Paragraph(ui.Small.Sized(12.5), "What will go is shown in red. Undo brings it back.", column)
	}
}

// cast lists the characters, each with a way to their sheet.
func (s *workshop) cast(c ui.Canvas, column *ui.Box) {
	table := s.editor.Table()
	if len(table.Characters) == 0 {
		return
	}
	column.CutTop(8)
	c.Text(ui.Small, "On the map: click for a sheet", column.CutTop(captionHeight+2))
	if s.counted != table {
		s.counted, s.counters = table, s.battle.album().Counters(table)
	}
	for _, who := range table.Characters {
		row := column.CutTop(entryHeight+4).Inset(0, 1)
		c.Button(row.CutRight(row.H), ui.Button{
			Icon: "plus", Tip: ui.Tip{Text: "One more like " + who.Name}, Click: func() { s.window.complain(s.editor.Duplicate(who.Name)) },
		})
		row.CutRight(3)
		c.Button(row, ui.Button{Tip: ui.Tip{Title: who.Name, Text: who.Side + " · " + who.Summary}, Click: func() { s.open(s.editor.Sheet(who.Name)) }})
		c.Counter(s.counters[who.Name], row.CutLeft(32), 10)
		c.Text(ui.Small.Right(), who.At.String(), row.CutRight(50).Inset(6, 0))
		c.Text(ui.Label, who.Name, row)
	}
}

func (s *workshop) drawHint(c ui.Canvas, box ui.Box) {
	c.Fill(box, 0, paint.Backdrop)
	c.Add(ui.Zone{Box: box})
	box = box.Inset(12, 5)
	style, text := ui.Body, s.editor.Hint()
	if notice := s.editor.Notice(); notice != "" {
		style, text = style.In(paint.Red), notice
	}
	if warning := s.editor.Warning(); warning != "" {
		c.Text(c.Shrunk(ui.Body.In(paint.Accent), warning, box.W), warning, box.CutBottom(box.H/2))
		c.Text(c.Shrunk(style, text, box.W), text, box)
		return
	}
	box.Y += max(box.H-len(c.Lines(style, text, box.W))*style.Height(), 0) / 2
	c.Paragraph(style, text, &box)
}

// toolIcons are lines in a box from −10 to 10.
var toolIcons = map[editor.Tool][][]float64{
	editor.Select:  {{-5, -9, -5, 6, -1, 2, 2, 9, 4, 8, 1, 1, 6, 1, -5, -9}},
	editor.Room:    {{-9, -7, 9, -7, 9, 7, -9, 7, -9, -7}},
	editor.Wall:    {{-9, 6, 9, -6}, {-10, 3, -7, 8}, {7, -8, 10, -3}},
	editor.Door:    {{-10, 7, -5, 7, -5, -6, 0, -5, 4, -1, 6, 7, 10, 7}},
	editor.Window:  {{-7, -8, 7, -8, 7, 8, -7, 8, -7, -8}, {0, -8, 0, 8}, {-7, 0, 7, 0}},
	editor.Block:   {{-7, -7, 7, -7, 7, 7, -7, 7, -7, -7}, {-7, -7, 7, 7}, {7, -7, -7, 7}},
	editor.Terrain: {{-9, -2, -4, -6, 0, -2, 5, -6, 9, -2}, {-9, 6, -4, 2, 0, 6, 5, 2, 9, 6}},
	editor.Counter: {{-3, -9, 3, -9, 4, -4, 0, -1, -4, -4, -3, -9}, {-8, 9, -6, 3, 0, 1, 6, 3, 8, 9, -8, 9}},
	editor.Eraser:  {{-9, 3, 2, -8, 9, -1, 1, 7, -5, 7, -9, 3}, {-4, -2, 3, 5}},
	editor.Picture: {{-9, -7, 9, -7, 9, 7, -9, 7, -9, -7}, {-8, 5, -3, -2, 1, 3, 4, 0, 8, 5}},
}

func drawToolIcon(c ui.Canvas, tool editor.Tool, box ui.Box) {
	middle := paint.Middle(c.Pixels(box))
	for _, line := range toolIcons[tool] {
		var points []paint.Pt
		for pair := range slices.Chunk(line, 2) {
			points = append(points, paint.P(pair[0], pair[1]).Mul(c.Scale).Add(middle))
		}
		paint.Polyline(c.Image, points, 1.7*c.Scale, paint.Text)
	}
}
