package game_test

import (
	"strings"
	"testing"
)

func (s seat) allow() {
	s.t.Helper()
	if s.Refused() == nil || !s.Refused().Liftable() {
		s.t.Fatalf("there is nothing to allow: %+v", s.Refused())
	}
	s.Allow()
}

func TestARefusedClickIsAllowedOnce(t *testing.T) {
	s := sit(t)
	s.choose("by=running")
	s.click("L14")
	s.Why()
	s.point("A1")
	s.allow()
	s.wantLast("L14", "anyway=yes")
	s.wantAt(ace, "L14")
	s.click("A1")
	s.Allow()
	s.wantCommands(2)
}

func TestWhatTheLeaveDoesNotLiftIsNotOffered(t *testing.T) {
	s := sit(t)
	for _, line := range []string{`stand "Ace High"`, "end Nobody", "undo"} {
		s.Type(line)
		s.Allow()
		if s.Refused().Liftable() {
			t.Errorf("%q may be allowed", line)
		}
	}
	s.wantCommands(0)
}

func TestATypedCommandIsAllowedWithRealDice(t *testing.T) {
	s := sit(t)
	s.SetRealDice([]string{"heroes"})
	s.Type("attack Bolt Crag # from across the yard")
	s.allow()
	if s.Refused() != nil {
		t.Error("the refusal stays up while the dice are asked for")
	}
	s.TypeRoll("18")
	s.FinishThrow()
	s.wantLast("attack Bolt Crag anyway=yes hit=18")
	s.wantActing(ace, ace)
}

func TestAGreyActionIsAllowed(t *testing.T) {
	s := sit(t)
	s.give(`move "Ace High" A12 by=running`)
	s.choose("hold")
	s.allow()
	s.wantLast("hold", "anyway=yes")

	s.give("undo")
	s.choose("with=Blast")
	s.allow()
	s.Cancel()
	s.click("F8")
	s.wantCommands(1)
	s.choose("with=Blast")
	s.allow()
	s.click("F8")
	s.wantLast("Crag", "with=Blast", "anyway=yes")
}

func TestSomeoneActsOutOfTurnAndTheRunningPhaseGoesOn(t *testing.T) {
	s := sit(t)
	s.give(`move "Ace High" F7 by=running`)
	before, _ := s.Table().Character(ace)
	s.orderAt("F8", "Act out of turn").Do()
	s.click("F7")
	s.wantCommands(1)
	s.allow()
	s.wantLast(`attack Crag "Ace High"`, "anyway=yes")
	s.wantActing(ace, ace)
	if after, _ := s.Table().Character(ace); after.Left != before.Left {
		t.Errorf("Ace had %q, and now has %q", before.Left, after.Left)
	}

	s.ActOutOfTurn("Bolt")
	s.click("B4")
	s.BackInTurn()
	s.wantActing(ace, ace)
	s.allow()
	s.wantAt("Bolt", "B4")
}

func TestAnExtraPhaseGoesBackToTheRunningOne(t *testing.T) {
	s := sit(t)
	s.orderAt("F8", "Give an extra").Do()
	s.give("end Crag")
	s.wantActing(ace, ace)

	s = sitInFASERIP(t)
	s.give("move Bea C5")
	s.orderAt("H8", "Give an extra").Do()
	s.wantActing("Cy", "Cy")
	s.give("end Cy")
	s.wantActing("Bea", "Bea")
}

func TestAnAllowedShotSaysWhatWasAllowedAndWhatItNeeds(t *testing.T) {
	s := sit(t)
	s.give("gm place Crag F10")
	s.SetRealDice([]string{"heroes"})
	s.choose("with=Blast")
	s.click("F10")
	s.allow()
	if told := sentences(s.Throw().Told); !strings.Contains(told, "allowed anyway. Ace High cannot see Crag past the fence.") {
		t.Errorf("the strip says %q", told)
	}
	if plan, _ := s.Forecast(); plan.Preview.Forecast == nil || !strings.Contains(plan.Preview.Forecast.Terms.String(), "cover") {
		t.Errorf("the forecast is %+v", plan.Preview)
	}
}
