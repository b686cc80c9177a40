package scene

import (
	"slices"
	"strings"

	"knockback/game/internal/node"
	"knockback/game/internal/phrase"
	"knockback/rules"
	"knockback/rules/scenario"
)

// whenBroken begins the "when" of a trigger that waits for a wall or an object to break.
const whenBroken = "broken"

// awaited is the folded name of what a trigger waits to see broken, or empty.
func awaited(trigger scenario.Node) string {
	when, name, _ := strings.Cut(node.Text(trigger, "when"), ":")
	if scenario.Fold(when) != whenBroken {
		return ""
	}
	return scenario.Fold(strings.TrimSpace(name))
}

// breakables gives the folded names of a scenario's walls, floors and objects.
// The rules write down a name for each that a trigger waits for.
func breakables(written scenario.Node) map[string]bool {
	names := map[string]bool{}
	for _, key := range []string{"wall", "floor", "object"} {
		for _, table := range node.Items(written, key) {
			names[scenario.Fold(node.Name(table))] = true
		}
	}
	delete(names, "")
	return names
}

// orphaned reports whether an edit has left a trigger with nothing of the name that it waits for.
func orphaned(before, after scenario.Node) func(trigger scenario.Node) bool {
	had, has := breakables(before), breakables(after)
	return func(trigger scenario.Node) bool { return had[awaited(trigger)] && !has[awaited(trigger)] }
}

// followingName has the triggers that an edit has orphaned wait for a new name.
func followingName(before, after scenario.Node, name string) scenario.Node {
	triggers, lost := node.Items(after, "trigger"), orphaned(before, after)
	for i, trigger := range triggers {
		if lost(trigger) {
			triggers[i] = trigger.With("when", scenario.NewWord(whenBroken+":"+name))
		}
	}
	return node.WithItems(after, "trigger", triggers)
}

// Renamed is a scenario in which one wall, floor or object has an edited table, which put puts in. Its triggers
// follow a new name, and if it is left with none that they could wait for, it is called spare.
func Renamed(before, table scenario.Node, spare string, put func(...scenario.Node) scenario.Node) scenario.Node {
	if node.Name(table) == "" && slices.ContainsFunc(node.Items(before, "trigger"), orphaned(before, put(table))) {
		table = table.With("name", scenario.NewWord(spare))
	}
	return followingName(before, put(table), node.Name(table))
}

func withoutOrphans(before, after scenario.Node) scenario.Node {
	return node.WithItems(after, "trigger", slices.DeleteFunc(node.Items(after, "trigger"), orphaned(before, after)))
}

// Demolishing revises a battle whose scenario has lost walls or objects. Their
// triggers go too, unless the rules know of something of that name yet to come.
func Demolishing(battle *rules.Battle, before, after scenario.Node) (rules.Step, error) {
	step, err := battle.Revise(after)
	if err != nil {
		return battle.Revise(withoutOrphans(before, after))
	}
	return step, nil
}

// NoteLosses says what of the story has gone with something that was removed.
func (s *Scene) NoteLosses(removed string, before scenario.Node) {
	var lost []string
	after := s.Written()
	for _, key := range []string{"goal", "trigger"} {
		if n := len(node.Items(before, key)) - len(node.Items(after, key)); n > 0 {
			lost = append(lost, phrase.Plural(n, key))
		}
	}
	if len(lost) > 0 {
		s.Notice = "Removing " + removed + " also drops " + strings.Join(lost, " and ") + ". Undo brings it all back."
	}
}
