package check

import (
	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
)

// BreakOut lets someone whose phase is beginning try to shake off each hold on their mind, once a turn.
func BreakOut(f *fight.Fight, c *fight.Character) {
	if len(c.Sways) == 0 || c.Is(table.Unconscious) {
		return
	}
	var held []fight.Sway
	for _, sway := range c.Sways {
		switch {
		case !c.Is(sway.Condition):
		case sway.Turn == f.Turn:
			held = append(held, sway)
		case Roll(f, c, Test{Name: dice.PlainRoll, Kind: "ego", Purpose: "to break out", Needs: toBreakOut(c, sway)}):
			c.Cease(sway.Condition)
			f.Announce(c, "Free", "%s is no longer %s.", c, sway.Condition.First()).Public()
		default:
			sway.Tries, sway.Turn = sway.Tries+1, f.Turn
			held = append(held, sway)
		}
	}
	c.Sways = held
}

// toBreakOut is the EGO roll against a hold on the mind.
func toBreakOut(c *fight.Character, sway fight.Sway) event.Terms {
	return CharacteristicRoll(c.EGO, "EGO").Plus(-(sway.Excess/5), "its strength").Plus(sway.Tries, "earlier tries")
}
