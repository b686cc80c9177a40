package rules

import "testing"

func TestTheMomentOfAWinComesBeforeTheLoserRecovers(t *testing.T) {
	b := duel(t)
	step := stepOf(t, b, "attack Ann Bob hit=3 damage=40/12 knockback=12 impact=1/0")
	then, _ := b.AtWin(step).Table().Character("Bob")
	now, _ := step.Battle.Table().Character("Bob")
	if !then.Is("unconscious") || now.Is("unconscious") {
		t.Errorf("at the win Bob is %v, and after it %v", then.Conditions, now.Conditions)
	}
}
