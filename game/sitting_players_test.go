package game_test

import (
	"reflect"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/editor"
)

func watched(t *testing.T, lines ...string) seat {
	t.Helper()
	s := sit(t)
	s.SetWatched(true)
	s.give(lines...)
	return s
}

func TestPointingAtSomeoneHiddenShowsThePlayersAnEmptyCell(t *testing.T) {
	pointed := func(s seat, action string) game.Spectacle {
		s.point("A1")
		s.choose(action)
		s.point("F4")
		shown := s.Spectacle()
		return game.Spectacle{Preview: shown.Preview, Target: shown.Target, Reach: shown.Reach}
	}
	for _, lurker := range []string{"side=villains", "side=villains altitude=1", "side=bystanders"} {
		quiet, trap := watched(t), watched(t, "gm add Lurker F4 hidden=yes dex=1 "+lurker)
		for _, action := range []string{"by=running", "by=flight", "with=Blast", "with=Bomb"} {
			if want, got := pointed(quiet, action), pointed(trap, action); want.Preview == nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s, %s: the players see %+v, and with nobody there %+v", lurker, action, got.Preview, want.Preview)
			}
		}
	}
}

func TestAHiddenNeighbourChangesNoReadyAttack(t *testing.T) {
	for _, rules := range editor.RuleSets() {
		pointed := func(others ...string) game.Spectacle {
			s := sitInBlank(t, rules, append([]string{"gm add Ann B2 side=heroes", "gm add Cy B6 side=villains"}, others...)...)
			s.SetWatched(true)
			if rules == "FASERIP" {
				s.give("initiative heroes=10 villains=1")
			}
			s.point("B6")
			return game.Spectacle{Preview: s.Spectacle().Preview}
		}
		if want, got := pointed(), pointed("gm add Lurker A2 side=villains hidden=yes"); want.Preview == nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: the players see %+v, and with nobody there %+v", rules, got.Preview, want.Preview)
		}
	}
}

func TestPointingTooFarLeavesThePlayersTheirReach(t *testing.T) {
	s := sitInBlank(t, "champions1", "gm add Ann A1 side=heroes", "gm add Cy B6 side=villains")
	s.SetWatched(true)
	s.point("L12")
	if shown := s.Spectacle(); s.Plan().Preview.Refusal == "" || shown.Preview != nil || shown.Reach == nil {
		t.Errorf("for %q the players see the route %v and the reach %v", s.Plan().Preview.Refusal, shown.Preview, shown.Reach)
	}
}

func TestAClickOnAnEnemyWhomThePlayersDoNotSeeWalksIntoThem(t *testing.T) {
	s := watched(t, "gm add Lurker F5 hidden=yes dex=1 side=villains")
	s.click("F5")
	s.wantAt(ace, "F4")
	if lurker, _ := s.Table().Character("Lurker"); lurker.Hidden {
		t.Error("the lurker is still hidden")
	}
}

func TestThePlayersClockGoesBackOnlyForAnUndo(t *testing.T) {
	s := watched(t, "gm hide Crag", `end "Ace High"`)
	want := func(moment, now string) {
		t.Helper()
		if clock := s.Spectacle().Table.Clock; clock.Moment != moment || clock.Now[0] != now {
			t.Errorf("it is %s, for %v, and not %s, for %s", clock.Moment, clock.Now, moment, now)
		}
	}
	want("Segment 12", "Bolt")
	s.give("end Bolt")
	want("Segment 3", ace)
	s.give("gm reveal Crag")
	want("Segment 3", "Crag")
	s.give("undo", "undo")
	want("Segment 12", "Bolt")
}

func TestWithNoScreenTheMenuHasTheMoveIntoSomeoneHidden(t *testing.T) {
	s := sit(t)
	s.give("gm add Lurker F5 hidden=yes dex=1 side=villains")
	s.point("F5")
	s.give(s.offered("move Ace High to F5, and run into Lurker").Command)
	s.wantAt(ace, "F4")
}

func (s seat) offered(label string) game.Plan {
	s.t.Helper()
	for _, plan := range s.Menu() {
		if plan.Label == label {
			return plan
		}
	}
	s.t.Fatalf("the menu has no %q", label)
	return game.Plan{}
}

func TestThePlayersScreenShowsNoPlanOfTheGMsOwn(t *testing.T) {
	s := watched(t, "gm phase Crag")
	s.point("F7")
	if shown := s.Spectacle(); s.Plan().Preview.Route == nil || shown.Preview != nil || shown.Reach != nil {
		t.Errorf("for %q the players see %+v", s.Plan().Command, shown.Preview)
	}
}

func TestThePlayersScreenActsOutNothingOfTheHidden(t *testing.T) {
	s := watched(t, "gm hide Crag", "gm phase Crag")
	s.Spectacle()
	s.give("move Crag F7")
	if shown := s.Spectacle(); len(shown.Cues) > 0 || strings.Contains(shown.Caption.String(), "Crag") {
		t.Errorf("they see %+v, under %q", shown.Cues, shown.Caption)
	}
}

func TestAChangedRollIsPlayedAgainWithOnlyWhatThePlayersSaw(t *testing.T) {
	s := watched(t, "gm hide Bolt", `attack "Ace High" Crag with=Blast hit=18`)
	s.Spectacle()
	s.changeRoll(0, "3")
	before := s.Spectacle().Retaken
	if before == nil {
		t.Fatal("it is not played again")
	}
	if crag, _ := before.Character("Crag"); len(crag.Gauges) > 0 || len(before.Characters) != 2 {
		t.Errorf("it begins from %+v", before.Characters)
	}
}

func TestThePlayersDoNotLearnThatAHiddenRollWasChanged(t *testing.T) {
	s := watched(t, "gm hide Crag", "gm damage Crag 1d6")
	s.Spectacle()
	s.changeRoll(0, "1")
	if shown := s.Spectacle(); shown.Retaken != nil || len(shown.Cues) > 0 {
		t.Errorf("it is played again, with %+v", shown.Cues)
	}
}

func TestTheGMsCountersHaveThePlayersEmblemsWhileTheyWatch(t *testing.T) {
	s := sitInBlank(t, "hero5", "gm add Ann B2 side=heroes", "gm add Cy E4 side=villains str=80 flight=30")
	guessed, _ := s.Table().Character("Cy")
	s.SetWatched(true)
	theirs, _ := s.Spectacle().Table.Character("Cy")
	if now, _ := s.Table().Character("Cy"); theirs.Emblem == guessed.Emblem || now.Emblem != theirs.Emblem {
		t.Errorf("the sheet suggests %q, the players see %q, and the GM %q", guessed.Emblem, theirs.Emblem, now.Emblem)
	}
}
