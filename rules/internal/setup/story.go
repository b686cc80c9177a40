package setup

import (
	"slices"
	"strings"

	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/parse"
	"knockback/rules/scenario"
)

func readTimer(t *table.Table, keys *form.Form) table.Timer {
	keys.Need("turn", "2")
	timer := table.Timer{
		Name:    keys.Name("name", ""),
		Turn:    keys.Int("turn", 1, 1, lastTurn),
		Segment: keys.Int("segment", 1, 1, table.Segments),
		Say:     keys.Text("say", ""), Do: readCommands(t, keys),
	}
	keys.Close()
	return timer
}

// readCommands reads a list of gm commands. Their names are not checked, as they may be of characters yet to come.
func readCommands(t *table.Table, keys *form.Form) []string {
	for _, item := range keys.List("do") {
		if cmd, err := parse.Read(t, item.Text); err != nil {
			keys.FaultAt(item, "do has %q: %v", item.Text, err)
		} else if !cmd.Usage.GM() {
			keys.FaultAt(item, "do has %q, but only gm commands may go there", item.Text)
		}
	}
	return keys.Texts("do")
}

func readTrigger(t *table.Table, keys *form.Form) table.Trigger {
	when, name, _ := strings.Cut(keys.Text("when", ""), ":")
	trigger := table.Trigger{
		When: scenario.Fold(when),
		Name: strings.TrimSpace(name),
		Say:  keys.Text("say", ""),
		Do:   readCommands(t, keys),
	}
	var known []string
	switch trigger.When {
	case table.WhenEnter:
		at, _ := keys.Get("when")
		at.Text = name
		trigger.Name, trigger.Cells = "", readZone(t.Board.Grid, keys, "when", []scenario.Node{at})
	case table.WhenDown:
		known = t.Names()
	case table.WhenBroken:
		for _, wall := range t.Board.Walls() {
			known = append(known, wall.Name)
		}
	default:
		if keys.Need("when", `"broken:Hull"`) {
			keys.Wrong("when", `like "broken:Hull", "enter:C3:D5" or "down:Vex"`)
		}
	}
	named := trigger.When == table.WhenDown || trigger.When == table.WhenBroken
	if _, found := form.Match(trigger.Name, known); !found && named && !Expected(t, trigger.Name) {
		keys.Fault("when", "nothing is called %q; %s", trigger.Name, form.Offer(trigger.Name, known))
	}
	keys.Close()
	return trigger
}

func readGoal(t *table.Table, keys *form.Form) table.Goal {
	keys.Need("side", `"heroes"`)
	keys.Need("kind", `"defeat"`)
	goal := table.Goal{
		Side:  t.SideCalled(keys.Name("side", "")),
		Kind:  keys.Choice("kind", table.Defeat, table.Defeat, table.Reach, table.Rescue, table.Protect, table.Survive),
		Who:   keys.Texts("who"),
		Cells: readZone(t.Board.Grid, keys, "cells", keys.List("cells")),
		Turn:  keys.Int("turn", 0, 1, lastTurn),
	}
	if goal.Side != "" && !slices.Contains(t.Sides(), goal.Side) && !Expected(t, goal.Side) {
		keys.Fault("side", "nobody is on the side %q; %s", goal.Side, form.Offer(goal.Side, t.Sides()))
	}
	for i, name := range goal.Who {
		if c := t.Named(name); c != nil {
			goal.Who[i] = c.Name
		} else if !Expected(t, name) {
			keys.Fault("who", "there is no character called %q; %s", name, form.Offer(name, t.Names()))
		}
	}
	switch goal.Kind {
	case table.Reach:
		keys.Need("cells", `["A1:C4"]`)
	case table.Rescue:
		keys.Need("cells", `["A1:C4"]`)
		keys.Need("who", `["Clerk"]`)
	case table.Protect:
		keys.Need("who", `["Clerk"]`)
	case table.Survive:
		keys.Need("turn", "3")
	}
	keys.Close()
	return goal
}

// Expected reports whether a timer or a trigger mentions a name, as one that brings reinforcements does.
func Expected(t *table.Table, name string) bool {
	mentions := func(orders []string) bool {
		return name != "" && strings.Contains(strings.ToLower(strings.Join(orders, " ")), strings.ToLower(name))
	}
	return slices.ContainsFunc(t.Timers, func(timer table.Timer) bool { return mentions(timer.Do) }) ||
		slices.ContainsFunc(t.Triggers, func(trigger table.Trigger) bool { return mentions(trigger.Do) })
}
