package gm

import (
	"slices"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/setup"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/rebuild"
	"knockback/rules/internal/table/space"
	"knockback/rules/internal/words"
)

func build(t *table.Table, cmd *syntax.Command) error { return raise(t, cmd, setup.ReadWalls) }

func layFloor(t *table.Table, cmd *syntax.Command) error { return raise(t, cmd, setup.ReadFloors) }

func raise(t *table.Table, cmd *syntax.Command, read func(*table.Table, []*form.Form)) error {
	before := t.Board
	if err := ReadFreeKeys(t, cmd, func(keys *form.Form) { read(t, []*form.Form{keys}) }); err != nil {
		t.Board = before
		return err
	}
	if t.Board.SectionCount() == before.SectionCount() {
		t.Board = before
		return refuse.Syntax("That wall has no length.")
	}
	size := words.Plural(t.Board.SectionCount()-before.SectionCount(), "section")
	t.GM(nil, "%s is built: %s.", t.WallName(before.SectionCount()), size).Public()
	space.MakeRoom(t)
	return nil
}

func changeWall(t *table.Table, cmd *syntax.Command) error {
	verb := strings.TrimPrefix(string(cmd.Usage.Verb), "gm wall ")
	doorsOnly := verb == "open" || verb == "close"
	var sections []int
	for _, step := range cmd.Args {
		met := t.Board.Met(step.Cells[0], step.Cells[1], func(i int) bool {
			wall := t.Board.Section(i)
			return !t.Board.State(i).Gone && (!doorsOnly || wall.Kind == board.Door) &&
				(!step.Placed(0) || wall.Fills(step.Altitude(0, 0)))
		})
		if len(met) == 0 {
			return refuse.UnknownName("There is nothing to %s between %s and %s.", verb, step.Cells[0], step.Cells[1])
		}
		sections = append(sections, met...)
	}
	change(t, cmd, verb, sections)
	return nil
}

// changeFloor takes a cell with no altitude for its highest floor, and passes over those that have none.
func changeFloor(t *table.Table, cmd *syntax.Command) error {
	verb := strings.TrimPrefix(string(cmd.Usage.Verb), "gm floor ")
	var sections []int
	for _, arg := range cmd.Args {
		before := len(sections)
		for _, cell := range regionOf(t, arg).Cells() {
			for _, storey := range slices.Backward(t.Board.Storeys()) {
				if i := t.Board.FloorAt(board.Place{Cell: cell, Altitude: arg.Altitude(0, storey)}); i >= 0 {
					sections = append(sections, i)
					break
				}
			}
		}
		if len(sections) == before {
			return refuse.UnknownName("There is no floor to %s at %s.", verb, arg.Text)
		}
	}
	change(t, cmd, verb, sections)
	return nil
}

func change(t *table.Table, cmd *syntax.Command, verb string, sections []int) {
	done := map[string]string{
		"break": "broken", "erase": "erased", "mend": "mended", "open": "opened", "close": "closed",
	}[verb]
	t.GM(nil, "%s is %s at %s.", t.WallName(sections[0]), done, cmd.Args[0].Text).Public()
	if verb == "break" {
		t.Cue(event.Cue{Motion: event.Burst, Sections: sections})
	}
	rebuild.Sections(t, sections, func(_ int, state *board.State) {
		switch verb {
		case "break":
			state.Broken = true
		case "erase":
			state.Gone = true
		case "mend":
			*state = board.State{}
		default:
			state.Open = verb == "open"
		}
	})
	space.MakeRoom(t)
}
