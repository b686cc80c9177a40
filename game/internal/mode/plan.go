package mode

import (
	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/view"
)

// A Plan is something that the players are about to do.
type Plan struct {
	// Label names it, to follow "Click to": "attack Slab with Blast".
	Label string
	// Command is empty for a plan that leaves the battle alone, such as selecting someone.
	Command string
	Preview view.Preview
	// Target is what it is aimed at.
	Target sight.Spot

	// order prints as Command.
	order        command.Command
	action       string // the ID of the action that gave the order
	attack, area bool
	// instead is what a click does, if it does not give the order.
	instead func()
}

// A Plan is one of game's released types, so what only its parts need is in functions and not methods.

// Giving is the plan to give an order, with no preview.
func Giving(order command.Command) Plan { return Plan{}.with(order) }

// Trying is the plan to give an order, with its preview.
func Trying(seen *sight.Sight, label string, order command.Command, target sight.Spot) Plan {
	return Plan{Label: label, Preview: seen.Try(order), Target: target}.with(order)
}

// Instead is a plan that is only shown: a click does something else.
func Instead(plan Plan, click func()) Plan {
	plan.instead = click
	return plan
}

// OrderOf gives a plan's order. It has none if its Command was written by someone else.
func OrderOf(plan Plan) (order command.Command, has bool) {
	return plan.order, plan.Command == plan.order.String()
}

// Reordered is a plan with another order.
func Reordered(plan Plan, order command.Command) Plan { return plan.with(order) }

// WithRolls is a plan with its dice typed.
func WithRolls(plan Plan, rolls []command.Roll) Plan {
	return plan.with(plan.order.WithRolls(rolls...))
}

// Attacks reports whether a plan is an attack that was pointed out on the map.
func Attacks(plan Plan) bool { return plan.attack }

func (p Plan) with(order command.Command) Plan {
	p.order, p.Command = order, order.String()
	return p
}

func (p Plan) by(a view.Action) Plan {
	p.action = a.ID
	return p
}

// A Gate says whether an input may act, or is only the tail of an earlier gesture.
type Gate interface {
	// Outlived is true once the hot seat has been handed on, and LeftOver for a double click too.
	Outlived() bool
	LeftOver() bool
}

// Carry carries a plan out.
func (s *Stack) Carry(plan Plan, gate Gate) {
	s.Menu.considered = nil
	switch {
	case plan.instead != nil && !gate.Outlived():
		s.notices.Touch()
		plan.instead()
	case plan.Command != "" && !gate.LeftOver():
		s.give(plan)
	}
}
