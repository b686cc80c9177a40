// Package script sets off a scene's timers and triggers, and spreads its fires.
package script

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
	"knockback/rules/internal/table/gm"
	"knockback/rules/internal/table/parse"
	"knockback/rules/internal/words"
)

// RunTimers sets off the timers that are due.
func RunTimers(t *table.Table) {
	for i := range t.Timers {
		timer := t.Timers[i]
		if wait, _ := t.Until(timer); !timer.Done && wait <= 0 {
			t.Timers = slices.Clone(t.Timers)
			t.Timers[i].Done = true
			perform(t, timer.Say, timer.Do)
		}
	}
}

// perform announces an event of the scene and carries out its commands.
func perform(t *table.Table, say string, orders []string) {
	if say != "" {
		t.Note(event.Scene, nil, "%s", say).Public()
	}
	told := len(t.Events)
	for _, line := range orders {
		cmd, err := parse.Line(t, line)
		if err == nil {
			t.Roller.WithRolls(cmd.Rolls, func() { err = gm.CarryOut(t, cmd) })
			fall.Undermined(t)
		}
		if err != nil {
			t.Note(event.Scene, nil, "The scene could not do %q: %v", line, err)
		}
	}
	// What the scene says stands for the commands themselves.
	for i := told; i < len(t.Events) && say != ""; i++ {
		t.Events[i].Minor = t.Events[i].Minor || t.Events[i].Type == event.GM
	}
}

// SpreadFire is what fire does at the end of a turn.
func SpreadFire(t *table.Table) {
	var caught []board.Place
	t.Board, caught = t.Board.Spread()
	if len(caught) > 0 {
		t.Note(event.Fire, nil, "The fire spreads to %s.", words.Plural(len(caught), "more cell")).Public()
		t.Because("At the end of each turn, fire spreads to the flammable cells next to it, " +
			"unless a wall stands between.")
		t.Cue(table.CueOf(event.Blast, "", caught...))
	}
}
