package mode

import (
	"errors"
	"slices"

	"knockback/game/internal/notice"
	"knockback/game/internal/phrase"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/view"
)

var ruleBehind = map[view.Code]string{
	view.Syntax: "A command is a verb, whom it is for, and any key=value options. " +
		"Names with spaces take double quotes.",
	view.UnknownName: "A command can only name characters, attacks and ways to move that are in this battle.",
	view.OffMap:      "Nothing goes beyond the edge of the map.",
	view.NotYourPhase: "Characters act in their turn. " +
		"Out of turn they need a held phase, or may give up their next to defend.",
	view.Cannot: "What a character can do depends on their powers and the state that they are in.",
	view.Blocked: "Walls, shut doors, enemies and some terrain stop a move or an attack, " +
		"until they are broken, opened or gone round.",
	view.TooFar: "All the moves of one phase count as one path, which can be no longer than a full move.",
	view.NoTime: "A phase has room for a full move, or for a half move and one more thing. Most attacks end it.",
	view.TurnMode: "A flyer must go straight for their Turn Mode between one turn and the next, " +
		"and turns only so sharply and so often. The further they fly, the wider the turns.",
	view.InCombat: "Noncombat speed is for those who are not fighting.",
	view.OutOfReach: "A blow needs its target in the next cell, a ranged attack needs them in range, " +
		"and a charge needs a run-up.",
	view.NoSight: "An attack needs a line of sight, which walls, smoke and darkness cut.",
	view.BadRoll: "A typed roll must be one that those dice could show.",
}

// remedies are for the actions that the GM's leave cannot bring about.
var remedies = map[view.Code]string{
	view.Blocked: "The GM can right-click a counter to place it, or a wall to open or break it.",
	view.Cannot:  "The GM can right-click a counter to change its figures, conditions or sheet.",
}

// Refuse tells the players why a plan came to nothing.
func (s *Stack) Refuse(plan Plan, err error) {
	var code view.Code
	history := plan.order.Verb == command.Undo || plan.order.Verb == command.Redo
	if refusal, refused := errors.AsType[*rules.Refusal](err); refused && !history {
		code = view.Code(refusal.Code)
	}
	s.explain(plan, code, err.Error())
	s.notices.Say(err.Error())
}

// Why opens the refusal under the pointer, or else the last, into its rule; or folds it again.
func (s *Stack) Why() {
	plan, last := s.Plan(), s.notices.Refused()
	if refusal := plan.Preview.Refusal; refusal != "" && (last == nil || last.Message != refusal) {
		s.explain(plan, plan.Preview.Code, refusal)
	}
	s.notices.Turn()
}

func (s *Stack) explain(plan Plan, code view.Code, message string) {
	var allow func()
	if code.Liftable() && plan.order.Verb != "" {
		allow = func() { s.giveAnyway(plan) }
	}
	s.notices.Refuse(s.refused(message, plan, code), allow)
}

func (s *Stack) giveAnyway(plan Plan) {
	order := plan.order
	order.Anyway = true
	s.give(plan.with(order))
}

// refuseAction tells the players why an action of the selected character's is grey.
func (s *Stack) refuseAction(a view.Action) {
	var allow func()
	who, plan := s.seat.Selected(), s.unaimed(a)
	switch {
	case !a.Code.Liftable():
	case a.Aim == view.AtNothing:
		allow = func() { s.giveAnyway(plan) }
	default:
		allow = func() {
			s.Select(who)
			s.bar.PickAnyway(a)
			s.notices.Forget()
		}
	}
	s.notices.Refuse(s.refused(a.Refusal, Plan{}.by(a), a.Code), allow)
	s.notices.Say(a.Refusal)
}

func (s *Stack) refused(message string, plan Plan, code view.Code) notice.Refused {
	refused := notice.Refused{Message: message, Why: s.reasons(plan, code)}
	if plan.action != "" {
		refused.Remedy = remedies[code]
	}
	return refused
}

// reasons gives the rule behind a refusal, and this case's figures.
func (s *Stack) reasons(plan Plan, code view.Code) []string {
	why := []string{ruleBehind[code]}
	if a, ok := s.seat.Action(s.seat.Selected(), plan.action); ok && a.Help != "" {
		why = append(why, a.Label+": "+a.Help)
	}
	if plan.order.Verb != "" {
		preview := s.seat.Try(plan.order)
		who := s.seat.Character(preview.Who)
		why = slices.Concat(why, []string{preview.Title}, preview.Notes, []string{who.Left})
		for _, condition := range who.Conditions {
			if condition.Help != "" {
				why = append(why, phrase.Capital(condition.Name)+": "+condition.Help)
			}
		}
	}
	return slices.DeleteFunc(why, func(line string) bool { return line == "" })
}
