package rules

import (
	"slices"
	"strings"
	"testing"

	"knockback/rules/scenario"
	"knockback/rules/view"
)

func TestABrickWithManyAttacksKeepsPunchFirst(t *testing.T) {
	attacks := scenario.NewList(keys("name=Stamina kind=aid stat=stun dice=2"),
		keys("name=One dice=12"), keys("name=Two dice=8"), keys("name=Three dice=6"))
	b := played(t, stage("hero5", "grid=inch columns=12 rows=12",
		keys("name=Ace at=C3 dex=30 str=60").With("attack", attacks), keys("name=Mark side=blue at=C4")))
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

func TestFaseripReadiesAPunchNextToAnEnemyAndAChargeElsewhere(t *testing.T) {
	for _, c := range []struct {
		who, want string
		before    []string
	}{
		{"Ann", "Punch", nil},
		{"Bea", "Charge", nil},
		{"Ann", "Charge", []string{"gm place Thug K2", "gm set Mook health=0"}},
	} {
		var usual []string
		for _, a := range yard(t, c.before...).Actions(c.who) {
			if a.Usual && a.Group == view.Attacks {
				usual = append(usual, a.Label)
			}
		}
		if !slices.Equal(usual, []string{c.want}) {
			t.Errorf("after %q, %s has %q ready, not %s", c.before, c.who, usual, c.want)
		}
	}
}

func TestOnlyTheObjectsAtHandAreOfferedForPickingUp(t *testing.T) {
	battle := played(t, keys("rules=faserip").With("map", keys("grid=inch columns=9 rows=9")).
		With("floor", keys("altitude=4 cells=all")).
		With("object", scenario.NewList(keys("name=Girder at=C7 length=4 facing=S"), keys("name=Safe at=E4@4"))).
		With("character", keys("name=Ann at=D4")), "initiative")
	var offered []string
	for _, action := range battle.Actions("Ann") {
		if name, lifts := strings.CutPrefix(action.Label, "Pick up "); lifts {
			offered = append(offered, name)
		}
	}
	if !slices.Equal(offered, []string{"Girder"}) {
		t.Errorf("Ann is by the girder's tail and under the safe, and is offered %v", offered)
	}
}
