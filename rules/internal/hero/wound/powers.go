package wound

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/space"
)

// SheetChanged follows a change to what is added to a sheet.
func SheetChanged(f *fight.Fight, c *fight.Character) {
	flew, stun, body, spd := c.Flight+c.Gliding > 0, c.Stun, c.Body, c.SPD
	solid := !c.Is(table.Desolid)
	c.Refigure(f.Edition)
	space.Reshape(f.Table, c.Counter, c.ShapeFor(c.Sheet), c.Clinging)
	if solid && c.Is(table.Desolid) {
		c.Cease(table.Grabbed | table.Grabbing | table.Entangled)
		c.Tangle = fight.Tangle{}
	}
	if c.Resist > c.Flight/2 {
		c.AnnounceResist(c.Flight / 2)
	}
	f.ChangeSpeed(c, spd)
	switch {
	case c.Stun < stun && c.Stun <= 0 && !c.Is(table.Unconscious) && !c.Automaton:
		KnockOut(f, c)
		Topple(f, c)
	case c.Stun > stun:
		Wake(f, c)
	}
	switch {
	case c.Body < body:
		Bleed(f, c)
	case c.Body > body && c.Body > f.Damage.DyingAt:
		c.Cease(table.Dying)
	}
	if flew && c.Flight+c.Gliding == 0 && c.Is(table.Flying) && !slices.Contains(f.Falling, c) {
		if f.Aloft(c.Counter) {
			Topple(f, c)
		} else {
			c.Cease(table.Flying)
			Fall(f, c, true)
		}
	}
}

// SwitchOff turns off some of the powers that are on.
func SwitchOff(f *fight.Fight, c *fight.Character, which func(*sheet.Power) bool) {
	for i := range c.Powers {
		if p := &c.Powers[i]; slices.Contains(c.On, p.Name) && which(p) {
			c.On = slices.DeleteFunc(slices.Clone(c.On), func(name string) bool { return name == p.Name })
			c.Failing = slices.DeleteFunc(slices.Clone(c.Failing), func(name string) bool { return name == p.Name })
			f.Note(event.Power, c, "%s's %s goes off.", c, p.Name).Private()
			SheetChanged(f, c)
		}
	}
}

// FailPowers switches off the powers that cost END, of those who have been Stunned or knocked out.
func FailPowers(f *fight.Fight) {
	for _, c := range f.Those(func(c *fight.Character) bool { return len(c.Failing) > 0 }) {
		SwitchOff(f, c, func(p *sheet.Power) bool { return slices.Contains(c.Failing, p.Name) })
		c.Failing = nil
	}
}
