package mode

import (
	"math"
	"slices"

	"knockback/game/internal/bar"
	"knockback/game/internal/seat"
	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/view"
)

// A targeting points the selected character's actions at counters, walls and places.
type targeting struct {
	seat  *seat.Seat
	bar   *bar.Bar
	route *route
	// picked are the first targets of an attack that takes several clicks.
	picked []string
}

// aim points an action at a spot, and reports whether it can be pointed at such a thing.
func (t *targeting) aim(a view.Action, at sight.Spot) (Plan, bool) {
	switch {
	case a.Aim == view.AtPath:
		return t.route.movePlan(a, at.Cell), true
	case a.Aim == view.AtLine:
		return t.linePlan(a, at), true
	case a.Aim == view.AtCell:
		return t.placePlan(a, at), true
	case t.bar.Part(a) != bar.NoPart:
		return t.partPlan(a, t.bar.Part(a), at.Cell)
	case a.Aim == view.AtCharacter && t.clicks(a) > 1:
		return t.furtherPlan(a, at)
	case at.Who == t.seat.Selected() && t.mayBreakOut(a):
		order := t.bar.Order(a, bar.At(command.Name(at.Who)))
		return Trying(t.seat.Sight, "attack the entangle with "+a.Label, order, at).by(a), true
	case a.Aim == view.AtCharacter && t.mayTarget(a, at.Who):
		return t.aimedPlan(a, at, at.Who, bar.At(command.Name(at.Who))), true
	case a.Aim == view.AtDoor:
		return t.doorPlan(a, at)
	case a.Walls:
		return t.wallPlan(a, at)
	}
	return Plan{}, false
}

// engrossed reports whether the aimed attack takes every click: it has its first targets, or is set to strike
// floors or ceilings.
func (t *targeting) engrossed() bool {
	aimed, _ := t.bar.Aimed()
	return len(t.pickedFor(aimed)) > 0 || t.bar.Part(aimed) != bar.NoPart
}

func (t *targeting) mayTarget(a view.Action, name string) bool {
	return name != "" && (a.Friendly || name != t.seat.Selected())
}

// mayBreakOut reports whether the selected character is entangled, and could turn that attack on what holds them.
func (t *targeting) mayBreakOut(a view.Action) bool {
	return t.entangled() && a.Aim == view.AtCharacter && bar.IsAttack(a) && a.Walls
}

func (t *targeting) entangled() bool {
	me := t.seat.Character(t.seat.Selected())
	return me.Is("entangled")
}

// doorPlan takes the door that is pointed at, or else one on an edge of the cell, since a counter may cover it.
func (t *targeting) doorPlan(a view.Action, at sight.Spot) (plan Plan, found bool) {
	if section, standing := t.seat.Wall(at); standing && section.Kind == "door" {
		return t.wallPlan(a, at)
	}
	const edge = 0.75
	centre := t.seat.Table.Map.Grid.Centre(at.Cell)
	for i, s := range t.seat.Table.Map.Sections {
		if s.Kind != "door" || s.Block || !t.seat.Building.OnStorey(s, t.seat.Storey()) ||
			math.Hypot((s.From.X+s.To.X)/2-centre.X, (s.From.Y+s.To.Y)/2-centre.Y) > edge {
			continue
		}
		if other, standing := t.wallPlan(a, t.seat.OnSection(i)); standing && (!found || plan.Preview.Refusal != "") {
			plan, found = other, true
		}
	}
	if !found {
		return t.wallPlan(a, at)
	}
	return plan, true
}

func (t *targeting) wallPlan(a view.Action, at sight.Spot) (Plan, bool) {
	section, standing := t.seat.Wall(at)
	if !standing {
		return Plan{}, false
	}
	step := t.seat.Battle.StepAcross(t.seat.Selected(), at.Section)
	if step == "" {
		return Plan{}, false
	}
	target := command.Wall(step)
	if a.Aim == view.AtDoor {
		target = command.Word(step)
	}
	at.Who = ""
	return t.aimedPlan(a, at, section.Wall, bar.At(target)), true
}

func (t *targeting) aimedPlan(a view.Action, at sight.Spot, name string, aim bar.Aim) Plan {
	order := t.bar.Order(a, aim)
	if a.RunUp && t.bar.Targets(a) == 1 { // A Multiple Attack leaves no time to walk up.
		order = t.route.withRunUp(order)
	}
	plan := Trying(t.seat.Sight, deed(a, name), order, at).by(a)
	plan.attack, plan.area = bar.IsAttack(a), a.Aim == view.AtCell
	return plan
}

// linePlan takes two clicks. The first is kept as a waypoint.
func (t *targeting) linePlan(a view.Action, at sight.Spot) Plan {
	if len(t.route.waypoints) == 0 {
		begin := func() { t.route.waypoints = []stop{{Place: t.seat.Surface(at.Cell)}} }
		return Plan{Label: "begin " + a.Label + " at " + at.Cell.String(), instead: begin}
	}
	from := t.seat.Battle.Aim(t.route.waypoints[0].Cell)
	if t.seat.Building.Storeyed() {
		from = t.seat.Battle.AimAt(t.seat.Selected(), t.route.waypoints[0].Place)
	}
	aim := bar.At(from, command.Key{Name: "to", Value: command.Cells(at.Cell)})
	return Trying(t.seat.Sight, "end "+a.Label+" at "+at.Cell.String(), t.bar.Order(a, aim), at).by(a)
}

// targets lists what is worth aiming at, nearest first.
func (t *targeting) targets() []sight.Spot {
	table, me := t.seat.Table, t.seat.Character(t.seat.Selected())
	aimed, aiming := t.bar.Aimed()
	var targets []sight.Spot
	for _, c := range table.Characters {
		suits := t.seat.Against(me, c) || aiming && (!bar.IsAttack(aimed) || c.Side != me.Side)
		if aimed.Friendly || suits && c.Name != me.Name && c.Name != me.Aboard && aimed.Aim != view.AtDoor {
			targets = append(targets, sight.On(c))
		}
	}
	distance := func(at sight.Spot) int { return table.Map.Grid.Distance(me.At, at.Cell) }
	slices.SortStableFunc(targets, func(a, b sight.Spot) int { return distance(a) - distance(b) })
	for i, section := range table.Map.Sections {
		if !t.seat.Building.OnStorey(section, t.seat.Storey()) {
			continue
		}
		at := t.seat.OnSection(i)
		door := aimed.Aim == view.AtDoor && section.Kind != "wall"
		if sight.Standing(section) && (door || aimed.Walls && distance(at) <= 1) {
			targets = append(targets, at)
		}
	}
	return targets
}
