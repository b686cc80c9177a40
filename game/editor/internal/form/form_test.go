package form

import (
	"slices"
	"testing"

	"knockback/game"
	"knockback/game/editor/internal/scene"
	"knockback/game/internal/node"
	"knockback/game/internal/testbed"
	"knockback/rules/scenario"
)

func blank(t *testing.T, ruleSet, shape string) *scene.Scene {
	t.Helper()
	g, err := game.New(node.TableOf("rules", ruleSet).With("map", node.TableOf("grid", shape, "columns", "20", "rows", "14")), nil)
	testbed.Must(t, err)
	return scene.Of(g)
}

func loadingDock(t *testing.T) *scene.Scene {
	t.Helper()
	g, err := game.Open("loading-dock", new(int64(1)))
	testbed.Must(t, err)
	return scene.Of(g)
}

// entry finds an entry by its label, in the last group that has one.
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

// furnished has a second wall, an object, terrain and a strong character, each with as few keys as may be.
func furnished(t *testing.T, ruleSet string) *scene.Scene {
	t.Helper()
	sc := blank(t, ruleSet, "inch")
	for _, line := range []string{"gm wall between=A9/A10", "gm wall between=C3/C4", "gm terrain H8 kind=pit"} {
		testbed.Must(t, sc.Commit(sc.Battle().Do(line)))
	}
	testbed.Must(t, sc.Revise(node.WithItems(sc.Written(), "object", []scenario.Node{node.TableOf("name", "Desk", "at", "F6")})))
	sheet := node.TableOf("name", "Pat", "at", "K2", "str", "40").With("attack", node.TableOf("name", "Fist", "dice", "4d6"))
	if ruleSet == "faserip" {
		sheet = node.TableOf("name", "Pat", "at", "K2", "strength", "Amazing").With("attack", node.TableOf("name", "Fist"))
	}
	testbed.Must(t, sc.Commit(sc.Battle().Rewrite("", sheet)))
	return sc
}

// formsOf opens the forms of what a furnished scene has.
func formsOf(sc *scene.Scene) map[string]func() *Form {
	return map[string]func() *Form{
		"wall":      func() *Form { return Wall(sc, "wall 2", 1) },
		"object":    func() *Form { return Built(sc, "Desk", "object", 0) },
		"terrain":   func() *Form { return Built(sc, "Pit", "terrain", 0) },
		"character": func() *Form { return Character(sc, "Pat") },
	}
}
