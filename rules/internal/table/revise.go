package table

import (
	"fmt"
	"reflect"
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// Revise moves the battle onto an edited copy of its scenario. The map, timers
// and goals become the copy's; the characters and the clock carry on.
func (t *Table) Revise(edited scenario.Node, ruleSets []*RuleSet) error {
	fresh, report := setUp(edited, ruleSets)
	if err := report.Err(); err != nil {
		return err
	}
	if fresh.rules != t.rules {
		return scenario.Problems{{Cause: "a battle cannot change its rules; start it afresh"}}
	}
	// Sections keep their indexes unless the board has been edited.
	was := t.Written(t.Board.Grid)
	edits := func(key string) bool {
		before, _ := was.Get(key)
		after, _ := edited.Get(key)
		return !reflect.DeepEqual(before.Items, after.Items)
	}
	if fresh.Board.Grid != t.Board.Grid || edits("wall") || edits("terrain") || edits("object") {
		t.Board = fresh.Board.WithScarsOf(t.Board)
		for _, c := range t.seats {
			c.Holds = 0
		}
	}
	for i, timer := range fresh.Timers {
		wait, _ := t.until(timer)
		fresh.Timers[i].Done = wait <= 0
	}
	for i, trigger := range fresh.Triggers {
		trigger.Done = true
		fresh.Triggers[i].Done = slices.ContainsFunc(t.Triggers, func(old Trigger) bool { return reflect.DeepEqual(old, trigger) })
	}
	t.Scene, t.Timers, t.Triggers, t.Goals, t.Winner = fresh.Scene, fresh.Timers, fresh.Triggers, fresh.Goals, ""
	// Everyone is lifted off first, so that nobody stands in the way of another's new place.
	counters := t.Counters
	t.Counters = nil
	for _, c := range counters {
		p := board.Place{Altitude: c.Altitude}
		if moved := fresh.Named(c.Name); moved != nil {
			p, c.Facing = moved.Place(), moved.Facing
		}
		t.Put(c, p)
		t.entered, t.due = nil, nil
		t.Counters = append(t.Counters, c)
	}
	t.GM(nil, "the scene is changed.")
	t.conclude()
	return nil
}

// Rewrite gives a character a new sheet, keeping their wounds. If c is nil it adds one, as near their cell as is free.
func (t *Table) Rewrite(c *Counter, sheet scenario.Node) error {
	report := &form.Report{Elsewhere: t.rules.foreignKeys()}
	if c == nil {
		t.enter(report, sheet)
	} else {
		keys := report.Open(sheet, "")
		keys.Need("name", `"Ember"`)
		t.readIdentity(c, keys)
		for _, key := range []string{"at", "altitude", "flying", "facing", "hidden"} {
			keys.Has(key)
		}
		t.System.ReadSheet(c, keys)
		keys.Close()
		t.GM(c, "%s's sheet is changed.", c.Name)
	}
	if err := report.Err(); err != nil {
		return err
	}
	t.conclude()
	return nil
}

// enter adds a character in the middle of a battle.
func (t *Table) enter(report *form.Report, sheet scenario.Node) {
	keys := report.Open(sheet, "")
	if len(t.Counters) >= mostCharacters {
		keys.Fault("name", "the map is at its limit of %d characters", mostCharacters)
	}
	at, _ := sheet.Get("at")
	if cell, onMap := keys.CellIn(at, at.Text, t.Board.Grid); onMap && report.Err() == nil {
		p := t.nearestFree(board.Place{Cell: cell, Altitude: keys.Cells("altitude", 0)}, nil)
		if sheet = sheet.With("at", scenario.NewWord(p.Cell.String())); p.Altitude > 0 {
			sheet = sheet.With("altitude", scenario.NewNumber(p.Altitude))
		}
		c := t.seat()
		t.readCharacter(c, report.Open(sheet, ""))
		t.GM(c, "%s arrives at %s.", c.Name, c.At)
	}
}

// conclude follows a change that is not a command as a command is followed.
func (t *Table) conclude() {
	t.Commands++
	t.Cup.Seed, t.Cup.Command = t.Seed, t.Commands
	t.settle()
}

// Fields lists the keys that a table of a scenario may have under this battle's
// rules. The path says where the table goes: "map", or "character", "attack".
func (t *Table) Fields(keys scenario.Node, ruleSets []*RuleSet, path ...string) []view.Field {
	file := t.Scene.Source
	for _, key := range slices.Backward(path[min(1, len(path)):]) {
		keys = scenario.NewTable().With(key, keys)
	}
	if len(path) > 0 {
		keys = file.With(path[0], keys)
	}
	_, report := setUp(keys, ruleSets)
	return report.Fields(path...)
}

// Measure describes the line between two cells, from whoever is at each.
func (t *Table) Measure(from, to board.Place) []string {
	cells := t.Board.Distance(from, to)
	lines := []string{t.Length(cells) + " · " + t.System.AtRange(cells)}
	switch hidden, corners := t.Board.Cover(from, to); {
	case !t.Board.Sees(from, to):
		return append(lines, "No line of sight")
	case hidden > 0:
		return append(lines, fmt.Sprintf("In sight, with %d of %d corners covered", hidden, corners))
	}
	return append(lines, "In plain sight")
}
