package rules

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestTheMultipliersPromptNamesItsDie(t *testing.T) {
	for rules, die := range map[string]string{"hero5": "1d6 − 1", "hero6": "½d6"} {
		ace := keys("name=Ace side=red at=C3 dex=30").With("attack", keys("name=Claw kind=killing dice=1"))
		b := played(t, stage(rules, "grid=inch columns=12 rows=12", ace, keys("name=Mark side=blue at=C4")))
		_, err := b.Do("attack Ace Mark with=Claw hit=3 damage=4", "red")
		if owed, owing := errors.AsType[*Owed](err); !owing || !strings.Contains(owed.Prompt, "rolls "+die) {
			t.Errorf("%s asks: %v", rules, err)
		}
	}
}

func TestOneDieHasOneFace(t *testing.T) {
	_, err := duel(t).Do("attack Ann Bob dice=1 hit=3 damage=1,2")
	if err == nil || !strings.Contains(err.Error(), "give its face") {
		t.Errorf("got %v", err)
	}
}

func TestRealDiceAreAskedForOneByOneAndTakeTheirExamples(t *testing.T) {
	everyTurn(t, 25, func(now turn) error {
		if now.refused() {
			return nil
		}
		for line := now.line; ; {
			_, err := now.before.Do(line, "red", "blue")
			owed, owing := errors.AsType[*Owed](err)
			if refusal, refused := errors.AsType[*Refusal](err); refused && refusal.Code == "bad-roll" || len(line) > 2000 {
				return fmt.Errorf("%s: %w", line, err)
			}
			if !owing {
				return nil
			}
			if owed.Name == "initiative" {
				owed.Example = "auto" // the same number each time would tie for ever
			}
			line += strings.Repeat(" "+owed.Name+"=auto", owed.After) + " " + owed.Name + "=" + owed.Example
		}
	})
}
