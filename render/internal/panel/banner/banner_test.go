package banner

import (
	"testing"

	"knockback/render/internal/panel/paneltest"
)

func TestAHandOverGoesByItselfAndAVictoryStays(t *testing.T) {
	s, left := paneltest.Alley(t), false
	p := New(s, &paneltest.Window{}, Links{Animate: func() bool { return false }, Leave: func() { left = true }})
	u := paneltest.Show(t, p, s, 700, 500)
	paneltest.Do(t, s, "end Ram")
	p.Tick(0)
	u.Sees("Post")
	p.Tick(2 * stays)
	p.Tick(0)
	u.SeesNo("Post")

	paneltest.Do(t, s, "gm set Post stun=-40")
	for range 3 {
		p.Tick(2 * stays)
	}
	u.Click("Start screen")
	if !left {
		t.Error("the victory does not lead to the start screen")
	}
}
