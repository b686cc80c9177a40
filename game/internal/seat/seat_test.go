package seat

import (
	"strings"
	"testing"

	"knockback/game/internal/sight"
	"knockback/game/internal/testbed"
	"knockback/rules/scenario"
)

func TestTheSeatIsHandedOnWithThePhase(t *testing.T) {
	var s Seat
	steps := testbed.Steps(t, "move Ace F3", "hold Ace")
	for _, c := range []struct {
		step          int
		undone, actor string
		handedOn      bool
	}{
		{step: 0, actor: "Ace", handedOn: true},
		{step: 1, actor: "Ace"},
		{step: 2, actor: "Bolt", handedOn: true},
		{step: 2, undone: "Ace", actor: "Ace", handedOn: true},
	} {
		battle := steps[c.step].Battle
		handedOn := s.Follow(sight.Of(battle, battle.Table()), c.undone)
		if handedOn != c.handedOn || s.Actor() != c.actor || s.Banner().Title != c.actor+"’s phase" {
			t.Errorf("%+v: handed on: %v, to %s, with %+v", c, handedOn, s.Actor(), s.Banner())
		}
	}
	if !s.CuttingIn() || s.OutOfTurn() {
		t.Error("a holder is not cutting in")
	}
}

func TestTheBannerFollowsTheActorToAnotherSide(t *testing.T) {
	var s Seat
	battle := testbed.Battle(t)
	s.Follow(sight.Of(battle, battle.Table()), "")
	sheet, _ := battle.Sheet("Ace")
	step, err := battle.Rewrite("Ace", sheet.With("side", scenario.NewWord("villains")))
	testbed.Must(t, err)
	s.Follow(sight.Of(step.Battle, step.Battle.Table()), "")
	if banner := s.Banner(); banner.Side != "villains" || !strings.Contains(banner.Detail, "villains") {
		t.Errorf("the banner is %+v", banner)
	}
}
