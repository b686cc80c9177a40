package start

import (
	"cmp"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/shell"
	"knockback/render/internal/tile"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// continueTile offers the latest autosave that can be read, if there is one.
func (s *Screen) continueTile() *tile.Tile {
	unread := ""
	for _, autosaved := range s.autosaves {
		standing, known := autosaved.Standing()
		if !known {
			unread = " A later autosave cannot be opened."
			continue
		}
		t := &tile.Tile{
			Title: cmp.Or(standing.Name, "Untitled"), Badge: "Continue",
			Summary: whereLeft(standing) + "Last played " + lastPlayed(autosaved) + "." + unread,
			Open:    func() { s.links.OpenFile(autosaved.Path) },
		}
		preview(s.window, autosaved, t)
		return t
	}
	return nil
}

func whereLeft(standing game.Standing) string {
	switch {
	case standing.Editing:
		return "In the editor. "
	case standing.Moment == "":
		return ""
	}
	return standing.Moment + ", after " + ui.Counted(standing.Commands, "command") + ". "
}

// preview gives a tile the battle's map, unless the battle is a long one.
func preview(w *shell.Window, autosaved game.Autosaved, t *tile.Tile) {
	const mostPixels = 2048 // along a side of the map's picture
	w.Chores.Do(func() func() {
		g := autosaved.Preview()
		if g == nil {
			return func() {}
		}
		table := g.Battle().Table()
		return func() {
			t.Table, t.Album = table, w.Album(g.Picture, mostPixels)
			w.Redraw()
		}
	})
}

func lastPlayed(autosaved game.Autosaved) string {
	return autosaved.Changed.Local().Format("Mon 2 Jan, 15:04")
}

func (s *Screen) openAutosaves() {
	items := []ui.Item{{Label: "AUTOSAVES"}}
	for _, autosaved := range s.autosaves {
		open := func() { s.links.OpenFile(autosaved.Path) }
		items = append(items, ui.Item{Label: autosaved.Describe(), Detail: lastPlayed(autosaved), Take: open})
	}
	if len(items) == 1 {
		s.window.Remarks.Say("There are no autosaves yet. Every battle that you play is kept here.")
		return
	}
	s.window.OpenMenu(ui.Menu{Beside: s.autosavesButton, Items: items})
}

func (s *Screen) drawLatest(c ui.Canvas, row ui.Box) {
	if s.latest == nil {
		c.Outline(row, ui.SheetRadius, ui.InkWidth, paint.Card)
		const note = "Every battle is saved as you play, and the latest will wait for you here."
		c.Text(ui.Body.In(paint.Dim), note, row.Inset(16, 0))
		return
	}
	s.latest.Box = row
	s.latest.DrawStrip(c, s.latest == s.focus.Lit)
}

// drawButtons puts them at the right of the masthead.
func (s *Screen) drawButtons(c ui.Canvas, head ui.Box) {
	head = head.Centred(head.W, 40)
	button := func(label, tip string, click func()) ui.Box {
		box := head.CutRight(c.Width(ui.Label, label) + 26 + shell.Spare(c.Box)/20)
		head.CutRight(8)
		c.Sheet(box, paint.Cream)
		face := widget.Button{Label: label, Look: widget.Chosen, Tip: ui.Tip{Text: tip}, Click: click}
		face.Draw(c, box.Inset(ui.InkWidth, ui.InkWidth))
		return box
	}
	s.autosavesButton = button("Earlier battles…", "The autosaves: Ctrl-E", s.openAutosaves)
	const openTip = "A save, a scenario, a map or a character: Ctrl-O. You can also drop a file on this window."
	button("Open…", openTip, s.window.Opener.PickAndOpen)
	button("New map", "Build a scene of your own: Ctrl-N", s.links.NewMap)
}
