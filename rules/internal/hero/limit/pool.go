package limit

import (
	"slices"

	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/refuse"
)

// pooled is the limit of what needs room in a pool, beside the powers that are on.
var pooled = limit{
	check: func(c *fight.Character, u Use) error { return c.CheckPool(c.On, u.Name, u.Slot) },
}

// grouped is the limit of an attack that comes and goes with a group of powers.
var grouped = limit{
	check: func(c *fight.Character, u Use) error {
		if u.needs == "" {
			return nil
		}
		member := func(p sheet.Power) bool { return p.Called(u.needs) }
		on := func(name string) bool { return c.Sheet.Power(name).Called(u.needs) }
		if slices.ContainsFunc(c.Powers, member) && !slices.ContainsFunc(c.On, on) {
			return refuse.Cannot("%s needs %s to be on.", u.Name, u.needs)
		}
		return nil
	},
}
