package rules

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"knockback/rules/event"
	"knockback/rules/internal/table/fact"
)

func TestFactsThatNameNobodyAreRefused(t *testing.T) {
	for seat, taken := range map[string]bool{"1": true, "2": false} {
		if _, err := duel(t).Apply([]event.Fact{{Of: "character", Key: "grip", Value: []byte(seat)}}); (err == nil) != taken {
			t.Errorf("with seats 0 and 1, a grip on %s gives %v", seat, err)
		}
	}
}

func TestASaveOpensWhateverItsAltitudes(t *testing.T) {
	for saved, want := range map[string]int{"-3": 0, "700": 700, "2000000000": 50_000} {
		b, err := duel(t).Apply([]event.Fact{{Of: "counter", Key: "altitude", Value: []byte(saved)}})
		if err != nil {
			t.Errorf("altitude %s: %v", saved, err)
		} else if ann, _ := b.Table().Character("Ann"); ann.Altitude != want {
			t.Errorf("altitude %s opens as %d", saved, ann.Altitude)
		}
	}
}

func TestReplayingTheFactsGivesTheLiveState(t *testing.T) {
	var live, replayed *Battle
	everyTurn(t, 30, func(now turn) (err error) {
		if now.before != live {
			live = now.before
			if replayed, err = (*Battle)(nil).Apply(fact.Since(live.table, nil)); err != nil {
				return err
			}
		}
		if now.refused() {
			return nil
		}
		var saved Step
		text, _ := json.Marshal(now.step)
		if err = json.Unmarshal(text, &saved); err != nil {
			return err
		}
		// The replay must play on alike too, or it lacks something that no fact records.
		if onward, _ := replayed.Do(now.line); !reflect.DeepEqual(onward.Events, now.step.Events) {
			return fmt.Errorf("the replay goes on with %v, and the battle with %v", onward.Events, now.step.Events)
		}
		live = now.step.Battle
		if replayed, err = replayed.Apply(saved.Facts); err == nil && whole(replayed) != whole(live) {
			return fmt.Errorf("the replay is\n%s\nand the battle is\n%s", whole(replayed), whole(live))
		}
		return err
	})
}
