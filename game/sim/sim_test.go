package sim_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"io"
	"math"
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/sim"
	"knockback/maps"
)

func duel(t *testing.T) sim.Plan {
	t.Helper()
	return planFor(t, "testdata/duel.toml", 40)
}

func planFor(t *testing.T, name string, battles int) sim.Plan {
	t.Helper()
	g, err := game.Open(name, nil)
	if err != nil {
		t.Fatal(err)
	}
	scene, _ := g.Scene(0)
	return sim.Plan{Scenario: scene, Seed: 7, Battles: battles, Turns: sim.UsualTurns}
}

func play(t *testing.T, plan sim.Plan) (*sim.Run, [][]string) {
	t.Helper()
	run, err := sim.New(plan)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := run.Play(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(&file).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return run, rows
}

// KNOCKBACK_BATTLES=1000 makes this the long check.
func TestBotsPlayEveryBuiltInOut(t *testing.T) {
	battles, err := strconv.Atoi(os.Getenv("KNOCKBACK_BATTLES"))
	if err != nil {
		battles = 10
	}
	for _, builtIn := range maps.BuiltIns() {
		t.Run(builtIn.Name, func(t *testing.T) {
			run, _ := play(t, planFor(t, builtIn.Name, battles))
			r := run.Results()[0]
			t.Logf("wins %v, draws %d, median %d", r.Wins, r.Draws, r.Median)
			if r.Battles != battles {
				t.Errorf("%d battles were played", r.Battles)
			}
			for _, side := range r.Sides {
				if r.Wins[side] > 0 {
					wantReplay(t, run, side)
				}
			}
		})
	}
}

func wantReplay(t *testing.T, run *sim.Run, winner string) *game.Game {
	t.Helper()
	g, err := run.Typical(0, winner, nil)
	if err != nil {
		t.Fatal(err)
	}
	if g.Position() != 0 {
		t.Errorf("the replay stands at %d", g.Position())
	}
	g.Seek(g.Length())
	if g.Battle().Table().Winner != winner {
		t.Errorf("a typical win for %q is won by %q", winner, g.Battle().Table().Winner)
	}
	return g
}

func TestATypicalBattleComesWithReasons(t *testing.T) {
	run, _ := play(t, duel(t))
	if entry := game.NewSitting(wantReplay(t, run, "heroes")).Entry(1); entry.Reason == "" {
		t.Errorf("%q has no reason", entry.Command)
	}
	if _, err := run.Typical(0, "nobody", nil); err == nil {
		t.Error("a side that never won has a typical win")
	}
}

func TestJobsChangeNothing(t *testing.T) {
	plan := duel(t)
	plan.Jobs = 1
	one, rows := play(t, plan)
	plan.Jobs = 7
	many, others := play(t, plan)
	if !reflect.DeepEqual(one.Results(), many.Results()) || !reflect.DeepEqual(rows, others) {
		t.Error("one job and seven disagree")
	}
}

func TestFirstSplitsARun(t *testing.T) {
	plan := duel(t)
	_, whole := play(t, plan)
	plan.Battles = 15
	_, head := play(t, plan)
	plan.First, plan.Battles = 15, 25
	if _, tail := play(t, plan); !reflect.DeepEqual(whole, append(head, tail[1:]...)) {
		t.Error("the parts are not the whole")
	}
}

func TestNeighbouringSeedsShareNoBattles(t *testing.T) {
	plan, seen := duel(t), map[string]bool{}
	for plan.Seed = 1; plan.Seed <= 3; plan.Seed++ {
		_, rows := play(t, plan)
		for _, row := range rows[1:] {
			seen[row[1]] = true
		}
	}
	if len(seen) != 3*plan.Battles {
		t.Errorf("%d different seeds", len(seen))
	}
}

func TestTheSummaryAgreesWithTheRows(t *testing.T) {
	run, rows := play(t, duel(t))
	r := run.Results()[0]
	wins, out, dealt, shorter, longer := 0, 0, 0, 0, 0
	for _, row := range rows[1:] {
		number := func(column int) int { n, _ := strconv.Atoi(row[column]); return n }
		if row[3] == "heroes" {
			wins++
		}
		if number(4) < r.Median {
			shorter++
		} else if number(4) > r.Median {
			longer++
		}
		out, dealt = out+number(6), dealt+number(8)
	}
	ember := r.Characters[0]
	if wins != r.Wins["heroes"] || ember.KnockedOut != r.Share(out) || ember.Dealt != r.Share(dealt) || dealt == 0 ||
		2*max(shorter, longer) > r.Battles {
		t.Errorf("the rows give %d wins, %d knock-outs and %d dealt; the summary is %+v", wins, out, dealt, r)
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

func TestASquadThatGrowsHasColumnsForAll(t *testing.T) {
	plan := duel(t)
	plan.Battles, plan.Vary = 1, "Ember.count=1,2"
	_, rows := play(t, plan)
	if last := len(rows[0]) - 1; rows[0][last] != "Ember 2 taken" || rows[1][last] != "" || rows[2][last] == "" {
		t.Errorf("%q", rows)
	}
}

func TestNamesAreNoFormulas(t *testing.T) {
	_, rows := play(t, planFor(t, "testdata/formulas.toml", 5))
	if rows[0][0] != "\uFEFFbattle" || rows[0][6] != "'=1+1 knocked out" || rows[0][10] != "Zoë;'@A1 knocked out" ||
		rows[1][3] != "'+side" {
		t.Errorf("%q", rows[:2])
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestACancelledRunIsAShorterOne(t *testing.T) {
	plan := duel(t)
	plan.Battles = 1_000_000
	run, err := sim.New(plan)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := run.Play(ctx, writerFunc(func(p []byte) (int, error) { cancel(); return len(p), nil })); err != nil {
		t.Fatal(err)
	}
	plan.Battles = run.Results()[0].Battles
	if short, _ := play(t, plan); !reflect.DeepEqual(run.Results(), short.Results()) {
		t.Errorf("the first %d battles differ", plan.Battles)
	}
}

func TestAFullDiskEndsTheRun(t *testing.T) {
	plan := duel(t)
	plan.Battles = 1_000_000
	run, err := sim.New(plan)
	if err != nil {
		t.Fatal(err)
	}
	err = run.Play(t.Context(), writerFunc(func([]byte) (int, error) { return 0, io.ErrShortWrite }))
	if !errors.Is(err, io.ErrShortWrite) {
		t.Error(err)
	}
}

func TestAWinByTheClockFallsInTheTurnThatRanOut(t *testing.T) {
	// The villains win about one in five here by lasting through turn 3, and a few later by force.
	_, rows := play(t, planFor(t, "bank-job", 40))
	wins := map[string]int{}
	for _, row := range rows[1:] {
		if row[3] == "villains" {
			wins[row[4]]++
		}
	}
	if wins["3"] <= wins["4"] {
		t.Errorf("the villains' wins by turn are %v", wins)
	}
}
