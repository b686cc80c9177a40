package referee

import "knockback/rules"

// A win is kept on show until the players play on.
type win struct {
	// passed is the battle, just won, that the players have played on from.
	passed *rules.Battle
}

// IgnoreWins plays straight on from a win, as a lesson does. Nor does any phase pass by itself.
func (r *Referee) IgnoreWins() { r.lesson = true }

// PlayOn leaves the moment of the win, from the next Look on.
func (r *Referee) PlayOn() { r.win.passed = r.whole }

// momentOfWin is the moment of a win that the latest command brought, or nil.
func (r *Referee) momentOfWin() *rules.Battle {
	winner := r.wholeTable.Winner
	if winner == "" {
		r.win.passed = nil
		return nil
	}
	if r.win.passed == r.whole || r.lesson {
		return nil
	}
	if len(r.steps) == 1 {
		return r.whole
	}
	before := r.steps[len(r.steps)-2].Battle
	if before.Table().Winner == winner {
		return nil
	}
	return before.AtWin(r.latest())
}
