package shell

import (
	"time"

	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

const tipDelay = 350 * time.Millisecond

// A hoverTip waits for the mouse to rest on a zone.
type hoverTip struct {
	about  ui.Box
	rested time.Duration
}

// pass passes time with the mouse on a zone, and reports whether its tip has just come due.
func (t *hoverTip) pass(elapsed time.Duration, zone ui.Zone, acted bool) (due bool) {
	switch {
	case zone.Box != t.about:
		*t = hoverTip{about: zone.Box}
	case acted:
		t.rested = -time.Hour // put away until the mouse comes to something else
	case t.rested < tipDelay:
		t.rested += elapsed
		return t.shows(zone)
	}
	return false
}

func (t *hoverTip) shows(zone ui.Zone) bool {
	return zone.Box == t.about && t.rested >= tipDelay && zone.Tip != ui.Tip{}
}

func (t *hoverTip) draw(c ui.Canvas, zone ui.Zone) {
	if t.shows(zone) {
		widget.Tooltip(c, zone.Tip, zone.Box)
	}
}
