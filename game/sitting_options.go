package game

import (
	"slices"

	"knockback/rules/view"
)

type optionKey struct{ action, key string }

// A Stepper is an option of a ready action, and how it is set.
type Stepper struct {
	view.Option
	// Of is the action that it belongs to.
	Of view.Action
	// At is an index of Choices.
	At int
}

// Steppers lists the options of the actions that are ready.
func (s *Sitting) Steppers() []Stepper {
	var steppers []Stepper
	for _, b := range s.buttons() {
		for _, option := range b.Options {
			if b.Ready && b.Refusal == "" && len(option.Choices) > 1 {
				steppers = append(steppers, Stepper{option, b.Action, s.choice(b.Action, option)})
			}
		}
	}
	return steppers
}

// Step moves an option on by so many choices, or back, stopping at either end.
func (s *Sitting) Step(stepper Stepper, by int) {
	s.touch()
	at := min(max(stepper.At+by, 0), len(stepper.Choices)-1)
	s.hand.options[optionKey{stepper.Of.ID, stepper.Key}] = stepper.Choices[at].Value
}

// Climb raises the altitude at which the ready move will end, or lowers it.
func (s *Sitting) Climb(by int) {
	for _, stepper := range s.Steppers() {
		if stepper.Key == "altitude" {
			s.Step(stepper, by)
			return
		}
	}
	s.touch()
	s.notice = "Altitude needs a move that can leave the ground, such as flight."
}

func (s *Sitting) choice(a view.Action, option view.Option) int {
	value, set := s.hand.options[optionKey{a.ID, option.Key}]
	at := slices.IndexFunc(option.Choices, func(c view.Choice) bool { return c.Value == value })
	if !set || at < 0 {
		return option.Usual
	}
	return at
}

// command writes an action's line, aimed at something and with its options as they are set.
func (s *Sitting) command(a view.Action, aim string) string {
	parts := []string{a.Command, aim, a.Keys}
	for _, option := range a.Options {
		if at := s.choice(a, option); at != option.Usual {
			parts = append(parts, option.Key+"="+option.Choices[at].Value)
		}
	}
	return words(append(parts, s.leave(a))...)
}
