package limit

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
)

// activation is a roll that comes after the cost has been paid.
var activation = limit{
	label: func(_ *fight.Character, u Use) string { return when(u.Activation > 0, fmt.Sprint(u.Activation, "−")) },
}

// Activates makes the activation roll of a use, if it has one, and reports whether it works.
func Activates(f *fight.Fight, c *fight.Character, name string, l *sheet.Limits) bool {
	return l.Activation == 0 || check.Roll(f, c, check.Test{
		Name: dice.PlainRoll, Kind: "activation", Purpose: "to activate " + name,
		Needs: event.Terms{}.Add(l.Activation, "activation"), Skill: true,
	})
}

// ChanceToActivate is that of Activates.
func ChanceToActivate(l *sheet.Limits) float64 {
	if l.Activation == 0 {
		return 1
	}
	return dice.Under(l.Activation)
}

// Fizzle tells that a use has failed its activation.
func Fizzle(f *fight.Fight, c *fight.Character, name string) {
	f.Note(event.Power, c, "%s's %s does not work.", c, name).Public()
	f.Because("When an activation roll fails, the time, END and charge are spent for nothing.")
	f.Cue(event.Cue{Motion: event.Say, Who: c.Name, Label: "Fizzles"})
}
