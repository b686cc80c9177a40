package limit

import (
	"fmt"
	"slices"

	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/words"
)

// charges limit an attack to so many uses between rests.
var charges = limit{
	check: func(c *fight.Character, u Use) error {
		switch left := ChargesLeft(c, u); {
		case u.Charges == 0 || left >= u.Times:
			return nil
		case left <= 0:
			return refuse.Cannot("%s has used all %s of %s.", c.Name, words.Plural(u.Charges, "charge"), u.Name)
		default:
			return refuse.Cannot("That takes %d charges of %s, and %s has %d left.", u.Times, u.Name, c.Name, left)
		}
	},
	pay: func(f *fight.Fight, c *fight.Character, u Use) {
		if u.Charges > 0 && !f.FreePlay {
			c.Fired = slices.Concat(c.Fired, slices.Repeat([]string{u.Name}, u.Times))
		}
	},
	label: func(c *fight.Character, u Use) string {
		return when(u.Charges > 0, fmt.Sprint(ChargesLeft(c, u), " left"))
	},
}

// ChargesLeft counts those of a use that has any.
func ChargesLeft(c *fight.Character, u Use) int {
	left := u.Charges
	for _, name := range c.Fired {
		if name == u.Name {
			left--
		}
	}
	return left
}
