package edit

import (
	"slices"

	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
)

// reviseStory takes on the timers, triggers and goals that an edit has touched, and gives the scene to go with them.
func reviseStory(t, fresh *table.Table, w writer) *table.Scene {
	scene := *fresh.Scene
	edited := func(key string) []scenario.Node { return form.TablesOf(fresh.Scene.Source, key) }
	goals, triggers := w.goals(), w.triggers()
	reviseTimers(t, fresh.Timers, edited("timer"))

	fired := func(old, is told[table.Trigger]) table.Trigger {
		renamed := old.value.When == table.WhenBroken && is.value.When == table.WhenBroken &&
			!hasWall(fresh, old.value.Name)
		same := form.SameAt(old.table, is.table, "when")
		is.value.Done = old.value.Done && (same || renamed || w.onto != t.Board.Grid)
		return is.value
	}
	var tables []scenario.Node
	t.Triggers, tables = merged(t.Triggers, triggers, fresh.Triggers, edited("trigger"), fired)
	scene.Source = form.WithTables(scene.Source, "trigger", tables)

	if !form.Alike(written(goals), edited("goal")) {
		t.Winner = ""
	}
	asEdited := func(_, is told[table.Goal]) table.Goal { return is.value }
	t.Goals, tables = merged(t.Goals, goals, fresh.Goals, edited("goal"), asEdited)
	scene.Source = form.WithTables(scene.Source, "goal", tables)
	return &scene
}

// reviseTimers leaves each timer put off, called off or spent, unless its time is edited.
func reviseTimers(t *table.Table, timers []table.Timer, edited []scenario.Node) {
	was := form.TablesOf(t.Scene.Source, "timer")
	for i, o := range origins(was, edited) {
		if o.found && form.SameAt(was[o.index], edited[i], "turn", "segment") {
			old := t.Timers[o.index]
			timers[i].Turn, timers[i].Segment, timers[i].Done = old.Turn, old.Segment, old.Done
			continue
		}
		wait, _ := t.Until(timers[i])
		timers[i].Done = wait <= 0
	}
	t.Timers = timers
}

// A told is a goal or a trigger with its table.
type told[T any] struct {
	value T
	table scenario.Node
}

// merged gives the edited goals or triggers and their tables, each passed through follow if it
// was there before. Those that were never written down were not there to edit, and so they stay.
func merged[T any](old []T, was []entry, fresh []T, edited []scenario.Node, follow func(old, is told[T]) T) (
	values []T, tables []scenario.Node,
) {
	var shown []int
	for i, e := range was {
		if !e.omitted {
			shown = append(shown, i)
		}
	}
	values, tables = fresh, edited
	for i, o := range origins(written(was), edited) {
		if o.found {
			at := shown[o.index]
			values[i] = follow(told[T]{old[at], was[at].table}, told[T]{fresh[i], edited[i]})
		}
	}
	for i, e := range was {
		if e.omitted {
			at := min(i, len(values))
			values, tables = slices.Insert(values, at, old[i]), slices.Insert(tables, at, e.table)
		}
	}
	return values, tables
}

func hasWall(t *table.Table, name string) bool {
	for _, wall := range t.Board.Walls() {
		if scenario.Fold(wall.Name) == scenario.Fold(name) {
			return true
		}
	}
	return false
}
