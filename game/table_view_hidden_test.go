package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTheHiddenAreNowhereInTheTableView(t *testing.T) {
	s := sit(t)
	s.give("gm add Lurker H5 side=villains hidden=yes", "gm phase Lurker", "move Lurker H6")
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

// withLurker is the yard in the table view, with someone of that name hidden in that cell.
func withLurker(t *testing.T, name, cell string) seat {
	s := sit(t)
	s.give("gm add " + name + " " + cell + " side=villains hidden=yes")
	s.SetTableView(true)
	return s
}

func TestSomeoneHiddenLeavesNoHoleInTheReachAndBendsNoRoute(t *testing.T) {
	alone, s := sit(t), withLurker(t, "Lurker", "F4")
	alone.SetTableView(true)
	for _, cell := range []string{"F4", "F6"} {
		for _, s := range []seat{alone, s} {
			s.choose("by=running")
			s.point(cell)
		}
		s.wantHint("Click to move Ace High to "+cell, false)
		want, got := both(alone.Reach(), alone.Plan().Preview), both(s.Reach(), s.Plan().Preview)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("pointing at %s: %s", cell, diff)
		}
	}
	s.Click()
	s.wantAt(ace, "F3")
	s.wantAt("Lurker", "F4")
}

func TestAnAreaAttackSearchesForNobody(t *testing.T) {
	s := withLurker(t, "Lurker", "I5")
	s.choose("with=Bomb")
	s.point("I5")
	if notes := s.Plan().Preview.Notes; !slices.Contains(notes, "Catches nobody") {
		t.Errorf("the preview says %q", notes)
	}
	s.give(s.Plan().Command + " hit=3")
	played, _ := s.Played()
	s.wantNowhere(s.wholeLog()+fmt.Sprint(played), "Lurker", "unseen", "struck")
	if whole := s.Game().Log(false); !strings.Contains(whole, "Lurker takes") {
		t.Errorf("the blast missed them:\n%s", whole)
	}
}

func TestAPresenceAttackTellsOfNobodyHidden(t *testing.T) {
	s := withLurker(t, "Lurker", "F3")
	s.choose("presence")
	if whole := s.Game().Steps()[2].Events; !strings.Contains(fmt.Sprint(whole), "Lurker") {
		t.Errorf("it did not reach them: %v", whole)
	}
	s.wantNowhere(s.wholeLog(), "Lurker", "unseen")
}

func TestAHiddenNameInsideAnotherWordIsLeftAlone(t *testing.T) {
	s := withLurker(t, "Bla", "A12")
	s.choose("with=Blast")
	s.point("F8")
	title := s.Plan().Preview.Title
	s.Click()
	if log := s.wholeLog(); !strings.Contains(title, "Blast") || !strings.Contains(log, "with Blast") {
		t.Errorf("the preview is %q, and the log:\n%s", title, log)
	}
}

func TestAHolderMayCutInOnTheHiddenButIsNotHandedTheSeat(t *testing.T) {
	s := withLurker(t, "Lurker", "L14")
	s.give(`hold "Ace High"`, "gm phase Lurker resume=yes")
	s.wantActing("", "")
	s.Select(ace)
	if end, _ := s.EndButton(); end.Order.Who != ace {
		t.Errorf("the button would %q", end.Command)
	}
	s.Cancel()
	s.EndPhase()
	s.wantActing("Bolt", "Bolt")
}

func TestABlastLandsOnItsCellThoughSomeoneHiddenHasThatName(t *testing.T) {
	s := withLurker(t, "h5", "A9")
	s.choose("with=Bomb")
	s.point("H5")
	if plan := s.Plan(); plan.Preview.Forecast == nil || plan.Preview.Forecast.To.String() != "H5" {
		t.Errorf("%q is aimed at %+v", plan.Command, plan.Preview)
	}
	s.Click()
	if given := s.Game().Steps()[2].Command; !strings.Contains(given, "cell:H5") {
		t.Errorf("the command is %q", given)
	}
}

func TestTheMomentOfAWinKeepsTheSecrets(t *testing.T) {
	s := sit(t)
	s.give("gm add Lurker L14 side=bystanders hidden=yes")
	s.SetTableView(true)
	s.give("gm set Crag stun=-47")
	if crag, _ := s.Table().Character("Crag"); !s.Banner().Won || len(crag.Gauges) > 0 {
		t.Errorf("the banner is %+v, and Crag %+v", s.Banner(), crag)
	}
	s.wantNowhere(s.screen(), "Lurker", "47")
}

func TestARefusedRunUpSearchesForNobody(t *testing.T) {
	s := withLurker(t, "Lurker", "F4")
	s.give("gm place Crag F9")
	s.Do(`attack "Ace High" Crag runup=auto by=flight`)
	s.wantHint("no time to attack", true)
	s.wantAt(ace, "F2")
}

func TestACellIsCalledOneIfSomeoneInSightHasItsName(t *testing.T) {
	s := withLurker(t, "H5", "A9")
	s.give("gm reveal H5")
	s.choose("with=Bomb")
	s.click("H5")
	if log := s.Log(false); !strings.Contains(log, "attacks cell H5") {
		t.Errorf("the log is:\n%s", log)
	}
}

func TestACrashIntoSomeoneHiddenIsNotCalledACollision(t *testing.T) {
	s := withLurker(t, "Lurker", "F9")
	s.give("gm place Crag F8", "gm knockback Crag 3 toward=S")
	if log := s.Log(true); !strings.Contains(log, "crashes into something") || strings.Contains(log, "collision") {
		t.Errorf("the log is:\n%s", log)
	}
}

func TestThePointerForgetsSomeoneWhoGoesFromUnderIt(t *testing.T) {
	for _, going := range []string{"gm remove Crag", "gm hide Crag"} {
		s := sit(t)
		s.SetTableView(true)
		s.choose("with=Blast")
		s.point("F8")
		s.give(going)
		if plan, _ := s.Forecast(); strings.Contains(fmt.Sprint(plan.Command, s.Plan().Command), "Crag") {
			t.Errorf("after %s the plans are %+v and %+v", going, plan, s.Plan())
		}
	}
}

func TestAHiddenNameIsAsSecretAsOneThatNobodyHas(t *testing.T) {
	s := withLurker(t, "Lurker", "L14")
	if !s.Secret("Lurker") || !s.Secret("Nobody") || s.Secret(ace) {
		t.Errorf("secret are Lurker: %v, Nobody: %v, and Ace: %v", s.Secret("Lurker"), s.Secret("Nobody"), s.Secret(ace))
	}
}

func TestWhatIsActedOutDoesNotNameTheHiddenOneWhoDidIt(t *testing.T) {
	s := withLurker(t, "Lurker", "L14")
	s.give("gm phase Lurker", "end Lurker")
	played, seen := s.Played()
	if !seen {
		t.Fatal("the next phase is not announced")
	}
	s.wantNowhere(played.Who+played.Command+sentences(played.Events), "Lurker")
}
