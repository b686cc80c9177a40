package form

import (
	"testing"

	"knockback/rules/view"
)

func TestAnAmountIsReadAsPlayersWriteIt(t *testing.T) {
	for typed, want := range map[string][2]string{
		"pd=10": {"pd", "10"}, "+10 PD": {"PD", "+10"}, " PD 10": {"PD", "10"},
		"mental defense: -3": {"mental defense", "-3"}, "flight 20m": {"flight", "20m"},
	} {
		if key, value := pairOf(typed); [2]string{key, value} != want {
			t.Errorf("%q is %q = %q", typed, key, value)
		}
	}
}

func TestTablesAndListsAreTypedOnOneLine(t *testing.T) {
	for typed, holds := range map[string]view.Holds{
		"pd=10, rpd=-2.5": view.OneTable, "a.b=1, a.c=[1, 2], d=far": view.OneTable, "sonic, deep cold": view.List,
	} {
		if got := spelt(parsed(typed, holds)); got != typed {
			t.Errorf("%q came back as %q", typed, got)
		}
	}
}
