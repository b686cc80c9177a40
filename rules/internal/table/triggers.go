package table

import (
	"slices"
	"strings"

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
		for _, wall := range t.Board.Walls {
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

// enters notes cells that someone has come into.
func (t *Table) enters(cells ...grid.Cell) {
	if len(t.Triggers) > 0 {
		t.entered = append(t.entered, cells...)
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
	for i, state := range t.Board.States {
		if state.Broken && scenario.Fold(t.Board.Sections[i].Name) == scenario.Fold(trigger.Name) {
			return true
		}
	}
	return false
}

// RunTriggers sets off those that are tripped, and any that they trip in turn.
// It reports whether there were any. Each fires once, so a ring of them stops.
func (t *Table) RunTriggers() bool {
	var fired []Trigger
	for {
		i := slices.IndexFunc(t.Triggers, func(trigger Trigger) bool { return !trigger.Done && t.tripped(trigger) })
		if i < 0 {
			t.entered = nil
			return len(fired) > 0
		}
		t.Triggers = slices.Clone(t.Triggers)
		t.Triggers[i].Done = true
		fired = append(fired, t.Triggers[i])
		waiting := t.entered
		t.entered = nil
		calm := slices.DeleteFunc(slices.Clone(fired), t.tripped)
		t.perform(t.Triggers[i].Say, t.Triggers[i].Do)
		if len(fired) > 1 && slices.ContainsFunc(calm, t.tripped) {
			t.Note("scene", nil, "These triggers set each other off. Each fires only once, so it stops here.")
		}
		t.entered = append(waiting, t.entered...)
	}
}
