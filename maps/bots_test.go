package maps

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/scenario"
)

var narrate = flag.Bool("narrate", false, "print the commands of BenchmarkHardBots, with their reasons")

// BenchmarkHardBots plays each built-in between hard bots, and gives the longest that any one command took.
func BenchmarkHardBots(b *testing.B) {
	for _, builtIn := range BuiltIns() {
		b.Run(builtIn.Name, func(b *testing.B) {
			sim, longest := hardBots(b, builtIn.Name), time.Duration(0)
			for seed := int64(1); b.Loop(); seed++ {
				last := time.Now()
				_, err := sim.Watch(seed, 20, func(turn int, given command.Command) bool {
					longest, last = max(longest, time.Since(last)), time.Now()
					if *narrate {
						fmt.Println(turn, given)
					}
					return true
				})
				if err != nil {
					b.Fatalf("seed %d: %v", seed, err)
				}
			}
			b.ReportMetric(longest.Seconds(), "s/longest")
		})
	}
}

func hardBots(tb testing.TB, name string) *rules.Simulator {
	tb.Helper()
	s, err := Load(name)
	if err != nil {
		tb.Fatal(err)
	}
	cast, _ := s.Get("character")
	cast.Items = slices.Clone(cast.Items)
	for i, sheet := range cast.Items {
		cast.Items[i] = sheet.With("bot_level", scenario.NewWord("hard"))
	}
	sim, err := rules.NewSimulator(s.With("character", cast))
	if err != nil {
		tb.Fatal(err)
	}
	return sim
}

func TestAFastFlyerSwingsWideToKeepItsSpeed(t *testing.T) {
	opening, commands, err := hardBots(t, "sky-race").Replay(1, 1)
	if err != nil {
		t.Fatal(err)
	}
	step, err := rules.Open(opening)
	for i := 0; err == nil && i < len(commands); i++ {
		step, err = step.Battle.Do(commands[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	// Keeping to the shortest way, its 20″ get it no further than column L.
	if contrail, _ := step.Battle.Table().Character("Contrail"); contrail.At.Column < 14 {
		t.Errorf("Contrail gets to %s, by %q", contrail.At, commands)
	}
}
