package game_test

import (
	"slices"
	"testing"

	"knockback/rules/event"
)

func TestALogEntryOpensIntoItsBookkeeping(t *testing.T) {
	s := sit(t)
	s.click("F8")
	folded := s.Entry(1)
	s.ToggleEntry(1)
	if open := s.Entry(1); len(open.Events) <= len(folded.Events) || folded.Events[0].Minor {
		t.Errorf("%d events folded and %d open", len(folded.Events), len(open.Events))
	}
}

func TestWhatFallsDueHasAHeadingOfItsOwn(t *testing.T) {
	s := sit(t)
	s.give(`gm place "Ace High" F7`, `attack "Ace High" Crag maneuver=haymaker`)
	var headings []string
	for range 20 {
		s.ToggleEntry(s.Entries() - 1)
		for _, part := range s.Entry(s.Entries() - 1).Then {
			headings = append(headings, part.Who+": "+part.When+": "+part.Events[0].Type)
		}
		s.SeeBanner()
		s.EndPhase()
	}
	for _, want := range []string{ace + ": End of the segment: delayed", ": End of the turn: turn"} {
		if !slices.Contains(headings, want) {
			t.Errorf("the headings are %q, without %q", headings, want)
		}
	}
}

func TestASpoiledBlowFallsDueOnlyIfItWaitedForTheSegmentsEnd(t *testing.T) {
	const beside, haymaker = `gm place "Ace High" F7`, `attack "Ace High" Crag maneuver=haymaker`
	const runUp = `attack "Ace High" Crag maneuver=move-through runup=auto`
	cases := map[string]struct {
		lines []string
		due   bool
	}{
		"a run-up stopped":  {lines: []string{"gm add Lurker F5 side=villains hidden=yes", runUp}},
		"one never started": {lines: []string{"gm add Lurker F3 side=villains hidden=yes", runUp}},
		"knocked back":      {lines: []string{beside, haymaker, `gm knockback "Ace High" 1 toward=N`}},
		"struck": {lines: []string{beside, haymaker, "gm add Hulk F6 side=villains str=60", "gm phase Hulk",
			`attack Hulk "Ace High" hit=3 damage=60/20`}},
		"the target gone": {lines: []string{beside, haymaker, "gm place Crag A9"}, due: true},
	}
	spoiled := func(e event.Event) bool { return e.Type == event.Spoiled }
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			s := sit(t)
			s.SetTableView(true)
			s.give(c.lines...)
			for range 5 {
				entry := s.Entry(s.Entries() - 1)
				for _, part := range append(entry.Then, entry) {
					if !slices.ContainsFunc(part.Events, spoiled) {
						continue
					}
					if due := part.When == "End of the segment"; due != c.due {
						t.Errorf("it is filed under %q", part.When)
					}
					return
				}
				s.SeeBanner()
				s.EndPhase()
			}
			t.Errorf("nothing is spoiled:\n%s", s.wholeLog())
		})
	}
}

func TestAKnockbackIsReplayedOneImpactAtATime(t *testing.T) {
	l := takeLesson(t, "through-the-wall")
	l.Turn(1)
	s := l.Sitting()
	s.Do("attack Klaxon Tinhorn with=Shout")
	var got []string
	for _, beat := range s.Beats(1) {
		who, _ := beat.After.Character("Tinhorn")
		wall := "whole"
		for _, section := range beat.After.Map.Sections {
			if section.Broken {
				wall = "broken"
			}
		}
		got = append(got, beat.Title+" "+who.At.String()+" "+wall)
	}
	want := []string{"The blow G2 whole", "How far? G2 whole", "Impact H2 broken", "Coming to rest L2 broken"}
	if !slices.Equal(got, want) || !s.Entry(1).Hurled || s.Beats(0) != nil {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCollateralTellsFloorsFromWalls(t *testing.T) {
	s := visit(t, "Ace", "gm knockback Crag 10 toward=down")
	if got, want := s.Table().Collateral, "Collateral: 1 floor section broken"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
