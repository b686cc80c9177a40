package gm

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/setup"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

func pen(t *table.Table, cmd *syntax.Command) error { return addMark(t, cmd, "line", setup.ReadPen) }

func label(t *table.Table, cmd *syntax.Command) error {
	return addMark(t, cmd, "label", func(keys *form.Form) *table.Mark { return setup.ReadLabel(t, keys) })
}

func addMark(t *table.Table, cmd *syntax.Command, what string, read func(*form.Form) *table.Mark) error {
	var mark *table.Mark
	if err := ReadFreeKeys(t, cmd, func(keys *form.Form) { mark = read(keys) }); err != nil {
		return err
	}
	// A label takes the place of one at the same spot, which is how its words are changed.
	kept := slices.DeleteFunc(slices.Clone(t.Marks), func(old *table.Mark) bool {
		return mark.Text != "" && old.Text != "" && old.Points[0] == mark.Points[0] &&
			old.Hidden == mark.Hidden && old.Altitude == mark.Altitude
	})
	alike := 0
	for _, other := range kept {
		if (other.Text == "") == (mark.Text == "") {
			alike++
		}
	}
	if alike >= setup.MostMarks {
		return refuse.Cannot("The map is at its limit of %s. Rub some out first.", words.Plural(alike, what))
	}
	kept = append(kept, mark)
	t.Marks = kept
	if mark.Hidden {
		t.GM(nil, "a hidden %s is put on the map.", what)
	} else {
		t.GM(nil, "a %s is put on the map.", what).Public()
	}
	return nil
}

// rub takes away the marks that pass through some cells, or that begin at some points.
func rub(t *table.Table, cmd *syntax.Command) error {
	var meant func(*table.Mark) bool
	if err := ReadFreeKeys(t, cmd, func(keys *form.Form) { meant = readRub(t, keys) }); err != nil {
		return err
	}
	before, open := len(t.Marks), len(t.OpenMarks())
	t.Marks = slices.DeleteFunc(slices.Clone(t.Marks), meant)
	if len(t.Marks) == before {
		return refuse.UnknownName("There is no line or label there to rub out.")
	}
	if seen := open - len(t.OpenMarks()); seen > 0 {
		t.GM(nil, "the map loses %s.", words.Plural(seen, "mark")).Public()
		before -= seen
	}
	if hidden := before - len(t.Marks); hidden > 0 {
		t.GM(nil, "the map loses %s.", words.Plural(hidden, "hidden mark"))
	}
	return nil
}

func readRub(t *table.Table, keys *form.Form) func(*table.Mark) bool {
	defer keys.Close()
	g := t.Board.Grid
	cells, starts := setup.ReadRegion(t, keys, "cells"), setup.ReadSpots(keys, "points")
	either, hidden := !keys.Has("hidden"), keys.Bool("hidden", false)
	anywhere, altitude := !keys.Has("altitude"), keys.Cells("altitude", 0)
	if !keys.Has("points") {
		keys.Need("cells", `"all"`)
	}
	within := func(p grid.Inches) bool { return cells.Has(board.Clamp(g, g.CellAt(p))) }
	return func(m *table.Mark) bool {
		there := slices.Contains(starts, m.Points[0]) || slices.ContainsFunc(m.Points, within)
		return there && (either || m.Hidden == hidden) && (anywhere || m.Altitude == altitude)
	}
}
