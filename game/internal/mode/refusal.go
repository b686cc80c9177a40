package mode

import (
	"errors"
	"slices"

	"knockback/game/internal/bar"
	"knockback/game/internal/notice"
	"knockback/game/internal/phrase"
	"knockback/game/internal/seat"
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

// Refusals explain what the rules have refused, and offer the GM's leave where that would help.
type Refusals struct {
	seat      *seat.Seat
	bar       *bar.Bar
	notices   *notice.Board
	give      func(Plan)
	selectOne func(name string)
}

// Refuse tells the players why a plan came to nothing.
func (r *Refusals) Refuse(plan Plan, err error) {
	var code view.Code
	history := plan.order.Verb == command.Undo || plan.order.Verb == command.Redo
	if refusal, refused := errors.AsType[*rules.Refusal](err); refused && !history {
		code = view.Code(refusal.Code)
	}
	r.explain(plan, code, err.Error())
	r.notices.Say(err.Error())
}

// Why opens the refusal of a plan, or else the last, into its rule; or folds it again.
func (r *Refusals) Why(plan Plan) {
	last := r.notices.Refused()
	if refusal := plan.Preview.Refusal; refusal != "" && (last == nil || last.Message != refusal) {
		r.explain(plan, plan.Preview.Code, refusal)
	}
	r.notices.Turn()
}

func (r *Refusals) explain(plan Plan, code view.Code, message string) {
	var allow func()
	if code.Liftable() && plan.order.Verb != "" {
		allow = func() { r.giveAnyway(plan) }
	}
	r.notices.Refuse(r.refused(message, plan, code), allow)
}

func (r *Refusals) giveAnyway(plan Plan) {
	order := plan.order
	order.Anyway = true
	r.give(plan.with(order))
}

// refuseAction tells the players why an action of the selected character's is grey.
func (r *Refusals) refuseAction(a view.Action) {
	var allow func()
	who, plan := r.seat.Selected(), unaimed(r.bar, a)
	switch {
	case !a.Code.Liftable():
	case a.Aim == view.AtNothing:
		allow = func() { r.giveAnyway(plan) }
	default:
		allow = func() {
			r.selectOne(who)
			r.bar.PickAnyway(a)
			r.notices.Forget()
		}
	}
	r.notices.Refuse(r.refused(a.Refusal, Plan{}.by(a), a.Code), allow)
	r.notices.Say(a.Refusal)
}

func (r *Refusals) refused(message string, plan Plan, code view.Code) notice.Refused {
	refused := notice.Refused{Message: message, Why: r.reasons(plan, code)}
	if plan.action != "" {
		refused.Remedy = remedies[code]
	}
	return refused
}

// reasons gives the rule behind a refusal, and this case's figures.
func (r *Refusals) reasons(plan Plan, code view.Code) []string {
	why := []string{ruleBehind[code]}
	if a, ok := r.seat.Action(r.seat.Selected(), plan.action); ok && a.Help != "" {
		why = append(why, a.Label+": "+a.Help)
	}
	if plan.order.Verb != "" {
		preview := r.seat.Try(plan.order)
		who := r.seat.Character(preview.Who)
		why = slices.Concat(why, []string{preview.Title}, preview.Notes, []string{who.Left})
		for _, condition := range who.Conditions {
			if condition.Help != "" {
				why = append(why, phrase.Capital(condition.Name)+": "+condition.Help)
			}
		}
	}
	return slices.DeleteFunc(why, func(line string) bool { return line == "" })
}
