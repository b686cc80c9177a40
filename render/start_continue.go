package render

import (
	"knockback/game"
	"knockback/render/internal/ui"
)

// continueTile offers the latest autosave that can be opened, if there is one.
func (s *start) continueTile() *tile {
	unread := ""
	for _, autosaved := range s.autosaves {
		g, err := game.Open(autosaved.Path, nil)
		if err != nil {
			unread = " A later autosave cannot be opened."
			continue
		}
		table := g.Battle().Table()
		return &tile{
			title: table.Name, badge: "Continue", table: table, album: s.window.newAlbum(g, thumbnailPixels), open: func() { s.window.play(g) },
			summary: table.Clock.Title + ", after " + commands(g.Position()) + ". Last played " + lastPlayed(autosaved) + "." + unread,
		}
	}
	return nil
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
