package movement

import (
	"fmt"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/touch"
)

// GaitFor says how the mover of a move command may move.
func GaitFor(f *fight.Fight, counter *table.Counter, cmd *syntax.Command, fresh bool) (table.Gait, error) {
	c := f.Of(counter)
	if fresh {
		phase.Begin(f, c)
	} else if err := refuse.First(f.CheckReady(c), pace.CheckMobile(f, c)); err != nil {
		return table.Gait{}, err
	}
	gait, err := Gait(f, c, pace.ModeFor(f, c, cmd), pace.For(c, cmd))
	if pace.CheckMobile(f, c) != nil {
		gait.Allowed = 0
	}
	return gait, err
}

// Gait says how far, and by what rules, a character may still move by a mode in this phase.
func Gait(f *fight.Fight, c *fight.Character, m *table.Mode, p pace.Pace) (table.Gait, error) {
	body := f.Mount(c)
	if err := checkMode(f, body, m, p); err != nil {
		return table.Gait{}, err
	}
	gait := table.Gait{Mode: m, Hardness: body.TunnelDef, ClimbCost: f.Movement.ClimbCost, Backs: m == sheet.Reverse}
	gait.Drives = body.Vehicle && m == table.Running
	gait.Tunnels = m == sheet.Tunneling && !body.Is(table.Desolid)
	gait.Rate, gait.Half = pace.Rate(f, c, m, p)
	gait.Combat, _ = pace.Rate(f, c, m, pace.Pace{Push: p.Push})
	if turns := f.TurnMode; sheet.Flies(m) || body.Vehicle && !gait.Backs || m == table.Running && f.Movement.GroundTurnMode {
		gait.Steering = path.Steering{
			Swing: turns.Sharpest, MostTurns: turns.MostTurns, Divisor: turns.Divisor, Least: turns.Least,
		}
	}
	switch {
	case m == sheet.Leaping:
		gait.Summit, gait.SafeDrop = body.Altitude+gait.Rate/2, gait.Rate/2
	case m == sheet.Swinging:
		gait.Summit, gait.SafeDrop = min(f.Board.Summit(body.At, gait.Rate), body.Altitude+2*form.LongestDistance), board.Unlimited
	case m == sheet.Gliding && !c.Phase.Sunk:
		gait.Sink = f.Movement.GlideSink
	}
	if p.Noncombat && f.Movement.NoncombatNeedsPeace {
		gait.Shuns = func(end board.Place) error { return checkPeace(f, c, end) }
	}
	used := c.Phase.Used
	if m.Name == c.Mode {
		gait.SoFar = c.Path
	} else {
		used += pace.PathHalves(f, c)
	}
	switch {
	case c.Phase.Halted:
		gait.NoTime = fmt.Sprintf("%s was stopped dead by the Move Through", c.Name)
	case used == 0:
		gait.Allowed = gait.Rate
	case used == 1:
		gait.Allowed, gait.NoTime = gait.Half, fmt.Sprintf("%s has time only for a half move", c.Name)
	default:
		gait.NoTime = fmt.Sprintf("%s has used both halves of the phase", c.Name)
	}
	return gait, nil
}

// checkPeace refuses noncombat movement to someone who is in the fight.
func checkPeace(f *fight.Fight, c *fight.Character, end board.Place) error {
	if c.Fought || c.FoughtBefore {
		return refuse.InCombat("No noncombat movement: "+
			"%s has attacked or been attacked since their previous phase began.", c.Name)
	}
	for _, other := range f.Present {
		if !c.Opposes(other.Counter) || other.Is(table.Unconscious) || f.Overlooks(c.Counter, other.Counter) {
			continue
		}
		for _, p := range []board.Place{c.Place(), end} {
			if touch.Beside(f.Table, f.Mount(c).FootprintAt(p), table.AimOn(other.Counter)) {
				return refuse.InCombat("No noncombat movement to or from %s, which is next to %s.", p.Cell, other.Name)
			}
		}
	}
	return nil
}

// checkMode refuses a way of moving, or a pace, that a character or a vehicle does not have just now.
func checkMode(f *fight.Fight, c *fight.Character, m *table.Mode, p pace.Pace) error {
	switch most := f.Movement.MostPush; {
	case m == sheet.Reverse && !c.Vehicle:
		return refuse.Cannot("Reverse is for vehicles, and %s is not driving one.", c.Name)
	case c.Metres(m) < 2, c.Vehicle && m.Jump != table.NoJump:
		return refuse.Cannot("%s has no %s.", c.Name, m.Name)
	case m == sheet.PushOff && !f.Weightless(c):
		return refuse.Cannot("Pushing off is for zero-g, without flight.")
	case m != sheet.PushOff && m != sheet.Teleport && f.Weightless(c):
		return refuse.Cannot("%s is in zero-g, and without flight can only push off in a straight line.", c.Name)
	case p.Noncombat && f.Movement.NoncombatMultiple == 1:
		return refuse.Cannot("A house rule of this scenario bans noncombat speed.")
	case p.Push > 0 && c.Vehicle:
		return refuse.Cannot("A vehicle cannot be pushed.")
	case p.Push > most:
		return refuse.Cannot("Movement can be pushed by %s at most, not %s.", f.Length(most), f.Length(p.Push))
	}
	return nil
}
