package ui_test

import (
	"image"
	"testing"

	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
)

func TestAScrollStopsAtBothEnds(t *testing.T) {
	var scroll ui.Scroll
	u := uitest.Before(t, func(c ui.Canvas) {
		scroll.Flow(c, ui.Box{W: 200, H: 100}, func(c ui.Canvas, column *ui.Box) {
			for letter := 'a'; letter <= 'z'; letter++ {
				c.Text(ui.Body, string(letter), column.CutTop(25))
			}
		})
	})
	u.MoveTo(image.Pt(50, 50))
	for _, turn := range []struct {
		notches float64
		want    string
	}{{-100, "w x y z"}, {100, "a b c d"}} {
		u.Wheel(turn.notches)
		if u.Reads() != turn.want {
			t.Errorf("after %v notches it reads %q", turn.notches, u.Reads())
		}
	}
}
