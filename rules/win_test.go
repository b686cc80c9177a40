package rules

import (
	"testing"

	"knockback/rules/scenario"
)

func duel(t *testing.T) *Battle {
	t.Helper()
	opening, err := Open(keys("rules=hero5 seed=1").With("map", keys("columns=9 rows=9")).With("character", scenario.NewList(
		keys("name=Ann at=A1 dex=20 str=40 spd=2"), keys("name=Bob at=A2 side=villains stun=30 pd=10 rec=10 spd=2"))))
	if err != nil {
		t.Fatal(err)
	}
	return opening.Battle
}

func TestTheMomentOfAWinComesBeforeTheLoserRecovers(t *testing.T) {
	b := duel(t)
	step, err := b.Do("attack Ann Bob hit=3 damage=40/12 knockback=12 impact=1/0")
	if err != nil {
		t.Fatal(err)
	}
	then, _ := b.AtWin(step).Table().Character("Bob")
	now, _ := step.Battle.Table().Character("Bob")
	if !then.Is("unconscious") || now.Is("unconscious") {
		t.Errorf("at the win Bob is %v, and after it %v", then.Conditions, now.Conditions)
	}
}
