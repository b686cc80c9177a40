package game_test

import (
	"strings"
	"testing"
)

// webbed has Spark, who is too weak to escape, caught and about to act.
func webbed(t *testing.T) seat {
	t.Helper()
	const scene = `rules = "hero6"
map = {columns = 9, rows = 9}
[[character]]
name = "Weaver"
side = "villains"
at = "C6"
dex = 20
attack = [{name = "Web", kind = "entangle", dice = "4d6", ranged = true}]
[[character]]
name = "Spark"
at = "C3"
end = 50
attack = [{name = "Bolt", dice = "20d6", ranged = true}]
`
	s := sitIn(t, scene)
	s.give("attack Weaver Spark with=Web hit=5 damage=14/4")
	s.DismissBanner()
	return s
}

func TestAClickOnTheirOwnCounterAttacksTheEntangle(t *testing.T) {
	for _, picked := range []bool{false, true} {
		s := webbed(t)
		s.wantHint("their own counter to attack the entangle with Bolt", false)
		if picked {
			s.choose("with=Bolt")
		}
		s.point("C3")
		s.wantHint("attack the entangle with Bolt", false)
		s.click("C3")
		spark, _ := s.Game().Battle().Table().Character("Spark")
		if log := s.Log(false); spark.Is("entangled") || strings.Contains(log, "Spark takes") {
			t.Errorf("Spark is %v after:\n%s", spark.Conditions, log)
		}
	}
}

func TestSomeoneEntangledIsNotToldThatStandingUpWillLetThemMove(t *testing.T) {
	s := webbed(t)
	s.give("gm condition Spark +prone")
	s.point("E3")
	s.wantHint("must escape first: click Escape", true)
}
