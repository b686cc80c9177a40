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

func TestOptionsWithNoRoomUnfoldAndStayUnfolded(t *testing.T) {
	s := paneltest.Alley(t)
	u := paneltest.Show(t, New(s, &paneltest.Window{}), s, 400, 300)
	u.SeesNo("To hit")
	u.Click("Options")
	for _, stepper := range s.Steppers() {
		u.Sees(stepper.Label)
	}
	paneltest.Do(t, s, "end Ram")
	u.Sees("To hit")
	u.Click("Fewer")
	u.SeesNo("To hit")
}

func TestAnOptionThatIsSetKeepsItsPillWhenOthersLoseTheirs(t *testing.T) {
	s := paneltest.Alley(t)
	steppers := s.Steppers()
	last := steppers[len(steppers)-1]
	u := paneltest.Show(t, New(s, &paneltest.Window{}), s, 320, Height)
	u.SeesNo(last.Label)
	s.Step(last, 1)
	u.Sees(last.Label, "Options")
}

func TestAnActionBeingAimedShowsOnlyItsOwnOptions(t *testing.T) {
	s, w := paneltest.Sit(t, "stampede"), &paneltest.Window{}
	paneltest.Do(t, s, "initiative heroes=10 villains=1")
	paneltest.Do(t, s, "gm set "+s.Actor()+" karma=50")
	s.Choose("evade")
	New(s, w).openOptions()
	if len(w.Menu.Items) != 1 || w.Menu.Items[0].Label != "Evade: Karma" {
		t.Errorf("the options are %+v", w.Menu.Items)
	}
}
