package options

import (
	"testing"

	"knockback/render/internal/panel/paneltest"
)

func TestAnOptionIsSetFromItsMenu(t *testing.T) {
	s, w := paneltest.Alley(t), &paneltest.Window{}
	u := paneltest.Show(t, New(s, w), s, 1200, Height)
	u.Click("16d6")
	w.Take(t, "12d6")
	u.Sees("Dice 12d6")
}

func TestOptionsWithNoRoomAreStillWithinReach(t *testing.T) {
	s, w := paneltest.Alley(t), &paneltest.Window{}
	paneltest.Show(t, New(s, w), s, 200, Height).Click("Options…")
	if got, want := len(w.Menu.Items), len(s.Steppers()); got != want || want == 0 {
		t.Errorf("the menu has %d of %d options", got, want)
	}
}
