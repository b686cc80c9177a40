package game

import (
	"errors"
	"slices"

	"knockback/rules"
	"knockback/rules/view"
)

// anyway is the GM's leave to break the rules.
const anyway = "anyway=yes"

// Allow gives the GM's leave for what was last refused, if that lifts the refusal.
// A command is given again. An action that needs aiming is picked, and has the leave once it is aimed.
func (s *Sitting) Allow() {
	if s.refused != nil && s.refused.Liftable() && !s.leftOver() {
		s.refused.allow()
	}
}

// leaveFor is what Allow would do about a refused plan, or nil.
func (s *Sitting) leaveFor(plan Plan, err error) func() {
	refusal, refused := errors.AsType[*rules.Refusal](err)
	if !refused || !refusal.Liftable() {
		return nil
	}
	return func() { s.doAnyway(plan) }
}

func (s *Sitting) doAnyway(plan Plan) {
	plan.Command = words(withoutComment(plan.Command), anyway)
	s.do(plan, s.realDice...)
}

// refuseAction tells the players why an action of the selected character's is grey.
func (s *Sitting) refuseAction(a view.Action) {
	s.refuse(Plan{action: a.ID}, errors.New(a.Refusal))
	who := s.selected
	switch {
	case !a.Code.Liftable():
	case a.Aim == view.AtNothing:
		plan := Plan{Command: s.command(a, ""), action: a.ID}
		s.refused.allow = func() { s.doAnyway(plan) }
	default:
		s.refused.allow = func() {
			s.Select(who)
			s.hand.aiming, s.hand.allowed, s.refused = a.ID, a.ID, nil
		}
	}
}

// leave is the key that an action's command takes while it is aimed with the GM's leave.
func (s *Sitting) leave(a view.Action) string {
	if a.ID == s.hand.allowed && s.hand.allowed == s.hand.aiming {
		return anyway
	}
	return ""
}

// ActOutOfTurn offers the actions of someone whose phase it is not. Each is refused, and may then be allowed.
func (s *Sitting) ActOutOfTurn(name string) {
	if _, seen := s.table.Character(name); !seen || s.victory.moment != nil {
		return
	}
	s.Select(name)
	s.actAs(name)
}

// OutOfTurn reports whether the actor has no phase to use.
func (s *Sitting) OutOfTurn() bool { return s.actor != "" && !s.ready(s.actor) }

// BackInTurn goes back to whoever has the phase. Any refusal stays, to be allowed.
func (s *Sitting) BackInTurn() {
	if s.OutOfTurn() {
		s.revision++
		s.actAs(s.firstToAct())
	}
}

// offered lists someone's actions. An actor out of turn has those of a fresh phase.
func (s *Sitting) offered(who string) []view.Action {
	if who != s.actor || s.ready(who) {
		return s.battle.Actions(who)
	}
	fresh, err := s.battle.Do(words("gm phase", rules.Quote(who)))
	if err != nil {
		return nil
	}
	ends := func(a view.Action) bool { return a.Group == view.Ends }
	return slices.DeleteFunc(fresh.Battle.Actions(who), ends)
}
