package mode

import (
	"knockback/game/internal/bar"
	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// partPlan attacks the floor that shows at a cell, or the one over the storey in view, if there is one.
func (t *targeting) partPlan(a view.Action, part bar.Part, cell grid.Cell) (Plan, bool) {
	index, found := t.seat.Building.Floor(t.seat.Surface(cell))
	side := " underfoot at "
	if part == bar.Ceiling {
		index, found = t.seat.Building.Ceiling(grid.Place{Cell: cell, Altitude: t.seat.Storey()})
		side = " overhead at "
	}
	if !found {
		return Plan{}, false
	}
	floor := t.seat.Table.Map.Sections[index]
	aim := bar.At(command.Floor(grid.Place{Cell: cell, Altitude: floor.Base}))
	at := sight.Spot{OnMap: true, Cell: cell, OnWall: true, Section: index}
	return t.aimedPlan(a, at, floor.Wall+side+cell.String(), aim), true
}

// placePlan aims an area, a throw or a step at the place under the pointer.
func (t *targeting) placePlan(a view.Action, at sight.Spot) Plan {
	who, me := t.seat.Character(at.Who), t.seat.Character(t.seat.Selected())
	to := t.seat.Place(at)
	to.Altitude += t.bar.Height(a)
	name := t.seat.Where(to)
	switch {
	case !bar.IsAttack(a):
	case t.seat.Building.Storeyed() || a.Order.Verb == command.Throw && at.Who != "" && who.Altitude != me.Altitude:
		if at.Who != "" && to.Altitude == who.Altitude {
			name = who.Name
		}
		return t.aimedPlan(a, at, name, bar.At(t.seat.Battle.AimAt(me.Name, to)))
	case who.Altitude > 0: // Their cell alone is the ground beneath them.
		return t.aimedPlan(a, at, who.Name, t.inTheAir(a, who))
	}
	return t.aimedPlan(a, at, at.Cell.String(), bar.At(t.seat.Battle.Aim(at.Cell)))
}

// inTheAir aims at a flyer. An area attack goes to where they are now, and does not follow them if they dive away.
func (t *targeting) inTheAir(a view.Action, flyer view.Character) bar.Aim {
	if a.Order.Verb != command.Attack {
		return bar.At(command.Name(flyer.Name))
	}
	return bar.At(t.seat.Battle.Aim(flyer.At), command.Key{Name: "altitude", Value: command.Number(flyer.Altitude)})
}

// throwTo writes where someone who is grabbed is to be thrown. A bare cell would be level with them.
func (t *targeting) throwTo(thrown view.Character, at sight.Spot) stop {
	to := t.seat.Place(at)
	return stop{to, to.Altitude != thrown.Altitude && (at.Who != "" || t.seat.Building.Storeyed())}
}
