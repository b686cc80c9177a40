package table

import (
	"slices"
	"strings"

	"knockback/rules/internal/board"
)

// What sets a trigger off.
const (
	WhenBroken = "broken"
	WhenEnter  = "enter"
	WhenDown   = "down"
)

// A Trigger is something that happens once: when a wall breaks, when anyone enters some cells,
// or when someone is knocked out.
type Trigger struct {
	When  string     `json:"when"`
	Name  string     `json:"name,omitempty"`
	Cells board.Zone `json:"cells,omitempty"`
	Say   string     `json:"say,omitempty"`
	Do    []string   `json:"do,omitempty"`
	Done  bool       `json:"done,omitempty"`
}

// Meet queues the triggers for which something is true, to go off in the order in which they are met.
func (t *Table) Meet(met func(*Trigger) bool) {
	for i := range t.Triggers {
		if !t.Triggers[i].Done && !slices.Contains(t.Due, i) && met(&t.Triggers[i]) {
			t.Due = append(t.Due, i)
		}
	}
}

// Enters notes the places that someone has come into, along a way that begins where they were.
func (t *Table) Enters(c *Counter, way ...board.Place) {
	for i := 1; i < len(way) && len(t.Triggers) > 0; i++ {
		from, to := c.FootprintAt(way[i-1]), c.FootprintAt(way[i])
		if from.Cell != to.Cell {
			t.Entered = append(t.Entered, to)
		}
		t.Meet(func(trigger *Trigger) bool { return t.Trips(trigger, from, to) })
	}
}

// Trips reports whether a step would set a trigger off. Going up or down within its zone does not.
func (t *Table) Trips(trigger *Trigger, from, to board.Footprint) bool {
	return trigger.When == WhenEnter && !trigger.Done && t.Board.In(to, trigger.Cells) &&
		(from.Cell != to.Cell || !t.Board.In(from, trigger.Cells))
}

// Downed notes that someone has been knocked out.
func (t *Table) Downed(c *Counter) {
	t.Meet(func(trigger *Trigger) bool {
		return trigger.When == WhenDown && strings.EqualFold(trigger.Name, c.Name)
	})
}
