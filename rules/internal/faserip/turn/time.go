package turn

import (
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
)

// HalfSpeed is in cells: all that someone has who does anything but move or charge.
func HalfSpeed(f *fight.Fight, c *fight.Character, m *table.Mode) int {
	return (c.Speed(m)*f.Scene.Area + 1) / 2
}

// CheckHalfSpeed refuses anything but moving or charging to someone who has gone too far.
func CheckHalfSpeed(f *fight.Fight, c *fight.Character, what string) error {
	if m := table.ModeNamed(sheet.Modes, c.Mode); m != nil && c.Path.Cost > HalfSpeed(f, c, m) {
		return refuse.NoTime("%s allows half the speed, %s, and %s has moved %s. Only a charge is left.",
			what, f.Length(HalfSpeed(f, c, m)), c.Name, f.Length(c.Path.Cost))
	}
	return nil
}

// CheckTime refuses what is neither a move nor an attack, if the action has no room left for it.
func CheckTime(f *fight.Fight, c *fight.Character, what string) error {
	if c.Escaped != universal.White {
		return f.Unless(justEscaped(c))
	}
	return f.Unless(CheckHalfSpeed(f, c, what))
}

// CheckAttackTime refuses an attack that the action has no room left for.
func CheckAttackTime(f *fight.Fight, c *fight.Character, a *sheet.Attack) error {
	switch {
	case c.Escaped == universal.Yellow:
		return f.Unless(justEscaped(c))
	case a.Kind == sheet.Charge:
		return nil
	}
	return f.Unless(CheckHalfSpeed(f, c, "An attack"))
}

func justEscaped(c *fight.Character) error {
	if c.Escaped == universal.Red {
		return refuse.NoTime("%s has just escaped, which leaves half the speed and an attack.", c.Name)
	}
	return refuse.NoTime("%s has just escaped, which leaves half the speed and nothing else.", c.Name)
}

// Busy does something that halves the speed but does not finish the action.
func Busy(f *fight.Fight, c *fight.Character, what string) error {
	if err := CheckTime(f, c, what); err != nil {
		return err
	}
	Begin(f, c)
	c.Busy = true
	return nil
}
