package dice

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/ui/uitest"
)

func TestTheKeypadAndTheKeyboardEnterRealDice(t *testing.T) {
	s := paneltest.Alley(t)
	s.SetRealDice(s.Table().Sides)
	p := New(s)
	u := paneltest.Show(t, p, s, uitest.Width, uitest.Height)
	u.SeesNo("Erase")
	s.Do(paneltest.Shot)
	u.Click("9")
	u.Click("Erase")
	u.Click("3")
	p.Type(uitest.Keys("", ebiten.KeyTab))
	u.Click("Roll the rest")
	if given := s.Entry(s.Entries() - 1).Command; !strings.HasSuffix(given, "hit=3 damage=auto") {
		t.Errorf("the command is %q", given)
	}
}

func TestTheHitIsAnnouncedWhileTheDamageIsAskedFor(t *testing.T) {
	s := paneltest.Alley(t)
	s.SetRealDice(s.Table().Sides)
	u := paneltest.Show(t, New(s), s, uitest.Width, uitest.Height)
	s.Do(paneltest.Shot)
	u.SeesNo("Hit.")
	done := u.Find("Roll the rest")
	u.Click("3")
	u.Click("Next roll")
	u.Sees("rolls 3. Hit.", "of damage", "STUN/BODY")
	if u.Find("Roll the rest") != done {
		t.Error("the announcement has moved the buttons")
	}
	u.Click("Next roll")
	u.Sees("hit 3", "damage auto")
}

func TestFacesAreShownAsTheirTotal(t *testing.T) {
	for typed, want := range map[string]string{"5,2,3,2,6": "18", "07": "07", "35/10": "35/10", "rolled": "rolled"} {
		if got := totalled(typed); got != want {
			t.Errorf("%q is shown as %q", typed, got)
		}
	}
}

func TestTheTargetMayDefendUntilTheFirstRoll(t *testing.T) {
	s := paneltest.Alley(t)
	s.SetRealDice(s.Table().Sides)
	p := New(s)
	u := paneltest.Show(t, p, s, uitest.Width, uitest.Height)
	s.Do(paneltest.Shot)
	defender := s.Throw().Defender
	u.Click(defender + " defends")
	if s.Throw() != nil || s.Selected() != defender {
		t.Fatalf("%s is selected, not %s", s.Selected(), defender)
	}
	s.Do(paneltest.Shot)
	p.Type(uitest.Keys("3", ebiten.KeyTab))
	p.Type(uitest.Keys("b"))
	u.SeesNo("defends")
	u.Sees("press Esc")
}
