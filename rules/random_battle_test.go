package rules

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"knockback/rules/internal/seeded"
)

// A turn is one command of a random battle. Its step is empty if it was refused.
type turn struct {
	before *Battle
	// was is all of before, as it was until the command was given.
	was  string
	line string
	step Step
	err  error
}

func (now turn) refused() bool { return now.step.Battle == nil }

// everyTurn plays random battles in every rule set, and checks each command.
func everyTurn(t *testing.T, commands int, check func(turn) error) {
	t.Helper()
	playTurns(t, commands, false, check)
}

// playTurns fills in each turn's was only if it is to watch, as that is slow.
func playTurns(t *testing.T, commands int, watch bool, check func(turn) error) {
	t.Helper()
	t.Parallel()
	for _, rules := range RuleSets() {
		given, legal := 0, 0
		seeded.Check(t, func(t *rapid.T) {
			p := &player{Rand: seeded.Dice(t, "scene")}
			s := p.scenario(rules)
			if p.IntN(2) == 0 {
				s = p.building(s, rules)
			}
			b := played(t, s)
			var script []string
			for _, seed := range seeded.Each(t, "command", commands) {
				now := turn{before: b}
				if watch {
					now.was = whole(b)
				}
				p.Rand = seeded.From(seed)
				now.line = p.command(b)
				script = append(script, now.line)
				now.step, now.err = b.Do(now.line)
				if err := check(now); err != nil {
					for _, e := range now.step.Events {
						script = append(script, "  "+e.Text)
					}
					t.Fatalf("%s: %v\nafter:\n%s", rules, err, strings.Join(script, "\n"))
				}
				given++
				if now.err == nil {
					b, legal = now.step.Battle, legal+1
				}
			}
		})
		if 3*legal < given || legal == 0 {
			t.Errorf("%s: only %d of %d commands were legal, which is too few to show anything", rules, legal, given)
		}
	}
}
