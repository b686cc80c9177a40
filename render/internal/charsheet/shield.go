package charsheet

import (
	"time"

	"knockback/render/internal/ui"
)

// A shield takes the second half of a double click, when the first has put something else under the mouse.
type shield struct {
	last  layout
	box   ui.Box
	since time.Time
}

// A layout is all that decides what lies where.
type layout struct {
	page     string
	tags     int
	choosing bool
}

func (s *shield) draw(c ui.Canvas, now layout) {
	if now != s.last {
		s.last, s.since = now, time.Now()
		s.box = ui.Box{X: c.Mouse().X, Y: c.Mouse().Y}.Inset(-ui.DragAfter, -ui.DragAfter)
	}
	if !c.Hovered(s.box) {
		s.box = ui.Box{}
	}
	// No frame is drawn while the mouse rests, so it is the click that looks at the time.
	c.Intercept(s.box, func() bool { return time.Since(s.since) < ui.TwoClicks })
}
