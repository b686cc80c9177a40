package game_test

import (
	"slices"
	"strings"
	"testing"

	"knockback/game"
	"knockback/rules"
)

func TestEndPhaseWaitsForTheBanner(t *testing.T) {
	s := sit(t)
	s.SeeBanner()
	s.EndPhase()
	s.EndPhase()
	s.wantActing("Bolt", "Bolt")
	if banner := s.Banner(); banner.Title != "Bolt’s phase" || banner.Side != "heroes" {
		t.Errorf("the banner is %+v", banner)
	}
	s.SeeBanner()
	s.EndPhase()
	s.wantActing("Crag", "Crag")
}

func TestASpentPhasePointsAtEndPhase(t *testing.T) {
	s := sit(t)
	s.give(`end "Ace High"`)
	if end, _ := s.EndButton(); end.Ready {
		t.Error("a fresh phase is called spent")
	}
	s.click("B8")
	s.point("B9")
	s.wantHint("End phase", false)
	if end, _ := s.EndButton(); !end.Ready {
		t.Error("End phase is not the obvious step after a full move")
	}
}

func TestAHolderCutsInAndTheActorResumes(t *testing.T) {
	s := sit(t)
	s.Press("H")
	s.wantActing("Bolt", "Bolt")
	s.click("F2")
	s.wantActing(ace, ace)
	s.click("F8")
	s.wantLast(`attack "Ace High" Crag`)
	s.wantActing("Bolt", "Bolt")
}

func TestAHolderWhoCutsInIsShownAsActing(t *testing.T) {
	s := sit(t)
	s.Press("H")
	s.Select(ace)
	order := game.OrderOfPlay(s.Table().Clock, s.Actor())
	if !slices.Equal(order.Now, []string{ace}) || order.Next[0] != "Bolt" || len(order.Holding) > 0 {
		t.Errorf("now %v, next %v, holding %v", order.Now, order.Next, order.Holding)
	}
}

func TestUndoGoesBackToWhoeverActed(t *testing.T) {
	for _, who := range []string{"Ann", "Bea"} {
		s := sitInFASERIP(t)
		s.give("end "+who, "undo")
		s.wantActing(who, who)
	}
}

func TestFASERIPHasActionsAndNoPhases(t *testing.T) {
	s := sitInFASERIP(t)
	s.give("end Ann")
	hint, _ := s.Hint()
	if title := s.Banner().Title; title != "Bea’s action" || strings.Contains(hint, "phase") {
		t.Errorf("the banner is %q, and the hint %q", title, hint)
	}
}

func TestSomeoneWhoChangesSidesMayFinishTheirAction(t *testing.T) {
	s := sitAt(t, "stampede")
	if s.Actor() == "" {
		s.EndPhase()
	}
	who := s.Actor()
	s.give("gm phase "+rules.Quote(who), "gm set "+rules.Quote(who)+" side=turncoats")
	if s = (seat{game.NewSitting(s.Game()), t}); s.Actor() != who {
		t.Errorf("%q acts, after %s has changed sides", s.Actor(), who)
	}
}
