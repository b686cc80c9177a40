package render

import (
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// watch opens a typical battle as a replay. That is not autosaved, and the battle in play keeps its files.
func (s *simulation) watch(winner string) {
	w, t, variant, pictures := s.window, s.trial, s.variant, s.pictures
	w.inBackground(func() func() {
		g, err := t.Typical(variant, winner, pictures)
		return func() {
			if w.top() != s || w.complain(err) {
				return
			}
			if s.watching = "REPLAY · a typical win for " + winner; winner == "" {
				s.watching = "REPLAY · a typical draw"
			}
			b := newBattle(w, g)
			b.rerun, s.held = s, new(w.desk)
			w.desk = desk{battle: b, stopWatching: func() { // Another battle has been opened.
				s.giveDeskBack()
				w.clearDesk()
			}}
			b.show()
			b.startReplay()
		}
	})
}

// resume comes back from a replay.
func (s *simulation) resume() {
	s.giveDeskBack()
	s.show()
}

// giveDeskBack ends a replay, if there is one.
func (s *simulation) giveDeskBack() {
	if s != nil && s.held != nil {
		s.window.desk, s.held = *s.held, nil
	}
}

// rerunning reports whether a simulated battle is playing itself out.
func (b *battle) rerunning() bool { return b.rerun != nil && b.window.desk.replay.running }

// drawRerun takes the place of the action bar meanwhile.
func (b *battle) drawRerun(c ui.Canvas, box ui.Box) {
	entry := b.sitting.Entry(b.sitting.Entries() - 1)
	c.Fill(box, 0, paint.Backdrop)
	c.Add(ui.Zone{Box: box})
	row := b.drawReason(c, box, b.rerun.watching, entry.Who, entry.Reason)
	c.Button(row.CutRight(170), ui.Button{Label: "Back to the simulation", Look: ui.Primary, Click: b.rerun.resume})
	c.Paragraph(ui.Small.Sized(12), "Any key or click stops the replay. You may then step through it, or play on from there.", new(row.Inset(4, 7)))
}
