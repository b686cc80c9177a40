package order

import (
	"testing"

	"knockback/render/internal/panel/paneltest"
)

func TestAHolderIsListedAndCanBeChosen(t *testing.T) {
	s := paneltest.Alley(t)
	var chosen string
	u := paneltest.Show(t, New(func(name string) { chosen = name }), s, 700, 30)
	u.Sees("NOW Ram", "NEXT Post")
	paneltest.Do(t, s, "hold Ram")
	u.Sees("HOLDING Ram", "NOW Post")
	u.Click("Ram")
	if chosen != "Ram" {
		t.Errorf("%q was chosen", chosen)
	}
}
