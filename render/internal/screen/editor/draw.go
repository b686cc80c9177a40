package editor

import (
	"fmt"
	"image"
	"slices"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/screen/editor/palette"
	"knockback/render/internal/shelf"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/command"
)

// The measures of the screen. The map lies under all of it.
const gap, topHeight, sideWidth, hintHeight = 8, 46, 264, 50

func (s *Screen) Draw(c ui.Canvas) {
	room := c.Box.Inset(gap, gap)
	top := room.CutTop(topHeight)
	room.CutTop(gap)
	tools, side := room.CutLeft(palette.Width), room.CutRight(sideWidth)
	room = room.Inset(gap, 0)
	s.hintBox = room.CutBottom(hintHeight)
	s.storeysBox = new(room).CutLeft(palette.StoreysWidth)
	if s.storeyed {
		room.CutLeft(palette.StoreysWidth + gap)
	}
	s.mapBox, s.clearBox = c.Box, room
	s.follow()
	zoom := side.CutBottom(36)
	side.CutBottom(gap)
	sketch := s.sketch()
	s.stage.DrawUnder(c.Image, stage.Overlay{}, func() []image.Rectangle {
		s.drawTracing(c, sketch)
		s.drawTop(c, top)
		floor := panel.Floor{Panels: []ui.Box{top}}
		floor.Take(palette.Draw(c, tools, s.inHand(), s.use))
		floor.Take(palette.DrawStoreys(c, s.storeysBox, s.editor))
		floor.Take(s.drawZoom(c, zoom))
		floor.Take(s.drawSide(c, side))
		floor.Take(s.drawHint(c, s.hintBox))
		return floor.Pixels(c)
	})
	s.drawLabel(c, sketch.Label)
	s.options.DrawPad(c)
}

func (s *Screen) drawTop(c ui.Canvas, box ui.Box) {
	c.Float(box, paint.Panel)
	row := box.Inset(8, 8)
	corner := row.CutRight(row.H)
	widget.Button{Icon: "menu", Look: widget.Bare, Click: func() { s.openMenu(corner) }}.Draw(c, corner)
	row.CutRight(5)
	for _, button := range slices.Backward(s.topButtons()) {
		button.Draw(c, row.CutRight(max(c.Width(ui.Label, button.Label)+20, 52)))
		row.CutRight(5)
	}
	table, title := s.editor.Table(), ui.Box{X: row.X + 6, Y: box.Y + 5, W: row.W - 12, H: box.H - 10}
	grid, cells := table.Map.Grid, "squares"
	if grid.Hex {
		cells = "hexes"
	}
	c.Name(ui.Shout.Sized(16), table.Name, title.CutTop(22))
	c.Fitted(ui.Small, fmt.Sprintf("%s · %d × %d %s", table.Rules, grid.Columns, grid.Rows, cells), title)
}

func button(label, tip string, click func()) widget.Button {
	return widget.Button{Label: label, Tip: ui.Tip{Text: tip}, Click: click}
}

func (s *Screen) topButtons() (buttons []widget.Button) {
	play := button("Play", "Leave the editor and begin. Menu, Edit the map brings you back.", s.play)
	if s.editor.Underway() {
		play = button("Carry on", "Go back to the battle, with its clock and wounds as they were.", s.play)
		// This goes first, so that the other buttons keep their places.
		const tip = "Begin again, with everyone healed and where they now stand."
		buttons = append(buttons, button("Start afresh", tip, s.afresh))
	}
	play.Look = widget.Primary
	history := func(verb command.Verb, keys string, possible bool) widget.Button {
		b := button(ui.Capital(string(verb)), keys, func() { s.history(verb) })
		if !possible {
			b.Look = widget.Greyed
		}
		return b
	}
	return append(buttons,
		history(command.Undo, "Ctrl-Z", s.game.CanUndo()),
		history(command.Redo, "Ctrl-Y", s.game.CanRedo()),
		button("Map…", "Its size, and hexes or squares.", func() { s.open(s.editor.Map()) }),
		button("Rules…", "Play the scene in another edition.", func() { shelf.ChangeEdition(s.window, s.editor) }),
		button("Story and goals…", "The name, the briefing, goals and timers.", func() { s.open(s.editor.Scene()) }),
		button("Save…", "In My scenes, or as a file.", s.openSaveMenu),
		play,
	)
}

func (s *Screen) openMenu(beside ui.Box) {
	s.options.Settle()
	const kept = "This scene stays in its autosave."
	items := []ui.Item{
		{Label: "ANOTHER SCENE"},
		{Label: "New map…", Help: kept, Take: s.links.NewMap},
		{Label: "Open…", Detail: "Ctrl-O", Help: kept, Take: s.window.Opener.PickAndOpen},
		{Label: "Back to the start screen", Help: kept, Take: s.links.Leave},
	}
	s.window.OpenMenu(ui.Menu{Beside: beside, Items: append(items, s.window.ViewMenu.Items(beside)...), Start: ui.AtNothing})
}

func (s *Screen) openSaveMenu() {
	const help = "A file that begins with everyone fresh, where they now stand."
	items := []ui.Item{{Label: "Save scenario…", Detail: "Ctrl-S", Help: help, Take: s.saveAs}}
	beside := ui.Box{X: s.window.Mouse().X - 60, Y: gap, H: topHeight}
	s.window.OpenMenu(ui.Menu{Beside: beside, Items: append(items, shelf.EditorItems(s.window, s.editor)...)})
}

// drawHint says what to do next, or what is wrong, on a card at the foot of a box.
func (s *Screen) drawHint(c ui.Canvas, room ui.Box) (card ui.Box) {
	const across, down = 12, 7
	style, text := ui.Body.In(paint.Ink), s.editor.Hint()
	if s.marking {
		text = s.marker.Tool.Help()
	} else if notice := s.editor.Notice(); notice != "" {
		style, text = style.In(paint.DeepRed), notice
	}
	warning := s.editor.Warning()
	words := func(c ui.Canvas, column *ui.Box) {
		c.Paragraph(style, text, column)
		if warning != "" {
			c.Paragraph(style.In(paint.DeepViolet), warning, column)
		}
	}
	width := min(room.W, max(c.Width(style, text), c.Width(style, warning))+2*across+4)
	height := c.Height(width-2*across, words) + 2*down
	card = ui.Box{X: room.Middle().X - width/2, Y: room.Bottom() - height, W: width, H: height}
	c.Sheet(card, paint.Cream)
	words(c, new(card.Inset(across, down)))
	return card
}
