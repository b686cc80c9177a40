package mode

import (
	"knockback/game/internal/bar"
	"knockback/game/internal/seat"
	"knockback/game/internal/sight"
)

// Aiming is the mode of ordinary play: a click moves, attacks, selects, or aims the action that was picked.
type Aiming struct {
	seat      *seat.Seat
	bar       *bar.Bar
	selectOne func(name string)

	waypoints []stop
	shown     shownReach
	// picked are the first targets of an attack that takes several clicks.
	picked []string
	// target is the last thing that the attack was pointed at.
	target sight.Spot
	// declared is an area attack that goes where it was aimed, whoever dives away.
	declared *Plan
	// abortedAgainst says that the command just given was an abort, which the declared attack outlasts.
	abortedAgainst bool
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
		if plan, aimed := m.aim(a, at); aimed || !bar.IsAttack(a) || len(m.Picked()) > 0 || m.aimsAtParts() {
			return plan, true
		}
	}
	return m.usualPlan(at), true
}

// Cancel goes back a step at a time to the actor, with nothing picked.
func (m *Aiming) Cancel() bool {
	switch {
	case m.unpick():
	case len(m.waypoints) > 0:
		m.waypoints = nil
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
	m.waypoints, m.picked = nil, nil
}

func (m *Aiming) clear() {
	m.picked = nil
	m.waypoints, m.target, m.declared = nil, sight.Spot{}, nil
	m.bar.Clear()
	m.bar.ReadyUsual()
}
