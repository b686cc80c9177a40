package game

import "knockback/game/internal/gm"

// The GM's menus, and the GM's leave to break the rules.

type (
	// An Order is an item of one of the GM's menus.
	Order = gm.Order
	// A Form asks for the values of an order.
	Form = gm.Form
	// A Question is one value of a Form.
	Question = gm.Question
)

// Orders is the GM's menu for the battle as a whole.
func (s *Sitting) Orders() []Order { return s.gm.Battle() }

// OrdersHere is the GM's menu for the counter, wall or cell under the pointer.
func (s *Sitting) OrdersHere() []Order {
	at, _ := s.Pointer()
	return s.gm.At(at)
}

// Lift has the GM pick a counter up. The next click puts it down anywhere.
func (s *Sitting) Lift(name string) { s.modes.Tools.Lift(name) }

// Lifted is the counter that the GM has picked up, if any.
func (s *Sitting) Lifted() string { return s.modes.Tools.Lifted() }

// Allow gives the GM's leave for what was last refused, if that lifts the refusal.
// A command is given again. An action that needs aiming is picked, and has the leave once it is aimed.
func (s *Sitting) Allow() {
	if s.notices.Liftable() && !s.gesture.LeftOver() {
		s.notices.Allow()
	}
}

// ActOutOfTurn offers the actions of someone whose phase it is not. Each is refused, and may then be allowed.
func (s *Sitting) ActOutOfTurn(name string) { s.modes.ActOutOfTurn(name) }

// OutOfTurn reports whether the actor has no phase to use.
func (s *Sitting) OutOfTurn() bool { return s.seat.OutOfTurn() }

// BackInTurn goes back to whoever has the phase. Any refusal stays, to be allowed.
func (s *Sitting) BackInTurn() { s.modes.BackInTurn() }
