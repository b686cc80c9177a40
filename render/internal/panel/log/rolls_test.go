package log

import (
	"testing"

	"knockback/render/internal/panel/paneltest"
)

func TestAClickOnARollOfTheLatestEntryAsksForItAgain(t *testing.T) {
	for _, drawer := range []bool{false, true} {
		s := paneltest.Alley(t)
		paneltest.Do(t, s, paneltest.Shot+" hit=18")
		p := logOf(s, &paneltest.Window{}, nil)
		p.open = drawer
		paneltest.Show(t, p, s, 296, 800).Click("18")
		if throw := s.Throw(); throw == nil || !throw.Changing || throw.Asking.Value != "18" {
			t.Errorf("drawer %t: the throw is %+v", drawer, throw)
		}
	}
}

func TestRollsThatDoNotFitTheShutLogAreInTheDrawer(t *testing.T) {
	s := paneltest.Alley(t)
	paneltest.Do(t, s, paneltest.Shot+" hit=3 knockback=2")
	p := logOf(s, &paneltest.Window{}, nil)
	u := paneltest.Show(t, p, s, 220, 800)
	u.SeesNo("knockback")
	u.Click("+3")
	u.Click("knockback")
	if throw := s.Throw(); throw == nil || throw.Asking.Name != "knockback" {
		t.Errorf("the throw is %+v", throw)
	}
}
