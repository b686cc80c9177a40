package paneltest

import (
	"testing"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
)

// A User works one panel.
type User struct {
	*uitest.User
	// Acting holds the Moment still, as the map does while it acts a command out.
	Acting bool
	// Left is what the panel left of its room at the last frame.
	Left ui.Box
}

// Show draws a panel in a room of that size, and keeps it up with a sitting.
func Show(t *testing.T, p panel.Panel, s *game.Sitting, width, height int) *User {
	u, moment := &User{}, &panel.Moment{}
	u.User = uitest.Before(t, func(c ui.Canvas) {
		if table := s.Table(); !u.Acting && (table != moment.Table || s.Actor() != moment.Actor) {
			moment = &panel.Moment{Table: table, Actor: s.Actor(), Entries: s.Entries(),
				Counters: paint.Counters(table)}
		}
		u.Left = ui.Box{W: width, H: height}
		p.Draw(c, &u.Left, panel.Shown{Moment: moment, Acting: u.Acting, Floor: &panel.Floor{}})
	})
	return u
}
