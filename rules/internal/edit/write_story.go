package edit

import (
	"slices"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/setup"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
)

// An entry is one of the scene's goals or triggers. It is omitted from a scenario that would not open with it.
type entry struct {
	table   scenario.Node
	omitted bool
}

func written(entries []entry) (tables []scenario.Node) {
	for _, e := range entries {
		if !e.omitted {
			tables = append(tables, e.table)
		}
	}
	return tables
}

// goals omits those that have lost their side, their cells, or all whom they name.
func (w writer) goals() (entries []entry) {
	absent := func(name string) bool { return w.Named(name) == nil && !setup.Expected(w.Table, name) }
	for i, table := range form.TablesOf(w.Scene.Source, "goal") {
		goal := w.Goals[i]
		who, cells := slices.DeleteFunc(slices.Clone(goal.Who), absent), w.zone(goal.Cells)
		manned := len(w.SidesAmong([]string{goal.Side})) > 0 || setup.Expected(w.Table, goal.Side)
		if !manned || len(goal.Who) > 0 && len(who) == 0 || len(goal.Cells) > 0 && len(cells.Items) == 0 {
			entries = append(entries, entry{table, true})
			continue
		}
		if len(who) < len(goal.Who) {
			table = table.With("who", form.WordList(who))
		}
		if w.alters(goal.Cells) {
			table = table.With("cells", cells)
		}
		entries = append(entries, entry{table: table})
	}
	return entries
}

// triggers omits those whose cells, wall or character are no longer there to set them off.
func (w writer) triggers() (entries []entry) {
	standing := map[string]bool{}
	for _, wall := range w.wallsIfAwaited() {
		standing[scenario.Fold(w.Board.Section(wall.sections[0]).Name)] = true
	}
	for i, written := range form.TablesOf(w.Scene.Source, "trigger") {
		e := entry{table: written}
		switch trigger := w.Triggers[i]; trigger.When {
		case table.WhenBroken:
			e.omitted = !standing[scenario.Fold(trigger.Name)] && !setup.Expected(w.Table, trigger.Name)
		case table.WhenDown:
			e.omitted = w.Named(trigger.Name) == nil && !setup.Expected(w.Table, trigger.Name)
		default:
			var cells []string
			for _, box := range w.zone(trigger.Cells).Items {
				cells = append(cells, box.Text)
			}
			e.omitted = len(cells) == 0
			if !e.omitted && w.alters(trigger.Cells) {
				e.table = written.With("when", scenario.NewWord(table.WhenEnter+":"+strings.Join(cells, ",")))
			}
		}
		entries = append(entries, e)
	}
	return entries
}

// wallsIfAwaited lists the walls and objects that are written down, if any trigger waits for one to break.
func (w writer) wallsIfAwaited() []built {
	if !slices.ContainsFunc(w.Triggers, func(trigger table.Trigger) bool { return trigger.When == table.WhenBroken }) {
		return nil
	}
	return slices.Concat(w.walls(), w.objects(), w.floors())
}

// alters reports whether a zone must be written afresh. One that was omitted while the map shrank still runs past its edge.
func (w writer) alters(z board.Zone) bool {
	return slices.ContainsFunc(z, func(r board.Room) bool { return w.onto != w.Board.Grid || !w.onto.Contains(r.To) })
}

// zone is region, with each altitude kept.
func (w writer) zone(z board.Zone) scenario.Node {
	list, done := scenario.NewList(), map[string]bool{}
	suffix := func(r board.Room) string { return strings.TrimPrefix(r.String(), r.Rectangle.String()) }
	for _, room := range z {
		if done[suffix(room)] {
			continue
		}
		done[suffix(room)] = true
		same := slices.DeleteFunc(slices.Clone(z), func(other board.Room) bool { return suffix(other) != suffix(room) })
		for _, box := range w.region(same.Region().Cells()).Items {
			list.Items = append(list.Items, scenario.NewWord(box.Text+suffix(room)))
		}
	}
	return list
}
