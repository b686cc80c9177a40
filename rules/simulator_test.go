package rules

import (
	"errors"
	"math"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"knockback/rules/internal/seeded"
	"knockback/rules/scenario"
)

func TestAMirroredScenarioComesOutEven(t *testing.T) {
	t.Parallel()
	const battles = 400
	sim, wins := simulator(t, arena("champions1")), map[string]float64{}
	for seed := range int64(battles) {
		outcome, err := sim.Play(seed, 20)
		if wins[outcome.Winner]++; err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
	decided := wins["red"] + wins["blue"]
	if share := wins["red"] / decided; math.Abs(share-0.5) > 1.96*math.Sqrt(0.25/decided) || decided < 0.95*battles {
		t.Errorf("the wins are %v", wins)
	}
}

// botBattle draws a scene for bots to play, and the seed of its dice.
func botBattle(t *rapid.T, rules string) (*Simulator, int64) {
	p := &player{Rand: seeded.Dice(t, "scene")}
	s := p.scenario(rules)
	if p.IntN(2) == 0 {
		s = p.building(s, rules)
	}
	cast := tablesIn(s, "character")
	for i := range cast {
		name, _ := pick(p, cast...).Get("name")
		orders := pick(p, "", "", "", "bot_level=easy", "go_for="+name.Text, "guard="+name.Text, "get_to="+p.rectangle(), "flee_when=hurt", "give_up_when=alone")
		cast[i].Items = append(slices.Clip(cast[i].Items), keys("%s", orders).Items...)
	}
	sim, err := NewSimulator(thinned(t, s.With("character", scenario.NewList(cast...)), "wall", "terrain"))
	if err != nil {
		t.Fatal(err)
	}
	return sim, rapid.Int64Min(0).Draw(t, "dice")
}

func TestBotsAreNeverRefusedAndPlayAlikeEachTime(t *testing.T) {
	for _, rules := range RuleSets() {
		seeded.CheckTimes(t, 40, func(t *rapid.T) {
			sim, seed := botBattle(t, rules)
			outcome, err := sim.Play(seed, 4)
			if again, _ := sim.Play(seed, 4); err != nil || !reflect.DeepEqual(again, outcome) {
				_, commands, _ := sim.Replay(seed, 4)
				t.Fatalf("%s: %v\n%s", rules, err, strings.Join(commands[max(0, len(commands)-8):], "\n"))
			}
		})
	}
}

func TestABattleOfBotsReplaysFromItsCommands(t *testing.T) {
	for _, rules := range RuleSets() {
		seeded.CheckTimes(t, 5, func(t *rapid.T) {
			sim, seed := botBattle(t, rules)
			outcome, playErr := sim.Play(seed, 4)
			opening, commands, replayErr := sim.Replay(seed, 4)
			if err := errors.Join(playErr, replayErr); err != nil {
				t.Fatal(err)
			}
			replayed := played(t, opening, commands...).table
			var broken []int
			for i, state := range replayed.Board.States() {
				if state.Broken {
					broken = append(broken, i)
				}
			}
			if replayed.Winner != outcome.Winner || !slices.Equal(broken, outcome.Broken) {
				t.Fatalf("%s: the replay breaks %v and is won by %q, but the battle came to %+v:\n%s",
					rules, broken, replayed.Winner, outcome, strings.Join(commands, "\n"))
			}
		})
	}
}

// BenchmarkBattles gives battles a second. Run it with -cpu 1,2 to compare one core with two.
func BenchmarkBattles(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(800)) // as knockback sim does
	for _, rules := range RuleSets() {
		b.Run(rules, func(b *testing.B) {
			sim := simulator(b, arena(rules))
			var seed atomic.Int64
			b.ReportAllocs()
			b.RunParallel(func(pb *testing.PB) {
				for pb.Next() {
					if _, err := sim.Play(seed.Add(1), 20); err != nil {
						b.Error(err)
					}
				}
			})
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "battles/s")
			runtime.GC()
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-live")
		})
	}
}
