package game_test

import (
	"fmt"
	"strings"
	"testing"
)

func (s seat) must(lines ...string) {
	s.t.Helper()
	for _, line := range lines {
		if !s.Do(line) {
			s.t.Fatalf("%s: %s", line, s.Notice())
		}
	}
}

// wholeLog is every word and figure of the log, with each entry opened.
func (s seat) wholeLog() string {
	var text strings.Builder
	for i := range s.Entries() {
		if !s.Entry(i).Open {
			s.ToggleEntry(i)
		}
		entry := s.Entry(i)
		fmt.Fprintln(&text, entry.Who, entry.Command)
		for _, e := range entry.Events {
			fmt.Fprintln(&text, e.Text, e.Sums, e.Cues, string(e.Fields))
		}
	}
	return text.String()
}

func TestTheTableViewKeepsTheGMsFiguresOutOfTheLog(t *testing.T) {
	s := sit(t)
	s.must("gm set Crag stun=37", `attack "Ace High" Crag with=Blast hit=3 damage=6,6,6,6,6,6,6,5 knockback=6`)
	open := s.wholeLog()
	s.SetTableView(true)
	veiled := s.wholeLog()
	for _, secret := range []string{"37", "17 STUN", "needs", "DCV", "30 PD"} {
		if !strings.Contains(open, secret) || strings.Contains(veiled, secret) {
			t.Errorf("%q should be in the first log alone:\n%s\n%s", secret, open, veiled)
		}
	}
	if !strings.Contains(veiled, "rolls 3. Hit") || !strings.Contains(veiled, "Crag is struck") {
		t.Errorf("the log does not tell what everyone saw:\n%s", veiled)
	}
}

func TestTheTableViewKeepsBackBarsOddsAndFloatingDamage(t *testing.T) {
	s := sit(t)
	s.SetTableView(true)
	crag, _ := s.Table().Character("Crag")
	hero, _ := s.Table().Character(ace)
	if len(crag.Gauges)+len(crag.Details) > 0 || strings.Contains(crag.Summary, "DEX") || len(hero.Gauges) == 0 {
		t.Errorf("Crag is %+v, and Ace %+v", crag, hero)
	}
	s.choose("with=Blast")
	s.point("F8")
	if f := s.Plan().Preview.Forecast; f.Hit != 0 || f.Needs != "" || len(f.Terms)+len(f.Spread)+len(f.Landings) > 0 || len(f.Figures) != 1 {
		t.Errorf("the forecast is %+v", f)
	}
	s.SetRealDice([]string{"heroes"})
	s.Click()
	s.wantAsked("hit", "rolls 3d6 to hit Crag")
	s.roll("3", "40/10")
	s.FinishThrow()
	step, _ := s.Played()
	for _, e := range step.Events {
		for _, cue := range e.Cues {
			if cue.Who == "Crag" && strings.ContainsAny(cue.Label, "0123456789") {
				t.Errorf("%q floats up from Crag", cue.Label)
			}
		}
	}
}

func TestTheGMsSidesCanBeChosen(t *testing.T) {
	s := sit(t)
	s.SetTableView(true)
	if s.SetGMSides([]string{"heroes"}); !s.Secret(ace) || s.Secret("Crag") {
		t.Errorf("the GM's sides are %v", s.GMSides())
	}
}

func TestTheHiddenAreNowhereInTheTableView(t *testing.T) {
	s := sit(t)
	s.must("gm add Lurker H5 side=villains hidden=yes", "gm phase Lurker", "move Lurker H6")
	s.SetTableView(true)
	table := s.Table()
	shown := fmt.Sprint(table.Characters, table.Clock.Slots, table.Clock.Now, table.Clock.Next, s.Banner(), s.wholeLog())
	if strings.Contains(shown, "Lurker") || strings.Contains(shown, "H6") {
		t.Errorf("Lurker shows:\n%s", shown)
	}
	if s.EndPhase(); s.Actor() == "" {
		t.Errorf("the hidden character's phase cannot be ended: %s", s.Notice())
	}
}

func TestSomeoneHiddenIsLeftOutOfEarlierEntriesToo(t *testing.T) {
	s := sit(t)
	s.must("gm add Lurker A1 side=villains", "gm hide Lurker")
	s.SetTableView(true)
	if log := s.wholeLog(); strings.Contains(log, "Lurker") {
		t.Errorf("the log gives them away:\n%s", log)
	}
}
