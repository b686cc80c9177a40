package table

import (
	"slices"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/scenario"
)

// Meet queues the triggers for which something is true, to go off in the order in which they are met.
func (t *Table) Meet(met func(*Trigger) bool) {
	for i := range t.Triggers {
		if !t.Triggers[i].Done && !slices.Contains(t.Due, i) && met(&t.Triggers[i]) {
			t.Due = append(t.Due, i)
		}
	}
}

// Enters notes cells that someone has come into.
func (t *Table) Enters(cells ...grid.Cell) {
	if len(t.Triggers) == 0 {
		return
	}
	t.Entered = append(t.Entered, cells...)
	for _, cell := range cells {
		t.Meet(func(trigger *Trigger) bool { return trigger.Awaits(cell) })
	}
}

// Downed notes that someone has been knocked out.
func (t *Table) Downed(c *Counter) {
	t.Meet(func(trigger *Trigger) bool {
		return trigger.When == WhenDown && strings.EqualFold(trigger.Name, c.Name)
	})
}

func (t *Table) broke(sections []int) {
	for _, i := range sections {
		t.Meet(func(trigger *Trigger) bool {
			return trigger.When == WhenBroken && scenario.Fold(trigger.Name) == scenario.Fold(t.Board.Section(i).Name)
		})
	}
}
