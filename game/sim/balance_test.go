package sim_test

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"knockback/game"
	"knockback/game/internal/testbed"
	"knockback/game/sim"
)

func balance(t *testing.T, plan sim.Plan, figure string, share float64) sim.Finding {
	t.Helper()
	plan.Balance = sim.Balance{Figure: figure, Share: share}
	run, rows := play(t, plan)
	found, _ := run.Finding()
	if len(rows)-1 != found.Played {
		t.Errorf("%d rows for %d battles", len(rows)-1, found.Played)
	}
	return found
}

func TestABalanceIsTheSameForAnyJobsAndAPlainRunBearsItOut(t *testing.T) {
	plan := duel(t)
	plan.Jobs = 1
	found := balance(t, plan, "dr. slab.PD", 0.8)
	if plan.Jobs = 3; !reflect.DeepEqual(found, balance(t, plan, "dr. slab.PD", 0.8)) {
		t.Error("three jobs find something else")
	}
	if found.Verdict != sim.Found || !found.Changes() || !strings.HasPrefix(found.Summary, "Dr. Slab's PD at "+found.Value) {
		t.Fatalf("%+v", found)
	}
	plan.Vary = found.Figure + "=" + found.Value
	run, _ := play(t, plan)
	if r := run.Results()[0]; r.Wins["heroes"] != found.Wins || r.Intervals["heroes"] != found.Interval {
		t.Errorf("a plain run gives %v, and the balance %+v", r.Wins, found.Try)
	}
}

func TestABalanceKeepsToWhatTheRulesAllow(t *testing.T) {
	plan := duel(t)
	plan.Battles = 2
	if found := balance(t, plan, "Ember.spd", 0.5); found.Range != [2]string{"1", "12"} {
		t.Errorf("SPD runs over %q", found.Range)
	}
}

func TestRanksAreClimbedByName(t *testing.T) {
	found := balance(t, planFor(t, "stampede", 1), "Bollard.fighting=good..Amazing", 0.5)
	if found.Range != [2]string{"Good", "Amazing"} || found.Was != "Remarkable" || found.Words != "Bollard's Fighting" {
		t.Errorf("%+v", found)
	}
}

func TestAValueIsAppliedToAWholeSquad(t *testing.T) {
	g, err := game.Open("testdata/squad.toml", nil)
	testbed.Must(t, err)
	found := balance(t, planFor(t, "testdata/squad.toml", 2), "Agent.Vest.adds.ed=7..8", 0.5)
	if err := found.Apply(g); err != nil || found.Words != "Agent's Vest ED" {
		t.Fatal(found.Words, err)
	}
	scene, _ := g.Scene(g.Position())
	changed := 0
	for _, lever := range sim.Levers(scene) {
		if lever.Key == "Vest.adds.ed" && lever.Value == found.Value {
			changed++
		}
	}
	if changed != 2 {
		t.Errorf("%d agents have it", changed)
	}
}

func TestAnArmourIsChangedByItsOwnBox(t *testing.T) {
	g, err := game.Open("testdata/squad.toml", nil)
	testbed.Must(t, err)
	offered := func() (labels []string) {
		scene, _ := g.Scene(g.Position())
		for _, lever := range sim.Levers(scene) {
			if strings.HasPrefix(lever.Key, "Plate.adds") || lever.Key == "Blast.dice" {
				labels = append(labels, lever.Label+" "+lever.Value)
			}
		}
		return slices.Compact(labels)
	}
	found := balance(t, planFor(t, "testdata/squad.toml", 2), "Agent.Plate.adds.rpd+pd=7..8", 0.5)
	testbed.Must(t, found.Apply(g))
	if want := []string{"Blast dice 8d6", "Plate resistant PD " + found.Value}; !slices.Equal(offered(), want) {
		t.Errorf("%q are offered, not %q", offered(), want)
	}
}

func TestACancelledBalanceHasNoVerdictAndACancelledReplayNoGame(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	plan := duel(t)
	played, rows := play(t, plan)
	if g, err := played.TypicalUntil(ctx, 0, rows[1][3], nil); err == nil {
		t.Errorf("there is a replay of %d commands", g.Length())
	}
	plan.Balance = sim.Balance{Figure: "Ember.Blast.dice", Share: 0.5}
	run, err := sim.New(plan)
	if err == nil {
		err = run.Play(ctx, nil)
	}
	testbed.Must(t, err)
	_, words := run.Progress(time.Second)
	if found, _ := run.Finding(); found.Verdict != "" || found.Changes() || !strings.HasPrefix(words, "Trying 8d6") {
		t.Errorf("%+v; %s", found, words)
	}
}
