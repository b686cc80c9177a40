package script

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
)

// A watch judges triggers. It goes over a board's sections once, however many triggers ask about them.
type watch struct {
	table *table.Table
	// broken has the folded names of the walls with a broken section on board.
	board  *board.Board
	broken map[string]bool
}

func (w *watch) tripped(trigger table.Trigger) bool {
	t := w.table
	switch trigger.When {
	case table.WhenEnter:
		return slices.ContainsFunc(t.Entered, func(f board.Footprint) bool { return t.Board.In(f, trigger.Cells) })
	case table.WhenDown:
		c := t.Named(trigger.Name)
		return c != nil && c.Is(table.Unconscious)
	}
	return w.brokenWalls()[scenario.Fold(trigger.Name)]
}

func (w *watch) brokenWalls() map[string]bool {
	if b := w.table.Board; b != w.board {
		w.board, w.broken = b, map[string]bool{}
		for i, state := range b.States() {
			if state.Broken {
				w.broken[scenario.Fold(b.Section(i).Name)] = true
			}
		}
	}
	return w.broken
}

// RunTriggers sets off those that are tripped, and any that they trip in turn.
// It reports whether there were any. Each fires once, so a ring of them stops.
func RunTriggers(t *table.Table) bool {
	if t.Trying() {
		return false
	}
	var fired []table.Trigger
	w := watch{table: t}
	for {
		// The GM's changes are not announced as they happen.
		t.Meet(func(trigger *table.Trigger) bool { return trigger.When != table.WhenEnter && w.tripped(*trigger) })
		if len(t.Due) == 0 {
			t.Entered = nil
			return len(fired) > 0
		}
		i := t.Due[0]
		t.Due, t.Entered = t.Due[1:], nil
		t.Triggers = slices.Clone(t.Triggers)
		t.Triggers[i].Done = true
		t.Interruptions++
		fired = append(fired, t.Triggers[i])
		calm := slices.DeleteFunc(slices.Clone(fired), w.tripped)
		perform(t, t.Triggers[i].Say, t.Triggers[i].Do)
		if len(fired) > 1 && slices.ContainsFunc(calm, w.tripped) {
			t.Note(event.Scene, nil, "These triggers set each other off. Each fires only once, so it stops here.")
		}
	}
}

// Forewarn adds to a preview the triggers that its command has met. The players' table has none.
func Forewarn(t *table.Table) {
	for _, i := range t.Due {
		does := cmp.Or(t.Triggers[i].Say, strings.Join(t.Triggers[i].Do, "; "))
		t.Foresight.Note(table.AllSheets, strings.TrimSuffix("Sets off a trigger: "+does, ": "))
	}
}
