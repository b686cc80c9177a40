package hero

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/move"
)

func (f *Fight) move(cmd *syntax.Command) error {
	c := f.who(cmd)
	gait, err := f.Gait(c.Counter, cmd, false)
	if err != nil {
		return err
	}
	err = f.moveLeg(c, gait, c.paceFor(cmd), move.OrderOf(c.Counter, cmd))
	f.Foresee(func(p *table.Foresight) {
		if p.Route != nil {
			p.Entitle(p.Route.Summary, "")
		}
	})
	return err
}

// moveLeg plans one leg, pays for it and makes it.
func (f *Fight) moveLeg(c *Character, gait table.Gait, p pace, order move.Order) error {
	leg, err := move.Plan(f.Table, c.Counter, gait, order)
	// The phase as it will be once the mover has taken a step by this mode.
	moving := c.Phase
	if c.Mode != gait.Name && err == nil {
		moving.Used += f.pathHalves(c)
		moving.SecondMode, moving.PathEND = c.Path.Cost > 0, 0
	}
	moving.Push = p.push
	pushing := (p.push - c.Phase.Push) * f.Movement.PushEND
	cost := func(leg *move.Leg) event.Terms {
		return event.Terms{}.
			Plus(max(0, f.pathEND(c, gait.Mode, leg.Path.Cost)-moving.PathEND), "for "+gait.Name).
			Plus(pushing, "for pushing")
	}
	f.Foresee(func(sight *table.Foresight) { f.previewLeg(sight, c, leg, moving.moveAction(leg), cost(leg).Total()) })
	if err != nil {
		return err
	}

	f.acts(c)
	var last *move.Leg
	for part := range move.Stretches(f.Table, c.Counter, leg, func() (table.Gait, error) { return f.goOn(c, gait.Mode) }) {
		if last == nil {
			c.setOff(moving, p)
		}
		last = part
		f.travel(c, part)
		if part.Paused {
			f.cross(c, part)
		}
	}
	if last == nil {
		return nil
	}
	c.Phase.PathEND = max(moving.PathEND, f.pathEND(c, gait.Mode, last.Path.Cost))
	c.Phase.Sunk = c.Phase.Sunk || last.Gait.Sink > 0
	f.spend(c, cost(last), "Moving costs END by the length of the whole phase's path, and at least 1.")
	f.cross(c, last)
	// Whatever a trigger did to the mover has brought its own fall.
	if !last.Paused {
		f.arrive(c, leg.From)
	}
	return nil
}

func (c *Character) setOff(moving Phase, p pace) {
	c.Phase = moving
	if p.noncombat {
		c.Become(table.Noncombat)
	}
}

// moveAction says whether a leg makes the phase's movement a "half" or a "full" move.
func (p *Phase) moveAction(leg *move.Leg) string {
	if leg.Full() || p.SecondMode {
		return "full"
	}
	return "half"
}

func (f *Fight) travel(c *Character, leg *move.Leg) {
	c.Drift = Drift{}
	if leg.Gait.Mode == pushOff {
		c.Drift = Drift{From: leg.Path.Start, To: leg.To.Cell, Cells: leg.Path.Cost}
	}
	move.Travel(f.Table, c.Counter, leg, c.Phase.moveAction(leg))
	// Someone who can fly hangs in the air after teleporting up there.
	if m := leg.Gait.Mode; flies(m) || m == teleport && f.Board.Aloft(c.Place()) && c.Flight > 0 {
		c.Become(table.Flying)
	} else {
		c.Cease(table.Flying)
	}
}

// cross meets the terrain along a leg.
func (f *Fight) cross(c *Character, leg *move.Leg) {
	if leg.Gait.Jump != table.NoJump {
		return
	}
	for _, cell := range leg.Cells[1:] {
		f.sufferTerrain(c, board.Place{Cell: cell, Altitude: leg.Altitude})
	}
}

// goOn says how someone whose move a trigger has interrupted may finish it.
func (f *Fight) goOn(c *Character, m *table.Mode) (table.Gait, error) {
	if c.Is(table.Stunned | table.Unconscious) {
		return table.Gait{}, refuse.Cannot("%s has been felled.", c.Name)
	}
	gait, err := f.gait(c, m, c.pace())
	return gait, refuse.First(f.checkReady(c), f.checkFree(c), err)
}

// pathEND is the cost of a whole path. Cells beyond the plain rate add nothing.
func (f *Fight) pathEND(c *Character, m *table.Mode, cells int) int {
	if m == gliding || cells == 0 {
		return 0
	}
	plain, _ := f.rate(c, m, pace{})
	return max(1, roundDown(min(cells, plain), f.Movement.CellsPerEND))
}

func (f *Fight) previewLeg(p *table.Foresight, c *Character, leg *move.Leg, action string, end int) {
	if p.Route == nil {
		return
	}
	p.Route.Full = action == "full"
	p.Route.Summary = fmt.Sprintf("%s %s · %s move · %d END", f.Length(leg.Path.Cost), leg.Gait.Name, action, end)
	p.Note(table.NoSheet, move.TurnNotes(f.Table, leg)...)
	if leg.To.Altitude != leg.From.Altitude {
		p.Note(table.NoSheet, "Ends at altitude "+f.Length(leg.To.Altitude))
	}
	if leg.Gait.Mode == pushOff {
		p.Note(table.NoSheet, "Then drifts as far again each phase, until something is in the way")
	}
	f.previewBurn(p, c, end)
	for _, cell := range leg.Cells[1:] {
		if f.Board.Harmful(f.Board.Grid.Index(cell), leg.Altitude) && !c.Phase.Burnt {
			p.Note(table.NoSheet, "Is hurt by the terrain at "+cell.String())
			break
		}
	}
	if drop := f.Drop(leg.To, true); drop > 0 && !flies(leg.Gait.Mode) && leg.Gait.Mode != teleport {
		p.Note(table.NoSheet, "Ends in a fall of "+f.Length(drop))
	}
}

func (f *Fight) land(cmd *syntax.Command) error {
	c := f.who(cmd)
	if err := f.checkReady(c); err != nil {
		return err
	}
	if err := f.Land(c.Counter); err != nil {
		return err
	}
	f.fall(c, true)
	return nil
}

func (f *Fight) resist(cmd *syntax.Command) error {
	c, cells := f.who(cmd), cmd.Args[1].Number
	if err := f.checkReady(c); err != nil {
		return err
	}
	if c.Flight == 0 || cells > c.Flight/2 {
		return refuse.Cannot("%s has %s of flight, and cannot resist with %s.", c.Name, f.Length(c.Flight/2), f.Length(cells))
	}
	was := c.Resist
	c.announceResist(cells)
	if err := f.Unless(f.checkFlightLeft(c)); err != nil {
		return err
	}
	price := func(cells int) int { return min(cells, max(1, roundDown(cells, f.Movement.CellsPerEND))) }
	f.Announce(c, "Resisting", "%s braces against knockback with %s of flight.", c, f.Length(cells)).Private()
	f.spend(c, event.Terms{}.Add(max(0, price(cells)-price(was)), "for resisting"), "Flight spent on resisting costs END as a move of that length does.")
	return nil
}

func (c *Character) announceResist(cells int) {
	c.Cease(table.Resisting)
	if c.Resist = cells; cells > 0 {
		c.Become(table.Resisting)
	}
}

// checkFlightLeft refuses to resist with flight that has already been flown.
func (f *Fight) checkFlightLeft(c *Character) error {
	rate, _ := f.rate(c, table.Flight, c.pace())
	switch {
	case c.Mode == table.Flight.Name && c.Path.Cost > rate:
		return refuse.TooFar("%s has already flown %s, and resisting with %s would leave %s.",
			c.Name, f.Length(c.Path.Cost), f.Length(c.Resist), f.Length(rate))
	case c.Phase.Used+f.pathHalves(c) > halvesInPhase:
		return refuse.NoTime("Resisting with %s would make %s's flight a full move, and half the phase is already used.",
			f.Length(c.Resist), c.Name)
	}
	return nil
}
