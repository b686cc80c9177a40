package game

import (
	"slices"

	"knockback/rules"
	"knockback/rules/event"
	"knockback/rules/view"
)

// A victory keeps the moment of a win on show until the players play on.
type victory struct {
	// moment is nil except while it is on show.
	moment *view.Table
	// passed is the battle, just won, that the players have played on from.
	passed *rules.Battle
}

// followWin gives the table to show: the present one, or the moment of a win that the latest command brought.
func (s *Sitting) followWin(present *view.Table) *view.Table {
	s.victory.moment = nil
	if present.Winner == "" {
		s.victory.passed = nil
		return present
	}
	if s.victory.passed == s.battle || s.lesson != nil {
		return present
	}
	moment, steps := *present, s.game.Steps()
	if last := len(steps) - 1; last > 0 {
		before := steps[last-1].Battle
		if before.Table().Winner == present.Winner {
			return present
		}
		moment = *before.AtWin(steps[last]).Table()
	}
	moment.Clock = view.Clock{
		Title: moment.Clock.Title, Moment: moment.Clock.Moment, Slots: moment.Clock.Slots, Phase: moment.Clock.Phase,
		Idle: "Victory for " + moment.Winner + ". Click Play on, or press Esc, to go further.",
	}
	moment.Characters = slices.Clone(moment.Characters)
	for i := range moment.Characters {
		moment.Characters[i].Ready = false
	}
	s.victory.moment = &moment
	return &moment
}

func (s *Sitting) announceWinner() {
	announced := s.banner != nil && s.banner.Won
	switch moment := s.victory.moment; {
	case moment != nil && !announced:
		steps := s.game.Steps()
		when := steps[len(steps)-1].When
		s.banner = &Banner{Title: "Victory for " + moment.Winner, Detail: when, Side: moment.Winner, Won: true}
	case moment == nil && announced:
		s.banner = nil
	}
}

// playOn leaves the moment of the win, if that is on show.
func (s *Sitting) playOn() {
	if s.victory.moment != nil {
		s.victory.passed = s.battle
		s.Refresh()
	}
}

// told is a step of the log as far as the players may hear of it: under the veil, and not past a win that is on show.
func (s *Sitting) told(index int) rules.Step {
	steps := s.game.Steps()
	step := steps[index]
	won := slices.IndexFunc(step.Events, func(e event.Event) bool { return e.Type == "won" })
	if s.victory.moment != nil && index == len(steps)-1 && won >= 0 {
		step.Events = step.Events[:won+1]
	}
	return s.veilAt(index).step(step)
}
