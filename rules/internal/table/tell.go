package table

import (
	"encoding/json"
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/scenario"
)

// Tell adds an event to the story. It is written only if someone will read it.
func (t *Table) Tell(write func() event.Event) {
	if !t.Quiet {
		t.Events = append(t.Events, write())
	}
}

// Note tells something that has no figures.
func (t *Table) Note(kind string, c *Counter, format string, args ...any) {
	t.Tell(func() event.Event {
		e := event.Event{Type: kind, Text: fmt.Sprintf(format, args...)}
		if c != nil {
			e.Who = c.Name
		}
		return e
	})
}

// Because gives the last event its rule.
func (t *Table) Because(rule string) {
	if !t.Quiet {
		t.Events[len(t.Events)-1].Rule = rule
	}
}

// Cue has the map act out the last event.
func (t *Table) Cue(cues ...event.Cue) {
	if !t.Quiet {
		last := &t.Events[len(t.Events)-1]
		last.Cues = append(last.Cues, cues...)
	}
}

// Announce tells of a new condition, and floats its name up from the counter.
func (t *Table) Announce(c *Counter, label, format string, args ...any) {
	t.Note("condition", c, format, args...)
	t.Cue(event.Cue{Motion: event.Say, Who: c.Name, Label: label})
	t.Because(t.System.Explain(scenario.Fold(label)))
}

// Fields writes an event's own figures, from a struct of numbers, text and cells.
func Fields[T any](figures T) json.RawMessage {
	object, err := json.Marshal(figures)
	if err != nil {
		panic(err)
	}
	return object
}

// Shown gives a roll as the log shows it.
func Shown(label string, d dice.Dice, roll dice.Roll, result string) event.Roll {
	return event.Roll{Label: label, Faces: roll.Faces, Half: d.Halves%2 == 1 && roll.Faces != nil, Result: result, Typed: roll.Typed}
}

// Ask names a roll of a character's.
func (c *Counter) Ask(name, what string) dice.Ask {
	return dice.Ask{Name: name, Who: c.Name, Side: c.Side, For: what}
}

// Plural writes a count and its noun: "1 turn", "2 turns".
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Working gives the last event its arithmetic and its dice.
func (t *Table) Working(show func() ([]event.Sum, []event.Roll)) {
	if !t.Quiet {
		last := &t.Events[len(t.Events)-1]
		last.Sums, last.Rolls = show()
	}
}
