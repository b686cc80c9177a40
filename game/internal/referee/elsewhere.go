package referee

import (
	"knockback/rules"
	"knockback/rules/event"
)

// HeardOf is what the viewer may know of a step from any line of play. Whoever is unseen now is left out of it.
func (r *Referee) HeardOf(step rules.Step) []event.Event {
	present := rules.Step{Battle: r.whole}
	return r.viewer.Hears([]rules.Step{step, present})[0].Events
}
