package mode

import (
	"cmp"

	"knockback/game/internal/bar"
	"knockback/game/internal/seat"
	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// Aiming is the mode of ordinary play: a click moves, attacks, selects, or aims the action that was picked.
type Aiming struct {
	seat      *seat.Seat
	bar       *bar.Bar
	selectOne func(name string)

	route     *route
	targeting *targeting
	prompter  *prompter
	// target is the last thing that the attack was pointed at.
	target sight.Spot
	// declared is an attack that waits for an abort. An area goes where it was aimed, whoever dives away.
	declared *Plan
	// abortedAgainst says that the command just given was an abort, which the declared attack outlasts.
	abortedAgainst bool
}

func newAiming(s *seat.Seat, b *bar.Bar, selectOne func(name string)) *Aiming {
	r := &route{seat: s, bar: b}
	t := &targeting{seat: s, bar: b, route: r}
	return &Aiming{seat: s, bar: b, selectOne: selectOne, route: r, targeting: t, prompter: &prompter{s, b, r, t}}
}

// Plan has the last word, if only to say that a click would do nothing.
func (m *Aiming) Plan(at sight.Spot) (Plan, bool) {
	if m.declared != nil && !m.seat.Looking() {
		plan := *m.declared
		plan.Preview = m.seat.Try(plan.order)
		return plan, true
	}
	if !at.OnMap {
		return Plan{}, true
	}
	if a, aiming := m.bar.Aimed(); aiming {
		if plan, aimed := m.targeting.aim(a, at); aimed || !bar.IsAttack(a) || m.targeting.engrossed() {
			return plan, true
		}
	}
	return m.usualPlan(at), true
}

// Hint is never empty.
func (m *Aiming) Hint() string { return m.prompter.hint() }

// Cancel goes back a step at a time to the actor, with nothing picked.
func (m *Aiming) Cancel() bool {
	switch {
	case m.targeting.unpick():
	case len(m.route.waypoints) > 0:
		m.route.waypoints = nil
	case m.bar.PutDown():
	case m.seat.Looking() || m.declared != nil:
		m.backToActor()
	default:
		return false
	}
	return true
}

func (m *Aiming) backToActor() {
	m.lookAt(m.seat.Actor())
	m.declared = nil
}

// lookAt selects someone without acting as them, even if they hold a phase.
func (m *Aiming) lookAt(name string) {
	if name != m.seat.Selected() {
		m.seat.ViewStoreyOf(name)
		m.bar.FlyTo(m.seat.Building.StoreyOf(m.seat.Character(m.seat.Actor()).Altitude))
	}
	m.seat.LookAt(name)
	m.bar.PutDown()
	m.route.waypoints, m.targeting.picked = nil, nil
}

func (m *Aiming) clear() {
	m.targeting.picked = nil
	m.route.waypoints, m.target, m.declared = nil, sight.Spot{}, nil
	m.bar.Clear()
	m.bar.ReadyUsual()
}

// usualPlan attacks an enemy, selects anyone else, and moves to an empty cell.
func (m *Aiming) usualPlan(at sight.Spot) Plan {
	attack, armed := m.bar.Attack()
	move, mobile := m.bar.Mover()
	if !m.seat.Looking() && m.seat.Hostile(at.Who) {
		// A player who names a cell means to go there, if they see nobody in it.
		at = m.seat.KnownTo(m.seat.Planner(command.New(command.Move, m.seat.Actor())), at)
	}
	board, boardable := m.seat.Action(m.seat.Actor(), "board "+at.Who)
	at = m.pastOwnBody(at)
	breaksOut := at.Who == m.seat.Actor() && m.targeting.mayBreakOut(attack)
	switch {
	case armed && !m.seat.Looking() && (m.seat.Hostile(at.Who) || breaksOut):
		plan, _ := m.targeting.aim(attack, at)
		return plan
	case boardable && board.Refusal == "" && !m.seat.Looking():
		return Trying(m.seat.Sight, "board "+at.Who, m.bar.Order(board, bar.Aim{}), at).by(board)
	case at.Who != "" && at.Who != m.seat.Selected():
		return m.selectPlan(at.Who)
	case m.seat.Looking() && m.seat.Actor() != "" && at.Who == "":
		return Plan{Label: "go back to " + m.seat.Actor(), instead: m.backToActor}
	case mobile && (at.Who == "" || len(m.route.waypoints) > 0 || m.bar.Adjusted(move) || m.route.onStairs(move, at)):
		return m.route.movePlan(move, at.Cell)
	}
	return Plan{}
}

// pastOwnBody looks through the selected character's own bulk, or their vehicle's, so that a short step can be
// clicked. Their own cell stands for them, wherever the counter is drawn.
func (m *Aiming) pastOwnBody(at sight.Spot) sight.Spot {
	me := m.seat.Character(m.seat.Selected())
	switch body := m.seat.Character(cmp.Or(me.Aboard, me.Name)); {
	case at.Who == "" || at.Who != me.Name && at.Who != body.Name:
		return at
	case at.Cell != body.At && len(body.Cells) > 1:
		return sight.Spot{OnMap: true, Cell: at.Cell}
	case !m.seat.Building.Storeyed():
		at.Who = me.Name
		return at
	}
	return sight.On(me)
}

// selectPlan takes a vehicle for its driver, if they may act.
func (m *Aiming) selectPlan(name string) Plan {
	if driver := m.seat.Character(name).Driver; m.seat.Ready(driver) && driver != m.seat.Selected() {
		name = driver
	}
	label := "look at " + name
	if m.seat.Ready(name) {
		label = "act as " + name
	}
	return Plan{Label: label, instead: func() { m.selectOne(name) }}
}

// Threat is the declared area attack while someone else is looked at, who may be diving from it.
func (m *Aiming) Threat() *view.Forecast {
	if m.declared == nil || !m.declared.area || !m.seat.Looking() {
		return nil
	}
	return m.declared.Preview.Forecast
}

// Waypoints are the cells that the next move will go through, or where a line begins.
func (m *Aiming) Waypoints() []grid.Cell { return m.route.cells() }

// Picked are the cells of the targets that the aimed attack has so far.
func (m *Aiming) Picked() []grid.Cell { return m.targeting.cells() }

// reach is nil while a click would not move anyone.
func (m *Aiming) reach() *view.Reach {
	if m.declared != nil || m.targeting.engrossed() {
		return nil
	}
	return m.route.reach()
}
