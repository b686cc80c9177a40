package source

import (
	"slices"
	"strings"

	"knockback/game/internal/node"
	"knockback/game/internal/verb"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/scenario"
)

// carryOn makes the edits between two versions of the scenario's file to a battle
// under way. What they do not touch stays as play has left it.
func carryOn(steps []rules.Step, before, after scenario.Node) (all rules.Step, ok bool) {
	played := func(step rules.Step) bool { return step.Given().Verb != "" } // The opening and a reload have none.
	if !slices.ContainsFunc(steps, played) {
		return all, false
	}
	all.Battle, ok = steps[len(steps)-1].Battle, true
	then := func(step rules.Step, err error) {
		ok = ok && err == nil
		if ok {
			all.Facts = append(all.Facts, step.Facts...)
			all.Events = append(all.Events, step.Events...)
			all.Battle = step.Battle
		}
	}
	then(all.Battle.Revise(revised(Written(all.Battle), before, after)))
	for _, was := range node.Tables(before, "character") {
		_, present := all.Battle.Sheet(node.Name(was))
		if _, stays := character(after, node.Name(was)); present && !stays {
			then(all.Battle.Give(command.New(verb.Remove, node.Name(was))))
		}
	}
	for _, sheet := range node.Tables(after, "character") {
		if was, _ := character(before, node.Name(sheet)); !alike(was.Without("at"), sheet.Without("at")) {
			then(all.Battle.Rewrite(node.Name(sheet), sheet))
		}
	}
	return all, ok
}

// revised changes in now what differs between before and after. Of characters, it changes only places.
func revised(now, before, after scenario.Node) scenario.Node {
	placed := slices.Clone(node.Tables(now, "character"))
	for i, sheet := range placed {
		was, _ := character(before, node.Name(sheet))
		is, _ := character(after, node.Name(sheet))
		if at, given := is.Get("at"); given && differ(was, is, "at") {
			placed[i] = sheet.With("at", at)
		}
	}
	for _, item := range slices.Concat(before.Items, after.Items) {
		switch value, given := after.Get(item.Key); {
		case !differ(before, after, item.Key):
		case given:
			now = now.With(item.Key, value)
		default:
			now = now.Without(item.Key)
		}
	}
	return now.With("character", scenario.NewList(placed...))
}

func character(s scenario.Node, name string) (scenario.Node, bool) {
	for _, sheet := range node.Tables(s, "character") {
		if strings.EqualFold(node.Name(sheet), name) {
			return sheet, true
		}
	}
	return scenario.Node{}, false
}

// alike compares what was written, not where or in which order of keys.
func alike(a, b scenario.Node) bool {
	if a.Kind != scenario.Table || b.Kind != scenario.Table {
		return a.Kind == b.Kind && a.Text == b.Text && slices.EqualFunc(a.Items, b.Items, alike)
	}
	differs := func(item scenario.Node) bool { return differ(a, b, item.Key) }
	return len(a.Items) == len(b.Items) && !slices.ContainsFunc(a.Items, differs)
}

func differ(a, b scenario.Node, key string) bool {
	first, _ := a.Get(key)
	second, _ := b.Get(key)
	return !alike(first, second)
}
