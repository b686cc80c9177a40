package effect

import (
	"knockback/rules/event"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/power"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
)

// Absorbing lists those of someone's powers that are on, and that feed on a harm.
func Absorbing(c *fight.Character, h *damage.Harm) (powers []*sheet.Power) {
	for _, name := range c.On {
		if p := c.Sheet.Power(name); p.Absorbs == h.Defence() {
			powers = append(powers, p)
		}
	}
	return powers
}

func absorb(f *fight.Fight, c *fight.Character, p *sheet.Power, body int) {
	source := fight.Source{From: c.ID, With: p.Name}
	points := event.Terms{}.Add(body, "BODY rolled").AtMost(p.Most, "over the most for one hit").
		AtMost(max(0, 2*p.Most-c.AidedBy(source)), "over the most in all")
	if points.Total() == 0 || c.Is(table.Dead) {
		return
	}
	a := fight.Adjustment{Source: source, Adjusts: c.Adjustable(p.Adjusts), Points: points.Total(), Aids: true}
	f.Note(event.Effect, c, "%s's %s absorbs %s.", c, p.Name, comesTo(f, c, a)).Private()
	f.Because("The BODY rolled, up to the power's most, aids its owner, to twice that in all. It is no defence.")
	f.Working(func() ([]event.Sum, []event.Roll) { return []event.Sum{{Label: "Points", Terms: points}}, nil })
	power.Adjust(f, c, a)
}
