package table

import (
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/form"
	"knockback/rules/view"
)

// Segments is the number in a turn.
const Segments = 12

// A Timer is something that happens as a segment begins.
type Timer struct {
	// Name, if it has one, puts its countdown on screen.
	Name    string   `json:"name,omitempty"`
	Turn    int      `json:"turn"`
	Segment int      `json:"segment"`
	Say     string   `json:"say,omitempty"`
	Do      []string `json:"do,omitempty"`
	Done    bool     `json:"done,omitempty"`
}

// Moment numbers the segments of a battle.
func Moment(turn, segment int) int { return (turn-1)*Segments + segment }

func (t *Table) readTimer(keys *form.Form) Timer {
	keys.Need("turn", "2")
	timer := Timer{
		Name: keys.Name("name", ""), Turn: keys.Int("turn", 1, 1, 10_000), Segment: keys.Int("segment", 1, 1, Segments),
		Say: keys.Text("say", ""), Do: t.readOrders(keys),
	}
	keys.Close()
	return timer
}

// readOrders reads a list of gm commands. Their names are not checked, as they may be of characters yet to come.
func (t *Table) readOrders(keys *form.Form) []string {
	for _, item := range keys.List("do") {
		if cmd, err := t.Read(item.Text); err != nil {
			keys.FaultAt(item, "do has %q: %v", item.Text, err)
		} else if !cmd.Usage.GM() {
			keys.FaultAt(item, "do has %q, but only gm commands may go there", item.Text)
		}
	}
	return keys.Texts("do")
}

// RunTimers sets off the timers that are due.
func (t *Table) RunTimers() {
	for i := range t.Timers {
		timer := t.Timers[i]
		if wait, _ := t.until(timer); !timer.Done && wait <= 0 {
			t.Timers = slices.Clone(t.Timers)
			t.Timers[i].Done = true
			t.perform(timer.Say, timer.Do)
		}
	}
}

// until counts the segments before a timer is due, or the rounds in a system without segments.
func (t *Table) until(timer Timer) (count int, unit string) {
	turn, segment := t.System.Now()
	if segment == 0 {
		return timer.Turn - turn, "round"
	}
	return Moment(timer.Turn, timer.Segment) - Moment(turn, segment), "segment"
}

// perform announces an event of the scene and carries out its commands.
func (t *Table) perform(say string, orders []string) {
	if say != "" {
		t.Note(event.Scene, nil, "%s", say).Public()
	}
	told := len(t.Events)
	for _, line := range orders {
		cmd, err := t.Parse(line)
		if err == nil {
			t.WithRolls(cmd.Rolls, func() { err = t.carryOut(cmd) })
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

func (t *Table) countdowns() (lines []string, timers []view.Timer) {
	for _, timer := range t.Timers {
		if timer.Name != "" && !timer.Done {
			wait, step := t.until(timer)
			lines = append(lines, fmt.Sprintf("%s in %s", timer.Name, Plural(wait, step)))
			timers = append(timers, view.Timer{Name: timer.Name, In: wait, Step: step})
		}
	}
	return lines, timers
}

// WithRolls does something that was ordered earlier, with the rolls typed
// then coming before any typed now. Those that it leaves unused are dropped.
func (t *Table) WithRolls(earlier []dice.Typed, do func()) {
	now := t.Cup.Typed
	t.Cup.Typed = slices.Concat(earlier, now)
	do()
	left := t.Cup.Typed
	t.Cup.Typed = nil
	// Rolls are used from the front, so of each name the last ones are left.
	for _, roll := range slices.Backward(now) {
		if i := slices.IndexFunc(left, func(other dice.Typed) bool { return other.Name == roll.Name }); i >= 0 {
			left = slices.Delete(slices.Clone(left), i, i+1)
			t.Cup.Typed = slices.Insert(t.Cup.Typed, 0, roll)
		}
	}
}

// SpreadFire is what fire does at the end of a turn.
func (t *Table) SpreadFire() {
	var caught []grid.Cell
	if t.Board, caught = t.Board.Spread(); len(caught) > 0 {
		t.Note(event.Fire, nil, "The fire spreads to %s.", Plural(len(caught), "more cell")).Public()
		t.Because("At the end of each turn, fire spreads to the flammable cells next to it, unless a wall stands between.")
		t.Cue(event.Cue{Motion: event.Blast, Path: caught})
	}
}
