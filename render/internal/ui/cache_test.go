package ui_test

import (
	"fmt"
	"image"
	"testing"

	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
	"knockback/render/internal/ui/widget"
)

func TestACacheIsDrawnAgainOnlyForANewStateOrAnotherZoneUnderTheMouse(t *testing.T) {
	var cache ui.Cache[int]
	var state, drawn int
	u := uitest.Before(t, func(c ui.Canvas) {
		cache.Draw(c, ui.Box{W: 100, H: 100}, state, func(c ui.Canvas, box ui.Box) {
			drawn++
			widget.Button{Label: fmt.Sprint("At ", state), Click: func() { state++ }}.Draw(c, box.CutBottom(30))
		})
	})
	u.MoveTo(image.Pt(300, 300))
	u.Sees("At 0")
	if drawn != 1 {
		t.Errorf("it was drawn %d times with nothing changed", drawn)
	}
	u.Click("At 0")
	u.Sees("At 1")
	if drawn != 3 {
		t.Errorf("it was drawn %d times, not once more for the mouse and once for the state", drawn)
	}
}
