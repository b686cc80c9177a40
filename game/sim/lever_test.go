package sim_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"knockback/game/sim"
	"knockback/rules/scenario"
)

func TestEveryLeverCanBePulled(t *testing.T) {
	for _, name := range []string{"testdata/duel.toml", "stampede"} {
		plan := planFor(t, name, 1)
		levers := sim.Levers(plan.Scenario)
		if len(levers) < 14 {
			t.Errorf("%s has only %v", name, levers)
		}
		for _, lever := range levers {
			plan.Vary = lever.Who + "." + lever.Key + "=" + lever.Around
			if _, err := sim.New(plan); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestAPoolIsOfferedAsOne(t *testing.T) {
	scene := planFor(t, "testdata/squad.toml", 2).Scenario
	cast, _ := scene.Get("character")
	ember := cast.Items[0].With("pools", scenario.NewTable().With("Fire", scenario.NewNumber(60)))
	levers := sim.Levers(scene.With("character", scenario.NewList(ember)))
	if !slices.ContainsFunc(levers, func(l sim.Lever) bool { return l.Label == "Fire pool" }) {
		t.Errorf("the levers are %+v", levers)
	}
}

func TestVariantsMeetTheSameDice(t *testing.T) {
	plan := duel(t)
	plain, _ := play(t, plan)
	plan.Vary = "ember.blast.DICE = 1d6, 8d6"
	run, rows := play(t, plan)
	weak, same := run.Results()[0], run.Results()[1]
	same.Variant = ""
	if !reflect.DeepEqual(same.Characters, plain.Results()[0].Characters) || rows[1][1] != rows[2][1] {
		t.Error("the scenario's own value gives other battles")
	}
	// Wilson's interval for none in 40.
	if ends := weak.Intervals["heroes"]; weak.Wins["heroes"] != 0 || ends[0] != 0 || math.Abs(ends[1]-0.0876) > 0.0001 {
		t.Errorf("with 1d6: %d wins, in %v", weak.Wins["heroes"], ends)
	}
}

func TestBadVariantsAreRefusedByName(t *testing.T) {
	for vary, want := range map[string]string{
		"Dr. Slab.pdd=1":       "pdd",
		"Dr. Slab.pd=5,lots":   "Dr. Slab.pd=lots",
		"Slob.pd=1":            "Slob",
		"Ember.Blost.dice=2":   "Ember.Blast",
		"Ember.Blast.dice=999": "999",
		"Ember.pd":             "Slab.pd=20,25,30",
		"Ember.pd=1,,2":        "Ember.pd=1,,2",
		"pd=1":                 "pd=1",
		"Ember.name=A":         "name",
	} {
		plan := duel(t)
		plan.Vary = vary
		if _, err := sim.New(plan); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", vary, err)
		}
	}
}
