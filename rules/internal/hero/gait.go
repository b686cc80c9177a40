package hero

import (
	"fmt"

	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

var (
	gliding   = &table.Mode{Name: "gliding", Verb: "glide", Does: "glides", Footing: path.Airborne, Dives: true}
	leaping   = &table.Mode{Name: "leaping", Verb: "leap", Does: "leaps", Footing: path.Airborne, Jump: table.Leaps}
	teleport  = &table.Mode{Name: "teleport", Verb: "teleport", Does: "teleports", Footing: path.Airborne, Jump: table.Teleports, Climbs: true, Dives: true}
	pushOff   = &table.Mode{Name: "push-off", Verb: "push off", Does: "pushes off", Footing: path.Airborne, Jump: table.Leaps}
	tunneling = &table.Mode{Name: "tunneling", Verb: "tunnel", Does: "tunnels"}

	modes = []*table.Mode{table.Flight, table.Running, table.Swimming, gliding, leaping, teleport, tunneling, pushOff}
)

func modeNamed(name string) *table.Mode { return table.ModeNamed(modes, name) }

// metres is the plain rate of a mode.
func (s *Sheet) metres(m *table.Mode) int {
	switch m {
	case table.Running:
		return s.Running
	case table.Swimming:
		return s.Swimming
	case table.Flight:
		return s.Flight
	case gliding:
		return s.Gliding
	case leaping, pushOff:
		return s.Leaping
	case teleport:
		return s.Teleport
	}
	return s.Tunneling
}

func flies(m *table.Mode) bool { return m == table.Flight || m == gliding }

// A pace is how hard a character is moving in this phase.
type pace struct {
	push      int
	noncombat bool
}

func (c *Character) pace() pace { return pace{c.Phase.Push, c.Is(table.Noncombat)} }

// paceFor adds what a move command declares; it then holds for the rest of the phase.
func (c *Character) paceFor(move *syntax.Command) pace {
	noncombat, _ := move.Key("noncombat")
	return pace{max(c.Phase.Push, move.Number("push")), c.Is(table.Noncombat) || noncombat.Yes}
}

// rate gives the full and the half move, in cells.
func (f *Fight) rate(c *Character, m *table.Mode, p pace) (full, half int) {
	metres := c.metres(m) + 2*p.push
	if m == table.Flight {
		metres = max(0, metres-2*c.Resist)
	}
	full = metres / 2
	if p.noncombat {
		full, metres = full*f.Movement.NoncombatMultiple, metres*f.Movement.NoncombatMultiple
	}
	switch f.Movement.HalfMove {
	case "down":
		return full, full / 2
	case "up":
		return full, (full + 1) / 2
	}
	return full, min(full, (metres+1)/2/2)
}

// modeFor is the mode that a command names, or else the usual one.
func (f *Fight) modeFor(c *Character, cmd *syntax.Command) *table.Mode {
	if by, named := cmd.Key("by"); named {
		if m := modeNamed(by.Text); m != leaping || !f.weightless(c) {
			return m
		}
		return pushOff
	}
	return f.usualMode(c)
}

// weightless reports whether a character is in zero-g, with no flight to get about by.
func (f *Fight) weightless(c *Character) bool {
	return c.Flight == 0 && f.Board.Terrain(c.Place())&board.ZeroG != 0
}

func (f *Fight) usualMode(c *Character) *table.Mode {
	m := f.UsualMode(c.Counter)
	if f.weightless(c) {
		return pushOff
	}
	if m == table.Flight && c.Flight == 0 && c.Gliding > 0 {
		return gliding
	}
	return m
}

// checkFree refuses someone whose state keeps them where they are.
func (f *Fight) checkFree(c *Character) error {
	switch {
	case c.Is(table.Entangled):
		return refuse.Cannot("%s is entangled, and must escape first.", c.Name)
	case c.Is(table.Grabbed):
		return refuse.Cannot("%s is grabbed, and must escape first.", c.Name)
	case c.Rides > 0:
		return refuse.Cannot("%s is being carried, and must get down first.", c.Name)
	case c.Is(table.Prone):
		return refuse.Cannot("%s is prone, and must stand up first.", c.Name)
	}
	return nil
}

// Gait says how the mover of a move command may move.
func (f *Fight) Gait(counter *table.Counter, move *syntax.Command, fresh bool) (table.Gait, error) {
	c := f.of(counter)
	if fresh {
		f.beginPhase(c)
	} else if err := refuse.First(f.checkReady(c), f.checkFree(c)); err != nil {
		return table.Gait{}, err
	}
	gait, err := f.gait(c, f.modeFor(c, move), c.paceFor(move))
	if f.checkFree(c) != nil {
		gait.Allowed = 0
	}
	return gait, err
}

func (f *Fight) gait(c *Character, m *table.Mode, p pace) (table.Gait, error) {
	switch most := f.Movement.MostPush; {
	case c.metres(m) < 2:
		return table.Gait{}, refuse.Cannot("%s has no %s.", c.Name, m.Name)
	case m == pushOff && !f.weightless(c):
		return table.Gait{}, refuse.Cannot("Pushing off is for zero-g, without flight.")
	case m != pushOff && m != teleport && f.weightless(c):
		return table.Gait{}, refuse.Cannot("%s is in zero-g, and without flight can only push off in a straight line.", c.Name)
	case p.noncombat && f.Movement.NoncombatMultiple == 1:
		return table.Gait{}, refuse.Cannot("A house rule of this scenario bans noncombat speed.")
	case p.push > most:
		return table.Gait{}, refuse.Cannot("Movement can be pushed by %s at most, not %s.", f.Length(most), f.Length(p.push))
	}
	gait := table.Gait{Mode: m, Tunnels: m == tunneling, Hardness: c.TunnelDef, ClimbCost: f.Movement.ClimbCost}
	gait.Rate, gait.Half = f.rate(c, m, p)
	gait.Combat, _ = f.rate(c, m, pace{push: p.push})
	if turns := f.TurnMode; flies(m) {
		gait.Steering = path.Steering{Swing: turns.Sharpest, MostTurns: turns.MostTurns, Divisor: turns.Divisor, Least: turns.Least}
	}
	if m == leaping {
		gait.Clears = gait.Rate / 2
	}
	if m == gliding && !c.Phase.Sunk {
		gait.Sink = f.Movement.GlideSink
	}
	if p.noncombat && f.Movement.NoncombatNeedsPeace {
		gait.Shuns = func(end board.Place) error { return f.checkPeace(c, end) }
	}
	used := c.Phase.Used
	if m.Name == c.Mode {
		gait.SoFar = c.Path
	} else {
		used += f.pathHalves(c)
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
func (f *Fight) checkPeace(c *Character, end board.Place) error {
	if c.Fought || c.FoughtBefore {
		return refuse.InCombat("No noncombat movement: %s has attacked or been attacked since their previous phase began.", c.Name)
	}
	for _, other := range f.Present {
		if !c.Opposes(other.Counter) || other.Is(table.Unconscious) || f.Overlooks(c.Counter, other.Counter) {
			continue
		}
		for _, p := range []board.Place{c.Place(), end} {
			if f.Board.Adjacent(p, other.Place()) {
				return refuse.InCombat("No noncombat movement to or from %s, which is next to %s.", p.Cell, other.Name)
			}
		}
	}
	return nil
}

// velocity is the v of a Move By or Move Through.
func (f *Fight) velocity(c *Character) int {
	if f.Movement.VelocityPerCell == 0 || c.Path.Cost == 0 {
		return c.Path.Cost
	}
	rate, _ := f.rate(c, modeNamed(c.Mode), c.pace())
	return min(rate, f.Movement.VelocityPerCell*c.Path.Cost)
}
