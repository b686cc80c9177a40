package game

import (
	"knockback/game/internal/mode"
	"knockback/game/internal/referee"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/view"
)

// Real dice, and changing a roll.

type (
	// A Throw is a command that waits for real dice. Nothing has happened yet.
	Throw = mode.Throw
	// A Roll is one field of a Throw. If its Value is left empty, the program rolls it.
	Roll = mode.Roll
)

// SetRealDice names the sides that roll their own dice.
func (s *Sitting) SetRealDice(sides []string) {
	if s.referee.SetRealDice(sides) {
		s.notices.Changed()
	}
}

// RealDice lists the sides that roll their own dice.
func (s *Sitting) RealDice() []string { return s.referee.RealDice() }

// Throw is the command that waits for dice, or nil.
func (s *Sitting) Throw() *Throw { return s.modes.Dice.Throw() }

// TypeRoll adds digits, commas and slashes to the roll that is owed. A space counts as a comma.
func (s *Sitting) TypeRoll(keys string) { s.modes.Dice.Type(keys) }

// EraseRoll takes off the last thing typed, or goes back from an empty roll to the one before.
func (s *Sitting) EraseRoll() { s.modes.Dice.Erase() }

// BackToRoll reopens one of the rolls made, and forgets those after it, which hang on it.
func (s *Sitting) BackToRoll(index int) { s.modes.Dice.BackTo(index) }

// NextRoll takes the roll as typed and asks for the next. It never finishes the
// command, so that the rest of a habitual "11, Tab, 30/9" cannot land elsewhere after a miss.
func (s *Sitting) NextRoll() { s.modes.Dice.Next() }

// FinishThrow takes the roll as typed and carries the command out. Any rolls still owed roll themselves.
func (s *Sitting) FinishThrow() { s.modes.Dice.Finish() }

// LatestRolls lists those of the log's latest entry that can be changed.
func (s *Sitting) LatestRolls() []rules.Rolled { return s.referee.Rolls.Latest() }

// ChangeRoll begins a Throw that asks for one of the LatestRolls again. Its command is then played afresh,
// with the other rolls as they fell, and undo puts it back as it was.
func (s *Sitting) ChangeRoll(index int) {
	change, can := s.referee.Rolls.Change(index, s.game.bookmark)
	if !can {
		return
	}
	s.bots.Cancel()
	wait := mode.Wait{Changing: s.LatestRolls()[index].Value, Tell: change.Rehearse}
	shown, _ := change.Attempt.Shown()
	wait.Plan.Preview.Title = shown.Title // Its forecast is of people who have since been moved.
	wait.Finish = func(rolls []command.Roll) {
		before := change.Before()
		if s.give(Plan{}, change.WithRolls(rolls)) {
			s.retaken = before
			s.gesture.Thrown()
		}
	}
	s.notices.Touch()
	s.notices.Forget()
	s.modes.Ask(wait)
}

// Retaken is the table that the command last Played began from, if it was played again with a roll changed, and else nil.
func (s *Sitting) Retaken() *view.Table { return s.retaken }

// Threat is the area attack that has been declared, while someone chooses how to get out of its way.
func (s *Sitting) Threat() *view.Forecast { return s.modes.Aiming.Threat() }

func (s *Sitting) askForDice(plan Plan, attempt *referee.Attempt) {
	wait := mode.Wait{Plan: plan, Tell: attempt.Rehearse}
	wait.Plan.Preview, wait.Answer = attempt.Shown()
	wait.Finish = func(rolls []command.Roll) {
		if s.give(mode.WithRolls(plan, rolls), attempt.WithRolls(rolls)) {
			s.gesture.Thrown()
		}
	}
	s.notices.Forget()
	s.modes.Ask(wait)
}
