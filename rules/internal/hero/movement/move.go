// Package movement moves characters, at the price of time and END.
package movement

import (
	"knockback/rules/event"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/move"
)

// MakeLeg plans one leg, pays for it and makes it.
func MakeLeg(f *fight.Fight, c *fight.Character, gait table.Gait, p pace.Pace, order move.Order) error {
	return makeLeg(f, c, gait, p, order, new(int))
}

// makeLeg adds the END that a preview of the leg shows to that of the command's earlier legs.
func makeLeg(f *fight.Fight, c *fight.Character, gait table.Gait, p pace.Pace, order move.Order, shown *int) error {
	body := f.Mount(c)
	leg, err := move.Plan(f.Table, body.Counter, gait, order)
	// The phase as it will be once the mover has taken a step by this mode.
	moving := c.Phase
	if c.Mode != gait.Name && err == nil {
		moving.Used += pace.PathHalves(f, c)
		moving.SecondMode, moving.PathEND, moving.RunUpLost = c.Path.Cost > 0, 0, 0
	}
	moving.Push = p.Push
	pushing := (p.Push - c.Phase.Push) * f.Movement.PushEND
	cost := func(leg *move.Leg) event.Terms {
		return event.Terms{}.
			Plus(max(0, pathEND(f, c, gait.Mode, leg.Path.Cost)-moving.PathEND), "for "+gait.Spoken().Name).
			Plus(pushing, "for pushing")
	}
	f.Foresee(func(sight *table.Foresight) {
		*shown += cost(leg).Total()
		previewLeg(f, sight, c, leg, moving.MoveAction(leg), cost(leg).Total(), *shown)
	})
	if err != nil {
		return err
	}

	f.Acts(c)
	var last *move.Leg
	afterTrigger := func() (table.Gait, error) { return goOn(f, c, gait.Mode) }
	for part := range move.Stretches(f.Table, body.Counter, leg, afterTrigger) {
		if last == nil {
			setOff(c, moving, p)
		}
		last = part
		travel(f, c, part)
		if part.Paused {
			cross(f, body, part)
		}
	}
	if last == nil {
		return nil
	}
	c.Phase.PathEND = max(moving.PathEND, pathEND(f, c, gait.Mode, last.Path.Cost))
	c.Phase.Sunk = c.Phase.Sunk || last.Gait.Sink > 0
	wound.Spend(f, c, cost(last), "Moving costs END by the length of the whole phase's path, and at least 1.")
	cross(f, body, last)
	// Whatever a trigger did to the mover has brought its own fall.
	if !last.Paused {
		wound.Arrive(f, body, leg.From, last.Overshoot())
	}
	return nil
}

func setOff(c *fight.Character, moving fight.Phase, p pace.Pace) {
	c.Phase = moving
	if p.Noncombat {
		c.Become(table.Noncombat)
	}
}

func travel(f *fight.Fight, c *fight.Character, leg *move.Leg) {
	c.Drift, c.SetOn = fight.Drift{}, fight.SetOn{}
	if leg.Gait.Mode == sheet.PushOff {
		c.Drift = fight.Drift{From: leg.Path.Start, To: leg.To.Cell, Cells: leg.Path.Cost}
	}
	body := f.Mount(c)
	move.Travel(f.Table, body.Counter, leg, c.Phase.MoveAction(leg))
	c.Mode, c.Path, c.Facing = body.Mode, body.Path, body.Facing
	// Someone who can fly hangs in the air after teleporting up there.
	if m := leg.Gait.Mode; sheet.Flies(m) || m == sheet.Teleport && f.Aloft(c.Counter) && c.Flight > 0 {
		body.Become(table.Flying)
	} else {
		body.Cease(table.Flying)
	}
}

// cross meets the terrain along a leg.
func cross(f *fight.Fight, c *fight.Character, leg *move.Leg) {
	for body := range leg.Crossed(c.Counter) {
		wound.SufferTerrain(f, c, body)
	}
}

// goOn says how someone whose move a trigger has interrupted may finish it.
func goOn(f *fight.Fight, c *fight.Character, m *table.Mode) (table.Gait, error) {
	if c.Is(table.Stunned | table.Unconscious) {
		return table.Gait{}, refuse.Cannot("%s has been felled.", c.Name)
	}
	gait, err := Gait(f, c, m, pace.Of(c))
	return gait, refuse.First(f.CheckReady(c), pace.CheckMobile(f, c), err)
}

// pathEND is the cost of a whole path. Cells beyond the plain rate add nothing.
func pathEND(f *fight.Fight, c *fight.Character, m *table.Mode, cells int) int {
	if m == sheet.Gliding || cells == 0 || !c.Tires(m.Name) || c.Aboard() {
		return 0
	}
	plain, _ := pace.Rate(f, c, m, pace.Pace{})
	return max(1, edition.RoundDown(min(cells, plain), f.Movement.CellsPerEND))
}

// Land ends a flight. It takes no time.
func Land(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := f.CheckReady(c); err != nil {
		return err
	}
	if vehicle := f.Driven(c.Counter); vehicle != nil {
		c = f.Of(vehicle)
	}
	if err := move.Land(f.Table, c.Counter); err != nil {
		return err
	}
	wound.Fall(f, c, true)
	return nil
}

// Command makes one leg of a phase's move.
func Command(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	var shown int
	err := move.Legs(f.Table, c.Counter, cmd,
		func() (table.Gait, error) { return GaitFor(f, c.Counter, cmd, false) },
		func(gait table.Gait, order move.Order) error {
			return makeLeg(f, c, gait, pace.For(c, cmd), order, &shown)
		})
	f.Foresee(func(p *table.Foresight) {
		if p.Route != nil {
			p.Entitle(p.Route.Summary, "")
		}
	})
	return err
}
