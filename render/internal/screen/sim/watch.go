package sim

// watch has a typical battle played again, and then shown.
func (s *Screen) watch(winner string) {
	w, t, variant, pictures := s.window, s.trial, s.variant, s.pictures
	caption := "REPLAY · a typical win for " + winner
	if winner == "" {
		caption = "REPLAY · a typical draw"
	}
	w.InBackground(func() func() {
		g, err := t.Typical(variant, winner, pictures)
		return func() {
			if w.Top() == s && !w.Complain(err) {
				s.links.Watch(g, caption, s.show)
			}
		}
	})
}
