package mode

import (
	"cmp"
	"fmt"
	"strings"

	"knockback/game/internal/bar"
	"knockback/game/internal/phrase"
	"knockback/game/internal/seat"
	"knockback/rules/command"
	"knockback/rules/view"
)

// A prompter says what to do next in ordinary play.
type prompter struct {
	seat      *seat.Seat
	bar       *bar.Bar
	route     *route
	targeting *targeting
}

func (p *prompter) hint() string {
	actor, selected := p.seat.Actor(), p.seat.Selected()
	aimed, aiming := p.bar.Aimed()
	switch {
	case aiming && (len(p.targeting.cells()) > 0 || p.bar.Targets(aimed) > 1):
		return p.furtherHint(aimed)
	case p.bar.Part(aimed) == bar.Floor:
		return "Click a cell with a floor to attack it with " + aimed.Label + ". The ground never breaks. Esc cancels."
	case p.bar.Part(aimed) == bar.Ceiling:
		return "Click a cell with a floor over it to attack that with " + aimed.Label + ". Esc cancels."
	case aiming:
		return "Click " + wanted(aimed) + ". Esc cancels."
	case actor == "":
		return cmp.Or(p.seat.Table.Clock.Idle, "Nobody can act.")
	case p.seat.Character(selected).Vehicle:
		return selected + " is a vehicle: click it from the next cell to board. Esc goes back to " + actor + "."
	case p.seat.Looking() && p.seat.CanAbort(selected):
		return selected + " may abort to a defence: choose one below. Esc goes back to " + actor + "."
	case p.seat.Looking():
		return p.seat.WhyNoAbort(selected) + " Esc goes back to " + actor + "."
	case p.seat.OutOfTurn():
		return actor + " is out of turn. Click a cell, an enemy or an action, and then Allow it. Esc goes back."
	case p.seat.Spent():
		end, _ := p.bar.End()
		spent := "Nothing is left of " + actor + "’s " + p.seat.Battle.PhaseName()
		return spent + ". Click " + end.Label + ", or press Enter."
	}
	return p.usualHint()
}

func (p *prompter) usualHint() string {
	actor := p.seat.Character(p.seat.Actor())
	move, mobile := p.bar.Move()
	attack, armed := p.bar.Attack()
	mobile = mobile && move.Refusal == ""
	armed = armed && attack.Refusal == ""
	orEnd := ", or end the " + p.seat.Battle.PhaseName() + "."
	switch {
	case armed && p.targeting.mayBreakOut(attack):
		return actor.Name + " is entangled. Click Escape, or their own counter to attack the entangle with " +
			attack.Label + "."
	case p.mayStand() && armed:
		return actor.Name + " is prone. Click Stand up, or an enemy to attack from the ground."
	case p.mayStand():
		return actor.Name + " is prone. Click Stand up" + orEnd
	case actor.Is("prone") && move.Refusal != "":
		return move.Refusal
	case mobile && armed && actor.Aboard != "":
		return "Click a cell to drive " + actor.Aboard + ", or an enemy to attack with " + attack.Label + "."
	case mobile && armed:
		return "Click a cell to move " + actor.Name + ", or an enemy to attack with " + attack.Label + "."
	case mobile && p.seat.Table.Clock.FreePlay:
		return "Click a cell to move " + actor.Name + "."
	case mobile:
		return "Click a cell to move " + actor.Name + orEnd
	case armed:
		return "Click an enemy to attack with " + attack.Label + orEnd
	case move.Refusal != "":
		return move.Refusal
	}
	return "Choose an action for " + actor.Name + orEnd
}

// objection says why a plan is refused, and what would help. That is not worth saying once the phase is spent.
func (p *prompter) objection(plan Plan) (sentence string, worth bool) {
	move, _ := p.bar.Move()
	switch {
	case plan.Preview.Code.Liftable() && p.seat.OutOfTurn():
		return plan.Preview.Refusal + " Click, and then Allow it.", true
	case plan.action != "" && !p.seat.Looking() && p.seat.Spent():
		return "", false
	case plan.action == move.ID && bar.Flies(move) && plan.Preview.Code == view.Blocked && p.route.changesStorey(move):
		return plan.Preview.Refusal + " No way round was found: fly to a hole or an edge first.", true
	case plan.action == move.ID && p.targeting.entangled():
		return strings.TrimSuffix(plan.Preview.Refusal, ".") + ": click Escape, or attack their own counter.", true
	case plan.action == move.ID && p.mayStand():
		return plan.Preview.Refusal + " Click Stand up.", true
	}
	return plan.Preview.Refusal, true
}

func (p *prompter) mayStand() bool {
	stand, offered := p.seat.Action(p.seat.Actor(), "stand")
	return offered && stand.Main && stand.Refusal == ""
}

// wanted completes "Click".
func wanted(a view.Action) string {
	switch {
	case a.Aim == view.AtCharacter && a.Walls:
		return "a counter or a wall for " + a.Label
	case a.Aim == view.AtCharacter:
		return "a counter for " + a.Label
	case a.Aim == view.AtDoor:
		return "a door to " + deed(a, "it")
	case a.Aim == view.AtLine:
		return "both ends of the line for " + a.Label
	case a.Order.Verb == "leave":
		return "a cell to get out into"
	case a.Aim == view.AtCell:
		return "a cell to " + deed(a, "it")
	}
	return "a cell for " + a.Label
}

// deed words an action done to something, to follow "Click to".
func deed(a view.Action, name string) string {
	switch verb := a.Order.Verb; {
	case a.Aim == view.AtDoor:
		return string(verb) + " " + name
	case a.Aim == view.AtCell && verb == command.Attack:
		return "aim " + a.Label + " at " + name
	case a.Aim == view.AtCell && verb == command.Throw:
		return phrase.Small(a.Label) + " at " + name
	case verb == "leave":
		return phrase.Small(a.Label) + " for " + name
	case a.Aim == view.AtCell:
		return strings.ToLower(a.Label) + " to " + name
	case a.Group == view.Attacks && !a.Friendly:
		return "attack " + name + " with " + a.Label
	}
	return "use " + a.Label + " on " + name
}

// furtherHint asks for the next click of several.
func (p *prompter) furtherHint(a view.Action) string {
	picked, count := p.targeting.pickedFor(a), p.bar.Targets(a)
	if choice, _ := p.bar.CellWanted(a); len(picked) == count {
		return fmt.Sprintf("Click the cell to %s %s towards. Esc goes back.", choice.Label, picked[0])
	}
	return fmt.Sprintf("Click target %d of %d for %s. Esc goes back.", len(picked)+1, count, a.Label)
}
