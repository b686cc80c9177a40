package rules

import (
	"testing"

	"knockback/rules/event"
)

func TestFactsThatNameNobodyAreRefused(t *testing.T) {
	_, err := duel(t).Apply([]event.Fact{{Of: "character", Key: "grip", Value: []byte("7")}})
	if err == nil {
		t.Error("a grip on the eighth of two characters was taken")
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
