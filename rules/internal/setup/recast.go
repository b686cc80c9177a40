package setup

import (
	"slices"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/form"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/goal"
	"knockback/rules/scenario"
)

// Forget takes someone who has left the map out of the scene's goals, timers
// and triggers, unless the scene has yet to bring them back.
func Forget(t *table.Table, c *table.Counter) {
	awaited := arrivals(t)
	if slices.ContainsFunc(awaited, called(c.Name)) {
		return
	}
	if twin := twinOf(t, c); twin != nil {
		// Reinforcements that were to be like them can as well be like their twin.
		reorder(t, func(line string) string {
			if arrival(t, line) == "" {
				return line
			}
			return syntax.Recast(line, t.RuleSet.Usages, c.Name, twin.Name)
		})
	}
	for gone := []string{c.Name}; len(gone) > 0; gone = gone[1:] {
		recast(t, gone[0], "")
		// Whoever was to be a copy of them will now never come.
		still := arrivals(t)
		for _, name := range awaited {
			if !slices.Contains(still, name) && t.Named(name) == nil {
				t.Note(event.Scene, nil, "%s was to be like %s, and will not arrive.", name, gone[0])
				gone = append(gone, name)
			}
		}
		awaited = still
	}
}

func called(name string) func(string) bool {
	return func(other string) bool { return strings.EqualFold(name, other) }
}

// twinOf finds someone on the map whose sheet differs only in name and place, or nil.
func twinOf(t *table.Table, c *table.Counter) *table.Counter {
	sheet := func(c *table.Counter) string {
		return form.Spelling(c.Source.Without("name").Without("at").Without("facing"))
	}
	if i := slices.IndexFunc(t.Counters, func(other *table.Counter) bool { return sheet(other) == sheet(c) }); i >= 0 {
		return t.Counters[i]
	}
	return nil
}

// arrivals names those whom a timer or a trigger has yet to add.
func arrivals(t *table.Table) (names []string) {
	note := func(done bool, orders []string) {
		for _, line := range orders {
			if name := arrival(t, line); name != "" && !done {
				names = append(names, name)
			}
		}
	}
	for _, timer := range t.Timers {
		note(timer.Done, timer.Do)
	}
	for _, trigger := range t.Triggers {
		note(trigger.Done, trigger.Do)
	}
	return names
}

// arrival names whom an order adds, if anyone.
func arrival(t *table.Table, line string) string {
	cmd, err := syntax.Parse(line, t.RuleSet.Usages)
	if err != nil || cmd.Usage.Verb != "gm add" {
		return ""
	}
	return cmd.Args[0].Text
}

// recast gives a character's part in goals, timers and triggers to a new name, or with none to nobody.
func recast(t *table.Table, old, name string) {
	reorder(t, func(line string) string { return syntax.Recast(line, t.RuleSet.Usages, old, name) })
	recastGoals(t, old, name)
	recastBotOrders(t, old, name)
	// A trigger that waits for someone who is gone stays, and never goes off.
	triggers := form.TablesOf(t.Scene.Source, "trigger")
	for i, trigger := range t.Triggers {
		if name != "" && trigger.When == table.WhenDown && strings.EqualFold(trigger.Name, old) {
			t.Triggers = slices.Clone(t.Triggers)
			t.Triggers[i].Name = name
			triggers[i] = triggers[i].With("when", scenario.NewWord(table.WhenDown+":"+name))
		}
	}
	setTables(t, "trigger", triggers)
}

func recastGoals(t *table.Table, old, name string) {
	var goals []table.Goal
	var tables []scenario.Node
	for i, table := range form.TablesOf(t.Scene.Source, "goal") {
		aim := t.Goals[i]
		if slices.ContainsFunc(aim.Who, called(old)) {
			at := slices.IndexFunc(aim.Who, called(old))
			was := goal.Describe(t, aim)
			aim.Who = slices.DeleteFunc(slices.Clone(aim.Who), called(old))
			switch {
			case name != "":
				aim.Who = slices.Insert(aim.Who, at, name)
			case len(aim.Who) == 0:
				t.Note(event.Scene, nil, "Without %s, a goal is dropped. %s.", old, was)
				continue
			default:
				t.Note(event.Scene, nil, "Without %s, a goal is now for %s alone.", old, form.Listed(aim.Who, "and"))
			}
			table = table.With("who", form.WordList(aim.Who))
		}
		goals, tables = append(goals, aim), append(tables, table)
	}
	t.Goals = goals
	setTables(t, "goal", tables)
}

// reorder passes the orders of every timer and trigger through change, and drops those that come back empty.
func reorder(t *table.Table, change func(line string) string) {
	rewrite := func(orders *[]string, table *scenario.Node) {
		var lines []string
		for _, line := range *orders {
			line = change(line)
			if line != "" {
				lines = append(lines, line)
			}
		}
		if !slices.Equal(lines, *orders) {
			*orders, *table = lines, form.WithTables(*table, "do", form.WordList(lines).Items)
		}
	}
	t.Timers, t.Triggers = slices.Clone(t.Timers), slices.Clone(t.Triggers)
	timers, triggers := form.TablesOf(t.Scene.Source, "timer"), form.TablesOf(t.Scene.Source, "trigger")
	for i := range timers {
		rewrite(&t.Timers[i].Do, &timers[i])
	}
	for i := range triggers {
		rewrite(&t.Triggers[i].Do, &triggers[i])
	}
	setTables(t, "timer", timers)
	setTables(t, "trigger", triggers)
}

// setTables changes the scene's goals, timers or triggers as they are written.
func setTables(t *table.Table, key string, tables []scenario.Node) {
	if !form.Alike(tables, form.TablesOf(t.Scene.Source, key)) {
		scene := *t.Scene
		scene.Source = form.WithTables(scene.Source, key, tables)
		t.Scene = &scene
	}
}
