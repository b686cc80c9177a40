package limit

import (
	"knockback/rules/event"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
)

// extraTime is judged with the rest of the phase's time.
var extraTime = limit{
	label: func(_ *fight.Character, u Use) string {
		return when(u.Time == sheet.WholePhase, "whole phase") + when(u.Time == sheet.ExtraSegment, "lands late")
	},
}

// concentration costs DCV until the next phase.
var concentration = limit{
	pay: func(_ *fight.Fight, c *fight.Character, u Use) {
		if u.Concentration != "" && c.Stance.Concentration != sheet.ZeroDCV {
			c.Stance.Concentration = u.Concentration
		}
	},
	label: func(_ *fight.Character, u Use) string {
		return when(u.Concentration == sheet.HalfDCV, "½ DCV") + when(u.Concentration == sheet.ZeroDCV, "0 DCV")
	},
}

// note is a limit in words, which only the GM can apply.
var note = limit{
	pay: func(f *fight.Fight, c *fight.Character, u Use) {
		if u.Note != "" {
			f.Note(event.Ruling, c, "%s's %s: %s", c, u.Name, u.Note).Private()
			f.Because("This is written on the sheet, for the GM to rule on.")
		}
	},
	label: func(_ *fight.Character, u Use) string { return when(u.Note != "", "see note") },
}
