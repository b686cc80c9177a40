package referee

import (
	"slices"

	"knockback/rules"
	"knockback/rules/event"
)

// A Notch is a place in the line of play that the viewer knows of: the opening, or a command that they saw.
type Notch struct {
	// First is that command's position in the game. Last is that of the last unknown one to follow it.
	First, Last int
	When        string
	// Rolled says that the viewer saw dice.
	Rolled bool
}

// Notches lists them from the battle's opening on, the undone ones too.
func (r *Referee) Notches() []Notch {
	if r.story.notches != nil {
		return r.story.notches
	}
	opening := Opening(r.steps)
	for _, told := range r.viewer.Hears(r.history.Line()[opening:]) {
		rolled := slices.ContainsFunc(told.Events, func(e event.Event) bool { return len(e.Rolls) > 0 })
		r.story.notches = append(r.story.notches, Notch{opening + told.First, opening + told.Last, told.When, rolled})
	}
	return r.story.notches
}

// Heard is the history of the table view up to now, as steps that have only events.
func (r *Referee) Heard() []rules.Step {
	var steps []rules.Step
	for _, told := range r.players().told {
		steps = append(steps, rules.Step{Events: told.Events, Battle: r.seen.Battle})
	}
	return steps
}
