package limit

import (
	"strings"

	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
)

// focus is the limit of what can be knocked out of its user's hands.
var focus = limit{
	check: func(c *fight.Character, u Use) error {
		if lost := c.Lost(u.Focus); lost != nil {
			return refuse.Cannot("%s needs %s's %s, which lies at %s.", u.Name, c.Name, lost.Focus, lost.At)
		}
		return nil
	},
	label: func(_ *fight.Character, u Use) string { return when(!strings.EqualFold(u.Focus, u.Name), u.Focus) },
}

// gestures is the limit of what needs free hands.
var gestures = limit{
	check: func(c *fight.Character, u Use) error {
		if held := c.Conditions & (table.Grabbed | table.Entangled); u.Gestures && held != 0 {
			return refuse.Cannot("%s needs gestures, and %s is %s.", u.Name, c.Name, held.First())
		}
		return nil
	},
	label: func(_ *fight.Character, u Use) string { return when(u.Gestures, "gestures") },
}
