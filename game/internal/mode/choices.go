package mode

import (
	"cmp"
	"slices"

	"knockback/game/internal/bar"
	"knockback/game/internal/notice"
	"knockback/game/internal/seat"
	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/view"
)

// A chooser makes the menu of a right click.
type chooser struct {
	seat    *seat.Seat
	bar     *bar.Bar
	notices *notice.Board
	tools   *Toolbox
	aiming  *Aiming
}

// Choices lists what can be done to the counter or wall under the pointer, legal or not.
func (s *Stack) Choices() []Plan {
	return chooser{s.seat, s.bar, s.notices, s.Tools, s.Aiming}.at(s.pointer.at)
}

func (c chooser) at(at sight.Spot) []Plan {
	section, wall := c.seat.Wall(at)
	if at.Who == "" && !wall {
		return c.storeyChoices(at)
	}
	if at.Who != "" {
		at.OnWall = false
	}
	plans := slices.Concat(c.liftChoices(at, section), c.doorChoices(at))
	for _, b := range c.bar.Buttons() {
		if !c.suits(b, at, section) {
			continue
		}
		if plan, ok := c.aiming.targeting.aim(b.Action, at); ok {
			plans = append(plans, plan)
		}
	}
	plans = append(plans, c.storeyChoices(at)...)
	plans = append(plans, c.vehicleChoices(at)...)
	plans = append(plans, c.blunderChoices(at)...)
	if at.Who != "" && at.Who != c.seat.Selected() {
		plans = append(plans, c.aiming.selectPlan(at.Who))
	}
	if at.Who != c.seat.Actor() && c.seat.CanAbort(at.Who) {
		offer := func() {
			c.tools.Cancel()
			c.aiming.lookAt(at.Who)
		}
		plans = append(plans, Plan{Label: "have " + at.Who + " abort…", instead: offer})
	}
	return plans
}

// liftChoices offers to pick up a bystander, or any block. If that cannot be done, it says why.
func (c chooser) liftChoices(at sight.Spot, section view.Section) []Plan {
	name, me := cmp.Or(at.Who, section.Wall), c.seat.Selected()
	lift, offered := c.seat.Action(me, "carry "+name)
	switch label := "pick up " + name; {
	case offered && (lift.Main || at.Who == ""):
		return []Plan{Trying(c.seat.Sight, label, c.bar.Order(lift, bar.Aim{}), at).by(lift)}
	case at.Who != "" || !section.Block || me == "":
		return nil
	case section.Mass > 0:
		return []Plan{Trying(c.seat.Sight, label, command.New(command.Carry, me, command.Name(name)), at)}
	default:
		const fixed = "That is part of the map, and can only be broken. A prop, which has a weight, can be picked up."
		return []Plan{{Label: label, Preview: view.Preview{Refusal: fixed}, instead: func() { c.notices.Say(fixed) }}}
	}
}

// doorChoices offers the doors beside the selected character, whose counter may cover them.
func (c chooser) doorChoices(at sight.Spot) (plans []Plan) {
	for _, b := range c.bar.Buttons() {
		if b.Aim == view.AtDoor && at.Who == c.seat.Selected() {
			if plan, found := c.aiming.targeting.doorPlan(b.Action, at); found && plan.Preview.Refusal == "" {
				plans = append(plans, plan)
			}
		}
	}
	return plans
}

// blunderChoices offers the move of a player who names the cell of someone hidden. It stops there, and reveals them.
func (c chooser) blunderChoices(at sight.Spot) []Plan {
	move, mobile := c.bar.Mover()
	if !mobile || !c.seat.Character(at.Who).Hidden || c.seat.Character(c.seat.Selected()).Hidden {
		return nil
	}
	route := c.aiming.route
	plan := route.moveTo(move, route.placeFor(move, at.Cell))
	plan.order.StopAtUnseen = true
	return []Plan{Trying(c.seat.Sight, plan.Label+", and run into "+at.Who, plan.order, plan.Target).by(move)}
}

// vehicleChoices offers to board a vehicle, and the ready attack on each enemy who is aboard.
func (c chooser) vehicleChoices(at sight.Spot) (plans []Plan) {
	if board, offered := c.seat.Action(c.seat.Selected(), "board "+at.Who); offered {
		plans = append(plans, Trying(c.seat.Sight, "board "+at.Who, c.bar.Order(board, bar.Aim{}), at).by(board))
	}
	attack, armed := c.bar.Attack()
	for _, rider := range sight.Crew(c.seat.Table, at.Who) {
		if !armed || c.seat.Looking() || !c.seat.Hostile(rider.Name) {
			continue
		}
		if plan, ok := c.aiming.targeting.aim(attack, sight.On(rider)); ok {
			plans = append(plans, plan)
		}
	}
	return plans
}

// suits keeps a menu short: but for attacks on an enemy, the rarer actions are left to the action bar.
func (c chooser) suits(b bar.Button, at sight.Spot, section view.Section) bool {
	if b.Aim == view.AtDoor {
		return at.OnWall && section.Kind != "wall"
	}
	return b.Aim == view.AtCharacter && (b.Main || b.Ready || bar.IsAttack(b.Action) && c.seat.Hostile(at.Who))
}

// storeyChoices are what a cell's menu offers on a map with storeys: moves that a plain click would not make,
// and the ready attack on its floor and its ceiling.
func (c chooser) storeyChoices(at sight.Spot) (plans []Plan) {
	if !c.seat.Building.Storeyed() || c.seat.Looking() || !at.OnMap {
		return nil
	}
	if move, mobile := c.bar.Mover(); mobile && move.Refusal == "" {
		plans = c.moveChoices(move, at)
	}
	attack, armed := c.bar.Attack()
	if !armed || !attack.Walls || at.Who != "" && at.Who != c.seat.Selected() {
		return plans
	}
	for _, part := range []bar.Part{bar.Floor, bar.Ceiling} {
		if plan, found := c.aiming.targeting.partPlan(attack, part, at.Cell); found {
			plans = append(plans, plan)
		}
	}
	return plans
}

func (c chooser) moveChoices(move view.Action, at sight.Spot) (plans []Plan) {
	to := c.aiming.route.placeFor(move, at.Cell)
	flights := c.aiming.route.flightsFrom(move, to)
	hidden := at.Who != "" && c.seat.Place(at) != to // Someone on another storey is in the pointer's way.
	if to != c.aiming.route.setOut() && (hidden || len(flights) > 0) {
		plans = append(plans, c.aiming.route.moveTo(move, to))
	}
	for _, end := range flights {
		plans = append(plans, c.aiming.route.stairsPlan(move, to, end))
	}
	return plans
}
