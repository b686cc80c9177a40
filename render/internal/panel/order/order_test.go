package order

import (
	"strings"
	"testing"

	"knockback/render/internal/panel/paneltest"
	"knockback/rules/view"
)

func TestAHolderIsListedAndCanBeChosen(t *testing.T) {
	s := paneltest.Alley(t)
	var chosen string
	u := paneltest.Show(t, New(&paneltest.Window{}, func(name string) { chosen = name }), s, 900, 42)
	u.Sees("NOW Ram", "NEXT Post")
	paneltest.Do(t, s, "hold Ram")
	u.Sees("HOLDING Ram", "NOW Post")
	u.Click("Ram")
	if chosen != "Ram" {
		t.Errorf("%q was chosen", chosen)
	}
}

func TestTheSlotsToComeGetTheirCountersBeforeThoseGone(t *testing.T) {
	crowd := view.Slot{Who: make([]string, 4)}
	gone, soon, late := &slot{Slot: crowd}, &slot{Slot: crowd}, &slot{Slot: crowd}
	(&chart{before: []*slot{gone}, after: []*slot{soon, late}, spare: 7 * pipWidth}).fill()
	if gone.pips != 0 || soon.pips != 4 || late.pips != 3 {
		t.Errorf("they have %d, %d and %d", gone.pips, soon.pips, late.pips)
	}
}

func TestAnAbortedPhaseIsCrossedOutOnce(t *testing.T) {
	s := paneltest.Alley(t)
	paneltest.Do(t, s, "end Ram", "end Post")
	u := paneltest.Show(t, New(&paneltest.Window{}, nil), s, 900, 42)
	u.SeesNo("cross")
	paneltest.Do(t, s, "abort Post dodge")
	if u.Look(); strings.Count(u.Reads(), "cross") != 1 {
		t.Errorf("it reads %s", u.Reads())
	}
}
