package start

import (
	"cmp"

	"knockback/game"
	"knockback/render/internal/shell"
	"knockback/render/internal/ui"
)

// continueTile offers the latest autosave that can be read, if there is one.
func (s *Screen) continueTile() *tile {
	unread := ""
	for _, autosaved := range s.autosaves {
		standing, known := autosaved.Standing()
		if !known {
			unread = " A later autosave cannot be opened."
			continue
		}
		t := &tile{
			title: cmp.Or(standing.Name, "Untitled"), badge: "Continue",
			summary: whereLeft(standing) + "Last played " + lastPlayed(autosaved) + "." + unread,
			open:    func() { s.links.OpenFile(autosaved.Path) },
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
func preview(w *shell.Window, autosaved game.Autosaved, t *tile) {
	const mostPixels = 2048 // along a side of the map's picture
	w.InBackground(func() func() {
		g := autosaved.Preview()
		if g == nil {
			return func() {}
		}
		table := g.Battle().Table()
		return func() {
			t.table, t.album = table, w.Album(g, mostPixels)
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
		s.window.Say("There are no autosaves yet. Every battle that you play is kept here.")
		return
	}
	s.window.OpenMenu(ui.Menu{Beside: s.autosavesButton, Items: items})
}

func (s *Screen) drawButtons(c ui.Canvas, row ui.Box) {
	const width, gap = 130, 10
	button := func(box ui.Box, label, tip string, click func()) {
		c.Button(box, ui.Button{Label: label, Tip: ui.Tip{Text: tip}, Click: click})
	}
	row = row.Centred(3*width+2*gap, 36)
	button(row.CutLeft(width), "New map", "Build a scene of your own: Ctrl-N", s.links.NewMap)
	s.autosavesButton = row.CutRight(width)
	const openTip = "A save, a scenario or a map: Ctrl-O. You can also drop a file on this window."
	button(row.Inset(gap, 0), "Open…", openTip, s.window.PickAndOpen)
	button(s.autosavesButton, "Earlier battles…", "The autosaves: Ctrl-E", s.openAutosaves)
}
