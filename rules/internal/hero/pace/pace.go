// Package pace says how fast a character moves, and by which mode.
package pace

import (
	"cmp"

	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// PathHalves is the time that the present path has taken.
func PathHalves(f *fight.Fight, c *fight.Character) int {
	if c.Path.Cost == 0 {
		return 0
	}
	if _, half := Rate(f, c, sheet.ModeNamed(c.Mode), Of(c)); c.Path.Cost <= half {
		return 1
	}
	return fight.HalvesInPhase
}

// A Pace is how hard a character is moving in this phase.
type Pace struct {
	Push      int
	Noncombat bool
}

// Of is the pace that a character has set in this phase.
func Of(c *fight.Character) Pace { return Pace{c.Phase.Push, c.Is(table.Noncombat)} }

// For adds what a move command declares; it then holds for the rest of the phase.
func For(c *fight.Character, cmd *syntax.Command) Pace {
	noncombat, _ := cmd.Key("noncombat")
	return Pace{max(c.Phase.Push, cmd.Number("push")), c.Is(table.Noncombat) || noncombat.Yes}
}

// Rate gives the full and the half move, in cells.
func Rate(f *fight.Fight, c *fight.Character, m *table.Mode, p Pace) (full, half int) {
	c = f.Mount(c)
	metres := c.Metres(m) + 2*p.Push
	if m == table.Flight {
		metres = max(0, metres-2*c.Resist)
	}
	full = metres / 2
	if p.Noncombat {
		full, metres = full*Multiple(f, c), metres*Multiple(f, c)
	}
	switch f.Movement.HalfMove {
	case "down":
		return full, full / 2
	case "up":
		return full, (full + 1) / 2
	}
	return full, min(full, (metres+1)/2/2)
}

// ModeFor is the mode that a command names, or else the usual one.
func ModeFor(f *fight.Fight, c *fight.Character, cmd *syntax.Command) *table.Mode {
	if by, named := cmd.Key("by"); named {
		if m := sheet.ModeNamed(by.Text); m != sheet.Leaping || !f.Weightless(f.Mount(c)) {
			return m
		}
		return sheet.PushOff
	}
	return UsualMode(f, c)
}

// UsualMode is how a character moves if no mode is named.
func UsualMode(f *fight.Fight, c *fight.Character) *table.Mode {
	c = f.Mount(c)
	m := f.UsualMode(c.Counter)
	if c.Vehicle && m == table.Running && c.Running == 0 && c.Flight > 0 {
		return table.Flight
	}
	if f.Weightless(c) {
		return sheet.PushOff
	}
	if m == table.Flight && c.Flight == 0 && c.Gliding > 0 {
		return sheet.Gliding
	}
	return m
}

// CheckFree refuses someone whose state keeps them where they are.
func CheckFree(c *fight.Character) error {
	switch {
	case c.Is(table.Entangled):
		return refuse.Cannot("%s is entangled, and must escape first.", c.Name)
	case c.Is(table.Grabbed):
		return refuse.Cannot("%s is grabbed, and must escape first.", c.Name)
	case c.Aboard():
		return refuse.Cannot("%s is inside a vehicle, and must leave it first.", c.Name)
	case c.Rides > 0:
		return refuse.Cannot("%s is being carried, and must get down first.", c.Name)
	case c.Is(table.Prone):
		return refuse.Cannot("%s is prone, and must stand up first.", c.Name)
	}
	return nil
}

// CheckMobile is CheckFree for a move, which for someone aboard a vehicle is driving it.
func CheckMobile(f *fight.Fight, c *fight.Character) error {
	vehicle := f.Mount(c)
	switch driver := f.Driver(vehicle.Counter); {
	case vehicle == c:
	case vehicle.Is(table.Wrecked):
		return refuse.Cannot("%s is wrecked, and cannot be driven.", vehicle.Name)
	case driver != c.Counter:
		return refuse.Cannot("%s is a passenger in %s, and must leave it to move.", c.Name, vehicle.Name)
	case c.Is(table.Entangled | table.Grabbed):
		return refuse.Cannot("%s is held, and must escape before driving.", c.Name)
	}
	return CheckFree(vehicle)
}

// Velocity is the v of a Move By or Move Through.
func Velocity(f *fight.Fight, c *fight.Character) int {
	if f.Movement.VelocityPerCell == 0 || c.RunUp() == 0 {
		return c.RunUp()
	}
	rate, _ := Rate(f, c, sheet.ModeNamed(c.Mode), Of(c))
	return min(rate, f.Movement.VelocityPerCell*c.RunUp())
}

// Multiple is that of a character's noncombat speed. At 1 they have none.
func Multiple(f *fight.Fight, c *fight.Character) int {
	if f.Movement.NoncombatMultiple == 1 {
		return 1
	}
	return cmp.Or(f.Mount(c).NoncombatMultiple, f.Movement.NoncombatMultiple)
}
