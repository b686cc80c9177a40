package table

import (
	"fmt"
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// Revise moves the battle onto an edited copy of its scenario. Whatever the
// copy has as it was written down carries on as it is.
func (t *Table) Revise(edited scenario.Node, ruleSets []*RuleSet) error {
	fresh, report := setUp(edited, ruleSets)
	if err := report.Err(); err != nil {
		return err
	}
	if fresh.rules != t.rules {
		return scenario.Problems{{Cause: "a battle cannot change its rules; start it afresh"}}
	}
	w := writer{t, fresh.Board.Grid}
	old, cast := t.Board, w.characters()
	// Whether a trigger was written down depends on the old board, so the story goes first.
	scene := t.reviseStory(fresh, w)
	t.reviseBoard(fresh, edited, !scene.sharesGround(t.Scene))
	if t.Board.SectionCount() > board.MostSections {
		return scenario.Problems{{Cause: fmt.Sprintf("the map is at its limit of %d sections", board.MostSections)}}
	}
	t.revisePlaces(fresh, old, cast)
	if spelling(scene.Source) != spelling(t.Scene.Source) || scene.Grid != t.Scene.Grid {
		t.Scene = scene
	}
	t.GM(nil, "the scene is changed.")
	return nil
}

// revisePlaces moves those whom the edit has moved, or left with no room.
// The cast is everyone as they were written down.
func (t *Table) revisePlaces(fresh *Table, old *board.Board, cast []scenario.Node) {
	regridded := old.Grid != t.Board.Grid
	var lifted []*Counter
	for i, c := range t.Counters {
		moved := fresh.Named(c.Name)
		if moved == nil {
			if regridded {
				c.At, lifted = nearestOn(fresh.Scene.Grid, t.Scene.Grid, c.At), append(lifted, c)
			}
			continue
		}
		if regridded || !sameAt(cast[i], *moved.Source, "facing") {
			c.Facing = moved.Facing
		}
		placed := !sameAt(cast[i], *moved.Source, "at", "altitude")
		if placed {
			c.Rides = 0
		}
		if placed || regridded {
			c.At, c.Altitude, lifted = moved.At, moved.Altitude, append(lifted, c)
		}
	}
	// They have all left their old places by now, so nobody stands in the way of another's new one.
	for _, c := range lifted {
		if c.Rides == 0 && t.Occupant(c.Place(), c) != nil {
			t.Put(c, c.Place())
		}
	}
	for _, c := range t.Counters {
		// Whoever was inside a block already is left there.
		if c.Rides == 0 && t.Board.Filled(c.Place()) && (old.Grid.Hex != t.Board.Grid.Hex || !old.Filled(c.Place())) {
			t.Put(c, c.Place())
		}
	}
	// Being moved by an edit sets off no trigger.
	t.entered, t.due = nil, nil
}

// Rewrite gives a character a new sheet, keeping their wounds. If c is nil it adds one, as near their cell as is free.
func (t *Table) Rewrite(c *Counter, sheet scenario.Node) error {
	report := &form.Report{Elsewhere: t.rules.foreignKeys(), Labels: []form.Labels{t.rules.Labels, sharedLabels}}
	if c == nil {
		t.enter(report, sheet)
	} else {
		keys := report.Open(sheet, "")
		keys.Need("name", `"Ember"`)
		old := c.Name
		t.readIdentity(c, keys)
		if c.Name != old && c.Name != "" {
			t.recast(old, c.Name)
		}
		for _, key := range []string{"at", "altitude", "flying", "facing", "hidden"} {
			keys.Has(key)
		}
		t.System.ReadSheet(c, keys)
		keys.Close()
		t.GM(c, "%s's sheet is changed.", c).Private()
	}
	if err := report.Err(); err != nil {
		return err
	}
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
		t.GM(c, "%s arrives at %s.", c, c.At).Public()
	}
}

// Conclude follows a change that is not a command as a command is followed.
func (t *Table) Conclude() {
	t.Commands++
	t.Cup.Seed, t.Cup.Command = t.Seed, t.Commands
	t.settle()
}

// Fields lists the keys that a table of a scenario may have under this battle's
// rules. The path says where the table goes: "map", or "character", "attack".
func (t *Table) Fields(owner, keys scenario.Node, ruleSets []*RuleSet, path ...string) []view.Field {
	file := t.Scene.Source
	for _, key := range slices.Backward(path[min(1, len(path)):]) {
		keys, owner = owner.With(key, keys), scenario.NewTable()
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
