package mode

import (
	"knockback/game/internal/bar"
	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// usualPlan attacks an enemy, selects anyone else, and moves to an empty cell.
func (m *Aiming) usualPlan(at sight.Spot) Plan {
	attack, armed := m.bar.Attack()
	move, mobile := m.bar.Mover()
	switch {
	case armed && !m.seat.Looking() && m.seat.Hostile(at.Who):
		plan, _ := m.aim(attack, at)
		return plan
	case at.Who != "" && at.Who != m.seat.Selected():
		return m.selectPlan(at.Who)
	case m.seat.Looking() && m.seat.Actor() != "" && at.Who == "":
		return Plan{Label: "go back to " + m.seat.Actor(), instead: m.backToActor}
	case mobile && (at.Who == "" || len(m.waypoints) > 0 || m.bar.Adjusted(move)):
		return m.movePlan(move, at.Cell)
	}
	return Plan{}
}

func (m *Aiming) selectPlan(name string) Plan {
	label := "look at " + name
	if m.seat.Ready(name) {
		label = "act as " + name
	}
	return Plan{Label: label, instead: func() { m.selectOne(name) }}
}

// aim points an action at a spot, and reports whether it can be pointed at such a thing.
func (m *Aiming) aim(a view.Action, at sight.Spot) (Plan, bool) {
	who := m.seat.Character(at.Who)
	switch {
	case a.Aim == view.AtPath:
		return m.movePlan(a, at.Cell), true
	case a.Aim == view.AtLine:
		return m.linePlan(a, at), true
	case a.Aim == view.AtCell && bar.IsAttack(a) && who.Altitude > 0: // Their cell alone is the ground beneath them.
		return m.aimedPlan(a, at, who.Name, m.inTheAir(a, who)), true
	case a.Aim == view.AtCell:
		return m.aimedPlan(a, at, at.Cell.String(), bar.At(m.seat.Battle.Aim(at.Cell))), true
	case a.Aim == view.AtCharacter && m.clicks(a) > 1:
		return m.furtherPlan(a, at)
	case a.Aim == view.AtCharacter && m.mayTarget(a, at.Who):
		return m.aimedPlan(a, at, at.Who, bar.At(command.Name(at.Who))), true
	case a.Aim == view.AtDoor || a.Walls:
		return m.wallPlan(a, at)
	}
	return Plan{}, false
}

func (m *Aiming) mayTarget(a view.Action, name string) bool {
	return name != "" && (a.Friendly || name != m.seat.Selected())
}

// inTheAir aims at a flyer. An area attack goes to where they are now, and does not follow them if they dive away.
func (m *Aiming) inTheAir(a view.Action, flyer view.Character) bar.Aim {
	if a.Order.Verb != command.Attack {
		return bar.At(command.Name(flyer.Name))
	}
	return bar.At(m.seat.Battle.Aim(flyer.At), command.Key{Name: "altitude", Value: command.Number(flyer.Altitude)})
}

func (m *Aiming) wallPlan(a view.Action, at sight.Spot) (Plan, bool) {
	section, standing := m.seat.Wall(at)
	if !standing {
		return Plan{}, false
	}
	step := m.seat.Battle.StepAcross(m.seat.Selected(), at.Section)
	if step == "" {
		return Plan{}, false
	}
	target := command.Wall(step)
	if a.Aim == view.AtDoor {
		target = command.Word(step)
	}
	at.Who = ""
	return m.aimedPlan(a, at, section.Wall, bar.At(target)), true
}

func (m *Aiming) aimedPlan(a view.Action, at sight.Spot, name string, aim bar.Aim) Plan {
	order := m.bar.Order(a, aim)
	if a.RunUp && m.bar.Targets(a) == 1 { // A Multiple Attack leaves no time to walk up.
		order = m.withRunUp(order)
	}
	plan := Trying(m.seat.Sight, deed(a, name), order, at).by(a)
	plan.attack, plan.area = bar.IsAttack(a), a.Aim == view.AtCell
	return plan
}

// withRunUp lets an attack find its own way to the target, by the move that is ready.
func (m *Aiming) withRunUp(attack command.Command) command.Command {
	move, mobile := m.bar.Move()
	if !mobile || move.Refusal != "" {
		return attack
	}
	attack = attack.With("runup", command.Word(command.Auto)).WithKeys(move.Order.Keys...)
	if len(m.waypoints) > 0 {
		attack = attack.With("via", command.Cells(m.waypoints...))
	}
	return attack
}

func (m *Aiming) movePlan(move view.Action, to grid.Cell) Plan {
	label := "move " + m.seat.Selected() + " to " + to.String()
	order := m.bar.Order(move, along(m.through(to)))
	return Trying(m.seat.Sight, label, order, sight.Spot{OnMap: true, Cell: to}).by(move)
}

// linePlan takes two clicks. The first is kept as a waypoint.
func (m *Aiming) linePlan(a view.Action, at sight.Spot) Plan {
	if len(m.waypoints) == 0 {
		begin := func() { m.waypoints = []grid.Cell{at.Cell} }
		return Plan{Label: "begin " + a.Label + " at " + at.Cell.String(), instead: begin}
	}
	aim := bar.At(m.seat.Battle.Aim(m.waypoints[0]), command.Key{Name: "to", Value: command.Cells(at.Cell)})
	return Trying(m.seat.Sight, "end "+a.Label+" at "+at.Cell.String(), m.bar.Order(a, aim), at).by(a)
}
