package phase

import (
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
)

// HalvesLeft counts the halves of a phase that neither deeds nor the present path have taken.
func HalvesLeft(f *fight.Fight, c *fight.Character) int {
	return max(0, fight.HalvesInPhase-c.Phase.Used-pace.PathHalves(f, c))
}

// CheckTime refuses something that takes more halves than are left.
func CheckTime(f *fight.Fight, c *fight.Character, halves int, what string) error {
	return f.Unless(lateFor(f, c, halves, what))
}

func lateFor(f *fight.Fight, c *fight.Character, halves int, what string) error {
	takes := "half a phase"
	if halves == fight.HalvesInPhase {
		takes = "a whole phase"
	}
	switch left := HalvesLeft(f, c); {
	case c.Phase.Struck:
		return refuse.NoTime("%s has already attacked in this phase, and may only finish the move.", c.Name)
	case left >= halves:
		return nil
	case pace.PathHalves(f, c) == fight.HalvesInPhase:
		_, half := pace.Rate(f, c, sheet.ModeNamed(c.Mode), pace.Of(c))
		return refuse.NoTime("%s takes %s, and %s has made a full move: %s, where a half move is %s.",
			what, takes, c.Name, f.Length(c.Path.Cost), f.Length(half))
	case left == 0:
		return refuse.NoTime("%s takes %s, and %s has used both halves.", what, takes, c.Name)
	}
	return refuse.NoTime("%s takes %s, and %s has only half left.", what, takes, c.Name)
}

// TakeHalf spends half a phase on something that does not end it.
func TakeHalf(f *fight.Fight, c *fight.Character, what string) error {
	if err := CheckTime(f, c, 1, what); err != nil {
		return err
	}
	c.Phase.Used++
	f.Acts(c)
	return nil
}

// HalvesFor is the time that an attack or a defence needs: one half, unless its keys say otherwise.
func HalvesFor(c *fight.Character, a *sheet.Attack) int {
	switch {
	case a.Time != "":
		return fight.HalvesInPhase
	case a.FullMove && (c.Phase.Used == 0 || c.Phase.SecondMode):
		return 0
	}
	return 1
}

// CheckPeace refuses an attack after noncombat speed, in the edition that forbids one.
func CheckPeace(f *fight.Fight, c *fight.Character) error {
	if c.Is(table.Noncombat) && f.Movement.NoncombatNeedsPeace {
		late := refuse.InCombat("%s has moved at noncombat speed, and cannot attack in the same phase.", c.Name)
		return f.Unless(late)
	}
	return nil
}
