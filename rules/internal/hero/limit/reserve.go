package limit

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/refuse"
)

// reserve is the limit of what takes its END from a store of its own.
var reserve = limit{
	check: func(c *fight.Character, u Use) error {
		if Short(c, u) {
			return refuse.Cannot("%s needs %d END from %s, which has %d.",
				u.Name, u.END, u.Reserve, c.ReserveLeft(u.Reserve))
		}
		return nil
	},
	pay: Draw,
	label: func(c *fight.Character, u Use) string {
		return when(u.Reserve != "", fmt.Sprint(c.ReserveLeft(u.Reserve), " left"))
	},
}

// Short reports whether a use has a reserve that cannot pay for it.
func Short(c *fight.Character, u Use) bool {
	return u.Reserve != "" && c.ReserveLeft(u.Reserve) < u.END
}

// Draw takes a use's END from its reserve, if it has one.
func Draw(f *fight.Fight, c *fight.Character, u Use) {
	if u.Reserve == "" || u.END == 0 || f.FreePlay {
		return
	}
	c.Draw(u.Reserve, u.END)
	f.Note(event.Power, c, "%s's %s takes %d END from %s, which has %d left.",
		c, u.Name, u.END, u.Reserve, c.ReserveLeft(u.Reserve)).Private()
	f.Because("A reserve recovers only after segment 12, whatever its owner's state.")
}

// Recharge gives each of a character's reserves its REC.
func Recharge(f *fight.Fight, c *fight.Character) {
	for _, r := range c.Reserves {
		if gained := min(r.REC, r.END-c.ReserveLeft(r.Name)); gained > 0 {
			c.Draw(r.Name, -gained)
			f.Note(event.Power, c, "%s's %s recovers %d END.", c, r.Name, gained).Private()
		}
	}
}
