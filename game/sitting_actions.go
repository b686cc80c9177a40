package game

import (
	"time"

	"knockback/game/internal/bar"
	"knockback/game/internal/gesture"
)

// Who acts, and the buttons that they act with.

type (
	// A Button is an action as it is offered to the players.
	Button = bar.Button
	// A Stepper is an option of a ready action, and how it is set.
	Stepper = bar.Stepper
	// A Stir is what the players' hands did in one tick.
	Stir = gesture.Stir
	// A Key is a kind of key, by its part in typing a roll.
	Key = gesture.Key
)

// The kinds of key.
const (
	NoKey        = gesture.NoKey
	OtherKey     = gesture.OtherKey
	DigitKey     = gesture.DigitKey
	SeparatorKey = gesture.SeparatorKey // what comes between digits, or rubs one out
	EnterKey     = gesture.EnterKey
)

// Hear follows the players' hands, so that one gesture is one action. Call it on
// every tick, before acting on the input. It reports whether the keys are a roll
// that nobody asked for, and are to be left alone.
func (s *Sitting) Hear(elapsed time.Duration, stir Stir) (stray bool) {
	return s.gesture.Hear(elapsed, stir, s.Throw() != nil)
}

// Actor is who the players are giving commands for. It is empty if nobody can act.
func (s *Sitting) Actor() string { return s.seat.Actor() }

// Selected is whose actions are on offer: the actor, or someone being looked at.
func (s *Sitting) Selected() string { return s.seat.Selected() }

// Select looks at a character, and acts as them if they may act.
func (s *Sitting) Select(name string) { s.modes.Select(name) }

// SelectNext goes through the roster, forwards for 1 and backwards for −1.
func (s *Sitting) SelectNext(way int) { s.modes.SelectNext(way) }

// Cancel puts down the last thing picked up, and reports whether there was one.
func (s *Sitting) Cancel() bool { return s.modes.Cancel() }

// Buttons shares the selected character's actions between a bar with room for so
// many and a menu. The action that ends the phase is in neither: see EndButton.
func (s *Sitting) Buttons(room int) (bar, more []Button) { return s.bar.Share(room) }

// Press picks the action that has a shortcut key.
func (s *Sitting) Press(key string) {
	if button, found := s.bar.Keyed(key); found {
		s.Choose(button.ID)
	}
}

// Choose picks one of the selected character's actions. One that needs no aim is done at once.
func (s *Sitting) Choose(id string) {
	if s.gesture.LeftOver() {
		return
	}
	s.bots.Cancel()
	if a, offered := s.seat.Action(s.Selected(), id); offered && !s.bots.Acting() {
		s.modes.Choose(a)
	}
}

// Steppers lists the options of the actions that are ready.
func (s *Sitting) Steppers() []Stepper { return s.bar.Steppers() }

// Step moves an option on by so many choices, or back, stopping at either end.
func (s *Sitting) Step(stepper Stepper, by int) { s.modes.Step(stepper, by) }

// Climb raises the altitude at which the ready move will end, or lowers it.
func (s *Sitting) Climb(by int) { s.modes.Climb(by) }

// EndButton is the action that ends the actor's phase. It is Ready when the
// actor can neither move nor attack any more. If nobody is acting, it is
// whatever sets play going again.
func (s *Sitting) EndButton() (Button, bool) {
	if s.overToGM() {
		return s.bar.EndUnseen(), true
	}
	return s.bar.End()
}

// overToGM reports whether play waits for the GM to end the phase of someone hidden.
func (s *Sitting) overToGM() bool {
	return s.seat.AwaitsGM && s.Actor() == "" && !s.bots.UnseenDue()
}

// EndPhase ends the actor's phase. It does nothing until a hand-over has been
// seen, so that one press too many cannot skip a player.
func (s *Sitting) EndPhase() {
	if s.OutOfTurn() {
		s.BackInTurn()
		return
	}
	if !s.bots.Acting() && s.gesture.LeftOver() || s.TakeAdvice() || s.seat.BannerUnread() {
		return
	}
	if s.overToGM() {
		s.give(Plan{}, s.referee.EndUnseen())
	} else if end, offered := s.bar.End(); offered {
		s.modes.Do(end.Action)
	}
}
