package editor

import (
	"slices"
	"strings"

	"knockback/game/internal/phrase"
	"knockback/rules"
	"knockback/rules/scenario"
)

// whenBroken begins the "when" of a trigger that waits for a wall or an object to break.
const whenBroken = "broken"

// awaited is the folded name of what a trigger waits to see broken, or empty.
func awaited(trigger scenario.Node) string {
	when, name, _ := strings.Cut(text(trigger, "when"), ":")
	if scenario.Fold(when) != whenBroken {
		return ""
	}
	return scenario.Fold(strings.TrimSpace(name))
}

// breakables gives the folded names of a scenario's walls, floors and objects.
// The rules write down a name for each that a trigger waits for.
func breakables(written scenario.Node) map[string]bool {
	names := map[string]bool{}
	for _, table := range slices.Concat(items(written, "wall"), items(written, "floor"), items(written, "object")) {
		names[scenario.Fold(nameOf(table))] = true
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
	triggers, lost := items(after, "trigger"), orphaned(before, after)
	for i, trigger := range triggers {
		if lost(trigger) {
			triggers[i] = trigger.With("when", scenario.NewWord(whenBroken+":"+name))
		}
	}
	return withItems(after, "trigger", triggers)
}

func withoutOrphans(before, after scenario.Node) scenario.Node {
	return withItems(after, "trigger", slices.DeleteFunc(items(after, "trigger"), orphaned(before, after)))
}

// followingObjects keeps the triggers in step with one change to the objects.
func followingObjects(before, after scenario.Node) scenario.Node {
	was, is := items(before, "object"), items(after, "object")
	if len(is) < len(was) {
		return withoutOrphans(before, after)
	}
	for i := range was {
		if name := nameOf(is[i]); name != "" && name != nameOf(was[i]) {
			return followingName(before, after, name)
		}
	}
	return after
}

// demolishing revises a battle whose scenario has lost walls or objects. Their
// triggers go too, unless the rules know of something of that name yet to come.
func demolishing(battle *rules.Battle, before, after scenario.Node) (rules.Step, error) {
	step, err := battle.Revise(after)
	if err != nil {
		return battle.Revise(withoutOrphans(before, after))
	}
	return step, nil
}

// noteLosses says what of the story has gone with something that was removed.
func (e *Editor) noteLosses(removed string, before scenario.Node) {
	var lost []string
	after := e.scenario()
	for _, key := range []string{"goal", "trigger"} {
		if n := len(items(before, key)) - len(items(after, key)); n > 0 {
			lost = append(lost, phrase.Plural(n, key))
		}
	}
	if len(lost) > 0 {
		e.notice = "Removing " + removed + " also drops " + strings.Join(lost, " and ") + ". Undo brings it all back."
	}
}
