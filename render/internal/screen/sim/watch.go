package sim

import "context"

// watch has a typical battle played again, and then shown.
func (s *Screen) watch(winner string) {
	w, t, variant, pictures := s.window, s.trial, s.variant, s.pictures
	caption := "REPLAY · a typical win for " + winner
	if winner == "" {
		caption = "REPLAY · a typical draw"
	}
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel, t.replaying = cancel, true
	s.revision++
	go func() {
		g, err := t.TypicalUntil(ctx, variant, winner, pictures)
		w.Chores.Post(func() {
			defer cancel()
			t.replaying = false
			s.revision++
			w.Redraw()
			if ctx.Err() == nil && w.Top() == s && !w.Dialogs.Complain(err) {
				s.links.Watch(g, caption, s.show)
			}
		})
	}()
}
