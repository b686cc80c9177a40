package render

import (
	"cmp"

	"knockback/game"
	"knockback/render/internal/ui"
)

// continueTile offers the latest autosave that can be read, if there is one.
func (s *start) continueTile() *tile {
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
			open:    func() { s.window.openFile(autosaved.Path) },
		}
		s.window.preview(autosaved, t)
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
	return standing.Moment + ", after " + commands(standing.Commands) + ". "
}

// preview gives a tile the battle's map, unless the battle is a long one.
func (w *window) preview(autosaved game.Autosaved, t *tile) {
	w.inBackground(func() func() {
		g := autosaved.Preview()
		if g == nil {
			return func() {}
		}
		table := g.Battle().Table()
		return func() {
			t.table, t.album = table, w.newAlbum(g, thumbnailPixels)
			w.redraw()
		}
	})
}

func lastPlayed(autosaved game.Autosaved) string {
	return autosaved.Changed.Local().Format("Mon 2 Jan, 15:04")
}

func (s *start) openAutosaves() {
	items := []item{{label: "AUTOSAVES"}}
	for _, autosaved := range s.autosaves {
		items = append(items, item{label: autosaved.Describe(), detail: lastPlayed(autosaved), take: func() { s.window.openFile(autosaved.Path) }})
	}
	if len(items) == 1 {
		s.window.say("There are no autosaves yet. Every battle that you play is kept here.")
		return
	}
	s.window.openMenu(s.autosavesButton, items)
}

func (s *start) drawButtons(c ui.Canvas, row ui.Box) {
	const width, gap = 130, 10
	w := s.window
	row = row.Centred(3*width+2*gap, 36)
	c.Button(row.CutLeft(width), ui.Button{Label: "New map", Tip: ui.Tip{Text: "Build a scene of your own: Ctrl-N"}, Click: w.newMap})
	s.autosavesButton = row.CutRight(width)
	c.Button(row.Inset(gap, 0), ui.Button{Label: "Open…", Tip: ui.Tip{Text: "A save, a scenario or a map: Ctrl-O. You can also drop a file on this window."}, Click: w.pickAndOpen})
	c.Button(s.autosavesButton, ui.Button{Label: "Earlier battles…", Tip: ui.Tip{Text: "The autosaves: Ctrl-E"}, Click: s.openAutosaves})
}
