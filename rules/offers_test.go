package rules

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"knockback/rules/scenario"
	"knockback/rules/view"
)

func facingOff(t *testing.T, rules string, ace, mark scenario.Node) *Battle {
	t.Helper()
	step, err := Open(keys("rules=%s", rules).With("map", keys("grid=inch columns=12 rows=12")).
		With("character", scenario.NewList(ace, mark)))
	if err != nil {
		t.Fatal(err)
	}
	return step.Battle
}

func TestABrickWithManyAttacksKeepsPunchFirst(t *testing.T) {
	attacks := scenario.NewList(keys("name=Stamina kind=aid stat=stun dice=2"),
		keys("name=One dice=12"), keys("name=Two dice=8"), keys("name=Three dice=6"))
	b := facingOff(t, "hero5", keys("name=Ace at=C3 dex=30 str=60").With("attack", attacks), keys("name=Mark side=blue at=C4"))
	var main []string
	for _, a := range b.Actions("Ace") {
		if a.Main && a.Group == view.Attacks {
			main = append(main, a.Label)
		}
	}
	if want := []string{"Punch", "One", "Two", "Three"}; !slices.Equal(main[:len(want)], want) {
		t.Errorf("the bar has %q", main)
	}
}

func TestAChargeSaysWhenItMustGoRound(t *testing.T) {
	for at, round := range map[string]bool{"F3": true, "I3": false} {
		b := facingOff(t, "faserip", keys("name=Ace at=C3"), keys("name=Mark side=blue at=%s", at))
		notes := b.Preview("attack Ace Mark maneuver=charge runup=auto").Notes
		if strings.Contains(strings.Join(notes, " "), "goes round") != round {
			t.Errorf("with Mark at %s the notes are %q", at, notes)
		}
	}
}

func TestTheMultipliersPromptNamesItsDie(t *testing.T) {
	for rules, die := range map[string]string{"hero5": "1d6 − 1", "hero6": "½d6"} {
		ace := keys("name=Ace side=red at=C3 dex=30").With("attack", keys("name=Claw kind=killing dice=1"))
		_, err := facingOff(t, rules, ace, keys("name=Mark side=blue at=C4")).Do("attack Ace Mark with=Claw hit=3 damage=4", "red")
		if owed, owing := errors.AsType[*Owed](err); !owing || !strings.Contains(owed.Prompt, "rolls "+die) {
			t.Errorf("%s asks: %v", rules, err)
		}
	}
}
