package sight

import (
	"testing"

	"knockback/game/internal/testbed"
	"knockback/rules/command"
)

func TestAReachIsWorkedOutOnce(t *testing.T) {
	battle := testbed.Battle(t)
	s, move := Of(battle, battle.Table()), command.New(command.Move, "Ace")
	first := s.Reach(move)
	if first == nil || s.Reach(move) != first || s.Reach(move.With("by", command.Word("flight"))) == first {
		t.Error("the same move has another reach, or another the same")
	}
}

func TestNobodyActsAtTheMomentOfAWin(t *testing.T) {
	battle := testbed.Battle(t, "gm set Crag stun=-40")
	s := AtWin(battle, *battle.Table())
	if s.Character("Ace").Ready || len(s.Actions("Ace"))+len(s.FreshActions("Bolt"))+len(s.Table.Clock.Now) > 0 {
		t.Errorf("the clock is %+v", s.Table.Clock)
	}
}
