package rules

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"knockback/rules/internal/table/fact"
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

func tablesIn(file scenario.Node, key string) []scenario.Node {
	list, _ := file.Get(key)
	if list.Kind == scenario.Table {
		return []scenario.Node{list}
	}
	return slices.Clone(list.Items)
}

func added(file scenario.Node, key string, tables ...scenario.Node) scenario.Node {
	return file.With(key, scenario.NewList(append(tablesIn(file, key), tables...)...))
}

// changed sets some keys of the first table in a list.
func changed(file scenario.Node, key string, values scenario.Node) scenario.Node {
	tables := tablesIn(file, key)
	for _, value := range values.Items {
		tables[0] = tables[0].With(value.Key, value)
	}
	return file.With(key, scenario.NewList(tables...))
}

func wordList(texts ...string) scenario.Node {
	list := scenario.NewList()
	for _, text := range texts {
		list.Items = append(list.Items, scenario.NewWord(text))
	}
	return list
}

// stage is a scenario with nothing but a map, given as its keys, and a cast.
func stage(rules, mat string, cast ...scenario.Node) scenario.Node {
	return keys("rules=%s", rules).With("map", keys("%s", mat)).With("character", scenario.NewList(cast...))
}

func open(t rapid.TB, file scenario.Node) Step {
	t.Helper()
	opening, err := Open(file)
	if err != nil {
		t.Fatal(err)
	}
	return opening
}

func stepOf(t rapid.TB, b *Battle, line string) Step {
	t.Helper()
	step, err := b.Do(line)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return step
}

// do moves a battle on as a game does, by the facts of each command.
func do(t rapid.TB, b *Battle, lines ...string) *Battle {
	t.Helper()
	for _, line := range lines {
		var err error
		if b, err = b.Apply(stepOf(t, b, line).Facts); err != nil {
			t.Fatalf("the facts of %s: %v", line, err)
		}
	}
	return b
}

func played(t rapid.TB, file scenario.Node, lines ...string) *Battle {
	t.Helper()
	return do(t, open(t, file).Battle, lines...)
}

func duel(t *testing.T) *Battle {
	t.Helper()
	return played(t, keys("rules=hero5 seed=1").With("map", keys("columns=9 rows=9")).With("character", scenario.NewList(
		keys("name=Ann at=A1 dex=20 str=40 spd=2"), keys("name=Bob at=A2 side=villains stun=30 pd=10 rec=10 spd=2"))))
}

// whole writes down everything about a battle.
func whole(b *Battle) string {
	text, _ := json.Marshal(fact.Since(b.table, nil))
	return string(text)
}
