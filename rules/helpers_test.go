package rules

import (
	"fmt"
	"strings"
	"testing"

	"knockback/rules/scenario"
)

// keys makes a table from text such as "name=Ember dex=23 cells=A1:B2".
func keys(format string, args ...any) scenario.Node {
	table := scenario.NewTable()
	for pair := range strings.FieldsSeq(fmt.Sprintf(format, args...)) {
		key, value, _ := strings.Cut(pair, "=")
		table = table.With(key, scenario.NewWord(value))
	}
	return table
}

func do(t *testing.T, b *Battle, line string) *Battle {
	t.Helper()
	return stepOf(t, b, line).Battle
}

func stepOf(t *testing.T, b *Battle, line string) Step {
	t.Helper()
	step, err := b.Do(line)
	if err != nil {
		t.Fatal(err)
	}
	return step
}

func played(t *testing.T, file scenario.Node, lines ...string) *Battle {
	t.Helper()
	step, err := Open(file)
	for b := step.Battle; err == nil && len(lines) > 0; lines = lines[1:] {
		if step, err = b.Do(lines[0]); err == nil {
			b, err = b.Apply(step.Facts)
			step.Battle = b
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return step.Battle
}

func duel(t *testing.T) *Battle {
	t.Helper()
	return played(t, keys("rules=hero5 seed=1").With("map", keys("columns=9 rows=9")).With("character", scenario.NewList(
		keys("name=Ann at=A1 dex=20 str=40 spd=2"), keys("name=Bob at=A2 side=villains stun=30 pd=10 rec=10 spd=2"))))
}
