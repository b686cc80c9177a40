package line

import (
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/power"
	"knockback/rules/internal/hero/sheet"
)

// Power words a power that is switched on and off.
func Power(f *fight.Fight, own *sheet.Power) string {
	p := parts{power.Describe(f, own)}
	p.add(own.FadeTurns > 1, "fades every %d turns", own.FadeTurns)
	p.add(own.Group != "", "part of %s", own.Group)
	p.limits(&own.Limits, own.Slot)
	p.cost(own.END, &own.Limits)
	return p.String()
}
