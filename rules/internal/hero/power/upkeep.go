package power

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wound"
)

// BringOnSlow brings on the slow powers whose time has come.
func BringOnSlow(f *fight.Fight, c *fight.Character) {
	due := func(p fight.Pending) bool { return p.Due > 0 && p.Due <= f.Moment() || f.FreePlay }
	pending := c.Pending
	c.ForgetPending(due)
	for _, waiting := range pending {
		if p := c.Sheet.Power(waiting.Name); due(waiting) && waiting.Due > 0 && hasRoom(c, p) {
			comeOn(f, c, p)
		}
	}
}

// hasRoom reports whether a power that was pending is still on the sheet, and still fits its pool.
func hasRoom(c *fight.Character, p *sheet.Power) bool {
	return p != nil && !slices.Contains(c.On, p.Name) && c.CheckPool(c.On, p.Name, p.Slot) == nil
}

const upkeepRule = "A power costs its END on switching on, and as each later phase begins."

// Upkeep pays for the powers that are on, tries again those that failed, and ends the effects that lasted until
// this phase.
func Upkeep(f *fight.Fight, c *fight.Character) {
	Expire(f, c, fight.TheirPhase)
	var powers []*sheet.Power
	for _, name := range c.On {
		powers = append(powers, c.Sheet.Power(name))
	}
	for _, waiting := range c.Pending {
		if p := c.Sheet.Power(waiting.Name); waiting.Due == 0 && !waiting.Abandoned && hasRoom(c, p) {
			powers = append(powers, p)
		}
	}
	c.ForgetPending(func(p fight.Pending) bool { return p.Due == 0 })
	var bill limit.Bill
	for _, p := range powers {
		use := limit.OfPower(p)
		if p.ENDOnce {
			use.END = 0
		}
		if limit.Short(c, use) {
			f.Note(event.Power, c, "%s's %s has too little END left for %s.", c, p.Reserve, p.Name).Private()
			switchOff(f, c, p)
			continue
		}
		limit.Draw(f, c, use)
		bill.Uses = append(bill.Uses, use)
		if activate(f, c, p) && hasRoom(c, p) {
			comeOn(f, c, p)
		}
	}
	wound.Spend(f, c, bill.END(), upkeepRule)
}
