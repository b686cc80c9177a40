package hero

import (
	"slices"

	"knockback/rules/internal/dice"
	"knockback/rules/internal/table"
)

// Ganged is the STUN that one team has done to a character in one segment.
type Ganged struct {
	Team   string `json:"team,omitempty"`
	Moment int    `json:"moment,omitempty"`
	Stun   int    `json:"stun,omitempty"`
}

// rollHarm rolls a harm's dice under that name.
func (f *Fight) rollHarm(roller *table.Counter, name string, h harm) harm {
	return h.Rolled(f.Edition, &f.Cup, roller, name)
}

func (c *Character) defender() Defender {
	return Defender{Sheet: c.Sheet, Unconscious: c.Is(table.Unconscious)}
}

// rollImpact rolls normal physical damage from hitting something.
func (f *Fight) rollImpact(c *Character, source Source, what string, d dice.Dice) harm {
	roll := f.Cup.Normal(c.Ask(dice.ImpactRoll, "for "+what), d, false)
	return harm{source: source, dice: d, roll: roll, stun: roll.Total, body: roll.Body}
}

func (s *Sheet) immuneTo(effect string) bool {
	return effect != "" && slices.Contains(s.Immune, effect)
}

// knocksOut reports whether a wound would leave the character unconscious.
func (c *Character) knocksOut(w wound) bool {
	return w.stun > 0 && c.Stun <= w.stun || w.body > 0 && c.Body-w.body <= c.deadAt()
}

// hurt takes damage, and all that follows from it.
func (f *Fight) hurt(c *Character, h harm) {
	w := through(f.Edition, c.defender(), &h)
	out := c.knocksOut(w)
	c.Stun, c.Body = c.Stun-w.stun, c.Body-w.body
	f.tellDamage(c, &h, w)
	f.CountDamage(c.Counter, w.stun)
	if w.stun+w.body > 0 {
		f.Wounded(c.Counter)
	}
	shock := w.stun
	if h.team != "" {
		if c.Ganged.Team == h.team && c.Ganged.Moment == f.moment() {
			shock += c.Ganged.Stun
		}
		c.Ganged = Ganged{h.team, f.moment(), shock}
	}
	switch {
	case c.Is(table.Unconscious):
	case out, c.Minion && shock > c.CON && !h.direct:
		c.Stun = min(c.Stun, 0)
		f.knockOut(c)
		f.topple(c)
	case shock > c.CON && !h.direct:
		c.Become(table.Stunned)
		f.Announce(c, "Stunned", "%s is Stunned: %d STUN at once is more than CON %d.", c, shock, c.CON).
			PublicAs("%s is Stunned.", c)
		f.dropGuard(c, "Stunned")
		f.topple(c)
	}
	if w.body > 0 {
		f.bleed(c)
	}
}

func (f *Fight) knockOut(c *Character) {
	c.Cease(table.Stunned)
	c.Become(table.Unconscious | table.Prone)
	if c.Minion {
		f.Announce(c, "Unconscious", "%s is knocked out for good, as a minion is by any blow that Stuns.", c).
			PublicAs("%s is knocked out.", c)
	} else {
		f.Announce(c, "Unconscious", "%s is knocked out, at %d STUN.", c, c.Stun).PublicAs("%s is knocked out.", c)
	}
	f.dropGuard(c, "knocked out")
}

// dropGuard ends what being Stunned or knocked out ends. The phase itself ends when the command does.
func (f *Fight) dropGuard(c *Character, been string) {
	c.Cease(table.Blocking)
	f.spoil(c, been)
	if c.Is(table.Unconscious) {
		c.OutAt = f.moment()
		f.Downed(c.Counter)
	}
	c.Failing = slices.DeleteFunc(slices.Clone(c.On), func(name string) bool { return c.Sheet.power(name).END == 0 })
	if f.Powers.DropAtOnce {
		f.failPowers()
	}
}

// bleed judges a character who has just lost BODY.
func (f *Fight) bleed(c *Character) {
	switch {
	case c.Is(table.Dead):
	case c.Body <= c.deadAt():
		c.Cease(table.Dying | table.Stunned)
		c.Become(table.Dead | table.Unconscious | table.Prone)
		f.Announce(c, "Dead", "%s is dead, at %d BODY.", c, c.Body).PublicAs("%s is dead.", c)
		f.dropGuard(c, "killed")
		f.topple(c)
	case c.Body <= f.Damage.DyingAt && !c.Is(table.Dying):
		c.Become(table.Dying)
		f.Announce(c, "Dying", "%s is dying, at %d BODY.", c, c.Body).PublicAs("%s is dying.", c)
	}
}

// deadAt is minus the full BODY. Someone whose maximum is drained to nothing must still lose some.
func (s *Sheet) deadAt() int { return -max(1, s.FullBody) }
