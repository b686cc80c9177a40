package sim_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"io"
	"os"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"knockback/game"
	"knockback/game/internal/testbed"
	"knockback/game/sim"
	"knockback/maps"
	"knockback/rules/scenario"
)

func duel(t *testing.T) sim.Plan {
	t.Helper()
	return planFor(t, "testdata/duel.toml", 40)
}

func planFor(t *testing.T, name string, battles int) sim.Plan {
	t.Helper()
	g, err := game.Open(name, nil)
	testbed.Must(t, err)
	scene, _ := g.Scene(0)
	return sim.Plan{Scenario: scene, Seed: 7, Battles: battles, Turns: sim.UsualTurns}
}

func play(t *testing.T, plan sim.Plan) (*sim.Run, [][]string) {
	t.Helper()
	run, err := sim.New(plan)
	testbed.Must(t, err)
	var file bytes.Buffer
	testbed.Must(t, run.Play(t.Context(), &file))
	rows, err := csv.NewReader(&file).ReadAll()
	testbed.Must(t, err)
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
	testbed.Must(t, err)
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

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestACancelledRunIsAShorterOne(t *testing.T) {
	plan := duel(t)
	plan.Battles = 1_000_000
	run, err := sim.New(plan)
	testbed.Must(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	testbed.Must(t, run.Play(ctx, writerFunc(func(p []byte) (int, error) { cancel(); return len(p), nil })))
	plan.Battles = run.Results()[0].Battles
	if short, _ := play(t, plan); !reflect.DeepEqual(run.Results(), short.Results()) {
		t.Errorf("the first %d battles differ", plan.Battles)
	}
}

func TestAFullDiskEndsTheRun(t *testing.T) {
	plan := duel(t)
	plan.Battles = 1_000_000
	run, err := sim.New(plan)
	testbed.Must(t, err)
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

func TestThoseWhoFleeAreCounted(t *testing.T) {
	plan := planFor(t, "testdata/squad.toml", 2)
	plan.Scenario = plan.Scenario.With("timer", scenario.NewList(scenario.NewTable().
		With("turn", scenario.NewNumber(1)).With("segment", scenario.NewNumber(12)).
		With("do", scenario.NewList(scenario.NewWord("gm condition Ember +fled")))))
	run, _ := play(t, plan)
	want := []string{"Ember flees or gives up in 100% of the battles."}
	if r := run.Results()[0]; !slices.Equal(r.Withdrawals(), want) {
		t.Errorf("%q", r.Withdrawals())
	}
}

func TestALevelIsGivenToItsSideAlone(t *testing.T) {
	plan := duel(t)
	plan.Battles, plan.Levels = 1, []sim.Level{{Level: "normal"}, {Side: "Heroes", Level: "easy"}}
	run, rows := play(t, plan)
	g, err := run.Typical(0, rows[1][3], nil)
	testbed.Must(t, err)
	if s := game.NewSitting(g); s.BotLevel("heroes") != "easy" || s.BotLevel("villains") != "normal" {
		t.Errorf("the heroes are %q and the villains %q", s.BotLevel("heroes"), s.BotLevel("villains"))
	}
}
