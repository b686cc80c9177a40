package mode

import (
	"cmp"

	"knockback/game/internal/bar"
	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/view"
)

// usualPlan attacks an enemy, selects anyone else, and moves to an empty cell.
func (m *Aiming) usualPlan(at sight.Spot) Plan {
	attack, armed := m.bar.Attack()
	move, mobile := m.bar.Mover()
	board, boardable := m.seat.Action(m.seat.Actor(), "board "+at.Who)
	at = m.pastOwnBody(at)
	switch {
	case armed && !m.seat.Looking() && (m.seat.Hostile(at.Who) || at.Who == m.seat.Actor() && m.mayBreakOut(attack)):
		plan, _ := m.aim(attack, at)
		return plan
	case boardable && board.Refusal == "" && !m.seat.Looking():
		return Trying(m.seat.Sight, "board "+at.Who, m.bar.Order(board, bar.Aim{}), at).by(board)
	case at.Who != "" && at.Who != m.seat.Selected():
		return m.selectPlan(at.Who)
	case m.seat.Looking() && m.seat.Actor() != "" && at.Who == "":
		return Plan{Label: "go back to " + m.seat.Actor(), instead: m.backToActor}
	case mobile && (at.Who == "" || len(m.waypoints) > 0 || m.bar.Adjusted(move) || m.onStairs(move, at)):
		return m.movePlan(move, at.Cell)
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

// onStairs reports whether the mover stands at the end of some stairs, and is pointed at.
func (m *Aiming) onStairs(move view.Action, at sight.Spot) bool {
	here := m.setOut()
	return m.seat.Surface(at.Cell) == here && len(m.flightsFrom(move, here)) > 0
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

// aim points an action at a spot, and reports whether it can be pointed at such a thing.
func (m *Aiming) aim(a view.Action, at sight.Spot) (Plan, bool) {
	switch {
	case a.Aim == view.AtPath:
		return m.movePlan(a, at.Cell), true
	case a.Aim == view.AtLine:
		return m.linePlan(a, at), true
	case a.Aim == view.AtCell:
		return m.placePlan(a, at), true
	case m.bar.Part(a) != bar.NoPart:
		return m.partPlan(a, m.bar.Part(a), at.Cell)
	case a.Aim == view.AtCharacter && m.clicks(a) > 1:
		return m.furtherPlan(a, at)
	case at.Who == m.seat.Selected() && m.mayBreakOut(a):
		order := m.bar.Order(a, bar.At(command.Name(at.Who)))
		return Trying(m.seat.Sight, "attack the entangle with "+a.Label, order, at).by(a), true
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

// mayBreakOut reports whether the selected character is entangled, and could turn that attack on what holds them.
func (m *Aiming) mayBreakOut(a view.Action) bool {
	return m.entangled() && a.Aim == view.AtCharacter && bar.IsAttack(a) && a.Walls
}

func (m *Aiming) entangled() bool {
	me := m.seat.Character(m.seat.Selected())
	return me.Is("entangled")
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
		attack = attack.With("via", listed(m.waypoints))
	}
	return attack
}

// linePlan takes two clicks. The first is kept as a waypoint.
func (m *Aiming) linePlan(a view.Action, at sight.Spot) Plan {
	if len(m.waypoints) == 0 {
		begin := func() { m.waypoints = []stop{{Place: m.seat.Surface(at.Cell)}} }
		return Plan{Label: "begin " + a.Label + " at " + at.Cell.String(), instead: begin}
	}
	from := m.seat.Battle.Aim(m.waypoints[0].Cell)
	if m.seat.Building.Storeyed() {
		from = m.seat.Battle.AimAt(m.seat.Selected(), m.waypoints[0].Place)
	}
	aim := bar.At(from, command.Key{Name: "to", Value: command.Cells(at.Cell)})
	return Trying(m.seat.Sight, "end "+a.Label+" at "+at.Cell.String(), m.bar.Order(a, aim), at).by(a)
}
