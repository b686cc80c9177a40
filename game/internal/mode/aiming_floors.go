package mode

import (
	"knockback/game/internal/bar"
	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// aimsAtParts reports whether the attack that is being aimed is set to strike floors or ceilings.
func (m *Aiming) aimsAtParts() bool {
	a, _ := m.bar.Aimed()
	return m.bar.Part(a) != bar.NoPart
}

// partPlan attacks the floor that shows at a cell, or the one over the storey in view, if there is one.
func (m *Aiming) partPlan(a view.Action, part bar.Part, cell grid.Cell) (Plan, bool) {
	index, found := m.seat.Building.Floor(m.seat.Surface(cell))
	side := " underfoot at "
	if part == bar.Ceiling {
		index, found = m.seat.Building.Ceiling(grid.Place{Cell: cell, Altitude: m.seat.Storey()})
		side = " overhead at "
	}
	if !found {
		return Plan{}, false
	}
	floor := m.seat.Table.Map.Sections[index]
	aim := bar.At(command.Floor(grid.Place{Cell: cell, Altitude: floor.Base}))
	at := sight.Spot{OnMap: true, Cell: cell, OnWall: true, Section: index}
	return m.aimedPlan(a, at, floor.Wall+side+cell.String(), aim), true
}

// storeyChoices are what a cell's menu offers on a map with storeys: moves that a plain click would not make,
// and the ready attack on its floor and its ceiling.
func (m *Aiming) storeyChoices(at sight.Spot) (plans []Plan) {
	if !m.seat.Building.Storeyed() || m.seat.Looking() || !at.OnMap {
		return nil
	}
	if move, mobile := m.bar.Mover(); mobile && move.Refusal == "" {
		plans = m.moveChoices(move, at)
	}
	attack, armed := m.bar.Attack()
	if !armed || !attack.Walls || at.Who != "" && at.Who != m.seat.Selected() {
		return plans
	}
	for _, part := range []bar.Part{bar.Floor, bar.Ceiling} {
		if plan, found := m.partPlan(attack, part, at.Cell); found {
			plans = append(plans, plan)
		}
	}
	return plans
}

func (m *Aiming) moveChoices(move view.Action, at sight.Spot) (plans []Plan) {
	to := m.placeFor(move, at.Cell)
	flights := m.flightsFrom(move, to)
	hidden := at.Who != "" && m.seat.Place(at) != to // Someone on another storey is in the pointer's way.
	if to != m.setOut() && (hidden || len(flights) > 0) {
		plans = append(plans, m.moveTo(move, to))
	}
	for _, end := range flights {
		plans = append(plans, m.stairsPlan(move, to, end))
	}
	return plans
}

// placePlan aims an area, a throw or a step at the place under the pointer.
func (m *Aiming) placePlan(a view.Action, at sight.Spot) Plan {
	who, me := m.seat.Character(at.Who), m.seat.Character(m.seat.Selected())
	to := m.seat.Place(at)
	to.Altitude += m.bar.Height(a)
	name := m.seat.Where(to)
	switch {
	case !bar.IsAttack(a):
	case m.seat.Building.Storeyed() || a.Order.Verb == command.Throw && at.Who != "" && who.Altitude != me.Altitude:
		if at.Who != "" && to.Altitude == who.Altitude {
			name = who.Name
		}
		return m.aimedPlan(a, at, name, bar.At(m.seat.Battle.AimAt(me.Name, to)))
	case who.Altitude > 0: // Their cell alone is the ground beneath them.
		return m.aimedPlan(a, at, who.Name, m.inTheAir(a, who))
	}
	return m.aimedPlan(a, at, at.Cell.String(), bar.At(m.seat.Battle.Aim(at.Cell)))
}

// inTheAir aims at a flyer. An area attack goes to where they are now, and does not follow them if they dive away.
func (m *Aiming) inTheAir(a view.Action, flyer view.Character) bar.Aim {
	if a.Order.Verb != command.Attack {
		return bar.At(command.Name(flyer.Name))
	}
	return bar.At(m.seat.Battle.Aim(flyer.At), command.Key{Name: "altitude", Value: command.Number(flyer.Altitude)})
}

// throwTo writes where someone who is grabbed is to be thrown. A bare cell would be level with them.
func (m *Aiming) throwTo(thrown view.Character, at sight.Spot) stop {
	to := m.seat.Place(at)
	return stop{to, to.Altitude != thrown.Altitude && (at.Who != "" || m.seat.Building.Storeyed())}
}
