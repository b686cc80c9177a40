package form

import (
	"slices"
	"testing"

	"knockback/game"
	"knockback/game/editor/internal/scene"
	"knockback/game/internal/node"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func blank(t *testing.T, ruleSet, shape string) *scene.Scene {
	t.Helper()
	g, err := game.New(node.TableOf("rules", ruleSet).With("map", node.TableOf("grid", shape, "columns", "20", "rows", "14")), nil)
	must(t, err)
	return scene.Of(g)
}

func opened(t *testing.T, name string) *scene.Scene {
	t.Helper()
	g, err := game.Open(name, new(int64(1)))
	must(t, err)
	return scene.Of(g)
}

// entry finds the last entry with a label.
func entry(t testing.TB, groups []Group, label string) Entry {
	t.Helper()
	for _, group := range slices.Backward(groups) {
		if i := slices.IndexFunc(group.Entries, func(e Entry) bool { return e.Label == label }); i >= 0 {
			return group.Entries[i]
		}
	}
	t.Fatalf("there is no entry %q", label)
	return Entry{}
}
