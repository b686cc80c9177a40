package game_test

import (
	"slices"
	"strings"
	"testing"

	"knockback/game"
	"knockback/rules/view"
)

func TestAMoveThatOnlyAShutDoorSpoilsSaysSo(t *testing.T) {
	const door = "The short way, through the gate at F2/F1, is shut."
	for walls, code := range map[string]string{"E1:E2,G1:G2": "blocked", "E2:E13,G1:G2": "too-far"} {
		s := sit(t)
		s.give("gm wall cells=" + walls)
		s.choose("by=running")
		s.point("F1")
		if preview := s.Plan().Preview; string(preview.Code) != code || !strings.HasSuffix(preview.Refusal, door) {
			t.Errorf("past %s: %s, %q", walls, preview.Code, preview.Refusal)
		}
	}
}

func TestAnIllegalClickChangesNothingAndSaysWhy(t *testing.T) {
	s := sit(t)
	s.choose("by=flight")
	s.point("L14")
	s.wantHint("10″", true)
	s.Click()
	if s.Entries() != 1 || s.Notice() == "" {
		t.Errorf("%d entries, notice %q", s.Entries(), s.Notice())
	}
	s.point("F3")
	s.wantHint("Click to move", false)
}

func TestAGreyedActionSaysWhyWhenChosen(t *testing.T) {
	s := sit(t)
	s.give(`gm condition "Ace High" +prone`)
	run := s.button("by=running")
	s.Choose(run.ID)
	if run.Refusal == "" || s.Notice() != run.Refusal || s.Reach() != nil {
		t.Errorf("refusal %q, notice %q, reach %v", run.Refusal, s.Notice(), s.Reach())
	}
}

func TestARefusalOpensIntoItsRule(t *testing.T) {
	s := sit(t)
	s.click("L14")
	s.point("F3")
	s.point("F4")
	if s.Why(); s.Refused() == nil || !s.Refused().Open || !strings.Contains(s.Refused().Why[0], "full move") {
		t.Fatalf("the refusal is %+v", s.Refused())
	}
	if s.Click(); s.Refused() != nil {
		t.Error("the refusal outlasts the next move")
	}
}

func TestWhatCannotBePickedUpSaysWhy(t *testing.T) {
	for _, c := range []struct{ scene, thing, why string }{
		{"loading-dock", "Crates", "part of the map"},
		{"street-corner", "Taxi", "away"},
	} {
		s := visitAt(t, c.scene, "Stevedore")
		sections := s.Table().Map.Sections
		i := slices.IndexFunc(sections, func(section view.Section) bool { return section.Wall == c.thing })
		s.Point(game.Spot{OnMap: true, Cell: sections[i].Cell, OnWall: true, Section: i})
		if first := s.Menu()[0]; first.Label != "pick up "+c.thing || !strings.Contains(first.Preview.Refusal, c.why) {
			t.Errorf("the menu begins with %q, refused with %q", first.Label, first.Preview.Refusal)
		}
	}
}
