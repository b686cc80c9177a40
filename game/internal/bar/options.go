package bar

import (
	"maps"
	"slices"

	"knockback/rules/command"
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
	// Aiming says that its action was picked to be aimed, and is not just ready.
	Aiming bool
}

// Steppers lists the options that the next click can use: those of the actions that are ready.
func (b *Bar) Steppers() []Stepper {
	var steppers []Stepper
	for _, button := range b.Buttons() {
		if b.AimingOther() && !button.Aiming {
			continue
		}
		for _, option := range slices.Concat(b.storeyOptions(button.Action), optionsOf(button.Action)) {
			if button.Ready && button.Refusal == "" && len(option.Choices) > 1 {
				steppers = append(steppers, Stepper{option, button.Action, b.choice(button.Action, option), button.Aiming})
			}
		}
	}
	return steppers
}

// Step moves an option on by so many choices, or back, stopping at either end.
func (b *Bar) Step(stepper Stepper, by int) {
	at := min(max(stepper.At+by, 0), len(stepper.Choices)-1)
	b.options[optionKey{stepper.Of.ID, stepper.Key}] = stepper.Choices[at].Value
}

// Adjusted reports whether an action's command is other than it was offered.
func (b *Bar) Adjusted(a view.Action) bool {
	set := func(option view.Option) bool { return b.choice(a, option) != option.Usual }
	return b.hasLeave(a) || slices.ContainsFunc(a.Options, set)
}

// Played puts an action's options back as usual.
func (b *Bar) Played(id string) {
	maps.DeleteFunc(b.options, func(key optionKey, _ string) bool { return key.action == id })
}

func (b *Bar) choice(a view.Action, option view.Option) int {
	value, set := b.options[optionKey{a.ID, option.Key}]
	at := slices.IndexFunc(option.Choices, func(c view.Choice) bool { return c.Value == value })
	if !set || at < 0 {
		return option.Usual
	}
	return at
}

func (b *Bar) hasLeave(a view.Action) bool { return b.allowed && a.ID == b.aimed }

// An Aim is the part of a command that comes from the map.
type Aim struct {
	At   []command.Value
	Keys []command.Key
}

// At is an aim at one thing.
func At(target command.Value, keys ...command.Key) Aim { return Aim{[]command.Value{target}, keys} }

// Order is an action's command, aimed and with its options as they are set.
func (b *Bar) Order(a view.Action, aim Aim) command.Command {
	order := a.Order.At(aim.At...)
	order.Keys = slices.Concat(aim.Keys, order.Keys)
	for _, option := range a.Options {
		if at := b.choice(a, option); at != option.Usual && option.Choices[at].Value != "" {
			order = order.With(option.Key, option.Choices[at].Given)
		}
	}
	order.Anyway = b.hasLeave(a)
	return order
}
