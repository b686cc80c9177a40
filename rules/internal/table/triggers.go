package table

import (
	"slices"
	"strings"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/scenario"
)

// What sets a trigger off.
const (
	whenBroken = "broken"
	whenEnter  = "enter"
	whenDown   = "down"
)

// A Trigger is something that happens once: when a wall breaks, when anyone enters some cells, or when someone is knocked out.
type Trigger struct {
	When  string       `json:"when"`
	Name  string       `json:"name,omitempty"`
	Cells board.Region `json:"cells,omitempty"`
	Say   string       `json:"say,omitempty"`
	Do    []string     `json:"do,omitempty"`
	Done  bool         `json:"done,omitempty"`
}

func (t *Table) readTrigger(keys *form.Form) Trigger {
	when, name, _ := strings.Cut(keys.Text("when", ""), ":")
	trigger := Trigger{When: scenario.Fold(when), Name: strings.TrimSpace(name), Say: keys.Text("say", ""), Do: t.readOrders(keys)}
	var known []string
	switch trigger.When {
	case whenEnter:
		at, _ := keys.Get("when")
		at.Text = name
		trigger.Name, trigger.Cells = "", t.regionOf(keys, "when", []scenario.Node{at})
	case whenDown:
		known = t.Names()
	case whenBroken:
		for _, wall := range t.Board.Walls() {
			known = append(known, wall.Name)
		}
	default:
		if keys.Need("when", `"broken:Hull"`) {
			keys.Wrong("when", `like "broken:Hull", "enter:C3:D5" or "down:Vex"`)
		}
	}
	if _, found := form.Match(trigger.Name, known); !found && (trigger.When == whenDown || trigger.When == whenBroken) && !t.expected(trigger.Name) {
		keys.Fault("when", "nothing is called %q; %s", trigger.Name, form.Offer(trigger.Name, known))
	}
	keys.Close()
	return trigger
}

func (trigger *Trigger) awaits(cell grid.Cell) bool {
	return trigger.When == whenEnter && !trigger.Done && trigger.Cells.Has(cell)
}

// meet queues the triggers for which something is true, to go off in the order in which they are met.
func (t *Table) meet(met func(*Trigger) bool) {
	for i := range t.Triggers {
		if !t.Triggers[i].Done && !slices.Contains(t.due, i) && met(&t.Triggers[i]) {
			t.due = append(t.due, i)
		}
	}
}

// Enters notes cells that someone has come into.
func (t *Table) Enters(cells ...grid.Cell) {
	if len(t.Triggers) == 0 {
		return
	}
	t.entered = append(t.entered, cells...)
	for _, cell := range cells {
		t.meet(func(trigger *Trigger) bool { return trigger.awaits(cell) })
	}
}

// Downed notes that someone has been knocked out.
func (t *Table) Downed(c *Counter) {
	t.meet(func(trigger *Trigger) bool {
		return trigger.When == whenDown && strings.EqualFold(trigger.Name, c.Name)
	})
}

func (t *Table) broke(sections []int) {
	for _, i := range sections {
		t.meet(func(trigger *Trigger) bool {
			return trigger.When == whenBroken && scenario.Fold(trigger.Name) == scenario.Fold(t.Board.Section(i).Name)
		})
	}
}

func (t *Table) tripped(trigger Trigger) bool {
	switch trigger.When {
	case whenEnter:
		return slices.ContainsFunc(t.entered, trigger.Cells.Has)
	case whenDown:
		c := t.Named(trigger.Name)
		return c != nil && c.Is(Unconscious)
	}
	for i, state := range t.Board.States() {
		if state.Broken && scenario.Fold(t.Board.Section(i).Name) == scenario.Fold(trigger.Name) {
			return true
		}
	}
	return false
}

// RunTriggers sets off those that are tripped, and any that they trip in turn.
// It reports whether there were any. Each fires once, so a ring of them stops.
func (t *Table) RunTriggers() bool {
	if t.Trying() {
		return false
	}
	var fired []Trigger
	for {
		// The GM's changes are not announced as they happen.
		t.meet(func(trigger *Trigger) bool { return trigger.When != whenEnter && t.tripped(*trigger) })
		if len(t.due) == 0 {
			t.entered = nil
			return len(fired) > 0
		}
		i := t.due[0]
		t.due, t.entered = t.due[1:], nil
		t.Triggers = slices.Clone(t.Triggers)
		t.Triggers[i].Done = true
		t.Interruptions++
		fired = append(fired, t.Triggers[i])
		calm := slices.DeleteFunc(slices.Clone(fired), t.tripped)
		t.perform(t.Triggers[i].Say, t.Triggers[i].Do)
		if len(fired) > 1 && slices.ContainsFunc(calm, t.tripped) {
			t.Note(event.Scene, nil, "These triggers set each other off. Each fires only once, so it stops here.")
		}
	}
}
