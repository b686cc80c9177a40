package rules

import (
	"errors"
	"slices"
	"testing"

	"knockback/rules/scenario"
	"knockback/rules/view"
)

func TestEveryKeyHasALabel(t *testing.T) {
	for _, rules := range RuleSets() {
		bare := stage(rules, "columns=5 rows=5")
		wantLabels(t, played(t, bare), bare)
	}
}

// wantLabels reports the keys with no label in a table and in those within it. It tries each choice
// and each switch, since a reader may ask for some keys only of one kind of thing.
func wantLabels(t *testing.T, b *Battle, table scenario.Node, path ...string) {
	t.Helper()
	fields := b.Fields(table, path...)
	if len(fields) == 0 {
		t.Errorf("%s: %v has no keys", b.Table().Rules, path)
	}
	all := slices.Clone(fields)
	for _, field := range fields {
		switch {
		case field.Holds == view.Tables || field.Key == "map":
			somewhere := keys("at=A1")
			wantLabels(t, b, somewhere, append(slices.Clone(path), field.Key)...)
		case field.Holds == view.Switch:
			all = append(all, b.Fields(table.With(field.Key, scenario.NewSwitch(true)), path...)...)
		case field.Holds == view.OneOf:
			for _, choice := range field.Choices {
				all = append(all, b.Fields(table.With(field.Key, scenario.NewWord(choice)), path...)...)
			}
		}
	}
	for _, field := range all {
		if field.Label == "" {
			t.Fatalf("%s: the key %s of %v has no label", b.Table().Rules, field.Key, path)
		}
	}
}

func TestAProblemNamesItsKeyAndItsLabel(t *testing.T) {
	_, err := Open(stage("hero5", "columns=5 rows=5", keys("name=Ace spd=fast")))
	got, _ := errors.AsType[scenario.Problems](err)
	want := scenario.Problems{{
		Cause: `character Ace: at is missing; add a line like at = "F5"`,
		Plain: "character Ace: Cell is missing; give one such as F5",
	}, {
		Cause: `character Ace: spd is "fast"; it must be a whole number from 1 to 12`,
		Plain: `character Ace: SPD is "fast"; it must be a whole number from 1 to 12`,
	}}
	if !slices.Equal(got, want) {
		t.Errorf("got %#v", got)
	}
}
