package hero

import (
	"slices"

	"knockback/rules/internal/dice"
	"knockback/rules/internal/table"
)

// A harm is damage as it was rolled, before defences.
type harm struct {
	// source is "attack", "impact", "recoil", "burn", "breath", "fall" or "fire".
	source           string
	dice             dice.Dice
	roll, multiplier dice.Roll
	stun, body       int
	// kind is that of an attack; impacts and the like have none, and are normal.
	kind             string
	energy, piercing bool
	noDefense        bool
	// terrain names the fire or other hazard.
	terrain string
	effect  string
	// direct harm meets no defence, and cannot Stun.
	direct bool
	// share is the divisor of a recoil.
	share int
	team  string
}

// A wound is what gets through, and what stopped the rest.
type wound struct {
	stun, body               int
	stunDefence, bodyDefence int
	// extra is the STUN added for being unconscious.
	extra  int
	immune bool
}

// Ganged is the STUN that one team has done to a character in one segment.
type Ganged struct {
	Team   string `json:"team,omitempty"`
	Moment int    `json:"moment,omitempty"`
	Stun   int    `json:"stun,omitempty"`
}

func harmOf(a *Attack) harm {
	return harm{source: "attack", dice: a.Dice, kind: a.Kind, energy: a.Energy, piercing: a.Piercing, effect: a.Effect, noDefense: a.NoDefense}
}

// rollDamage rolls an attack's dice under that name.
func (f *Fight) rollDamage(roller *table.Counter, name string, a *Attack) harm {
	h := harmOf(a)
	if a.Kind != killing {
		h.roll = f.Cup.Normal(roller.Ask(name, "of damage"), a.Dice, a.Kind == mental || a.NoDefense)
		h.stun, h.body = h.roll.Total, h.roll.Body
		return h
	}
	h.roll = f.Cup.Total(roller.Ask(name, "of killing damage"), a.Dice)
	h.multiplier = f.Cup.One(roller.Ask("multiplier", "for the STUN multiplier"), f.Damage.Multiplier)
	h.stun, h.body = h.roll.Total*h.multiplier.Total, h.roll.Total
	return h
}

// rollImpact rolls normal physical damage from hitting something.
func (f *Fight) rollImpact(c *Character, source, what string, d dice.Dice) harm {
	roll := f.Cup.Normal(c.Ask("impact", "for "+what), d, false)
	return harm{source: source, dice: d, roll: roll, stun: roll.Total, body: roll.Body}
}

func (s *Sheet) immuneTo(effect string) bool {
	return effect != "" && slices.Contains(s.Immune, effect)
}

// pierced is a defence as a harm meets it.
func (h *harm) pierced(defence int) int {
	if h.piercing {
		return (defence + 1) / 2
	}
	return defence
}

// through takes defences off. It changes nothing, so forecasts use it too.
func (e *Edition) through(c *Character, h *harm) wound {
	if h.direct {
		return wound{stun: h.stun, body: h.body}
	}
	if c.immuneTo(h.effect) {
		return wound{immune: true}
	}
	var w wound
	impact := h.source == "impact" || h.source == "fall"
	if (h.source == "attack" || impact && e.Damage.UnconsciousImpacts) && c.Is(table.Unconscious) {
		w.extra = h.stun * (e.Damage.UnconsciousStunMultiple - 1)
	}
	whole, resistant := c.PD, c.RPD
	if h.energy {
		whole, resistant = c.ED, c.RED
	}
	switch {
	case h.noDefense:
		w.bodyDefence = h.body
	case h.kind == mental:
		w.stunDefence, w.bodyDefence = h.pierced(c.MentalDefense), h.body
	case h.kind != killing:
		w.stunDefence, w.bodyDefence = h.pierced(whole), h.pierced(whole)
	case resistant > 0 || e.Damage.AnyDefenseStopsKillingStun:
		w.stunDefence, w.bodyDefence = h.pierced(whole), h.pierced(resistant)
	}
	w.body = max(0, h.body-w.bodyDefence)
	w.stun = max(w.body, h.stun+w.extra-w.stunDefence)
	return w
}

// knocksOut reports whether a wound would leave the character unconscious.
func (c *Character) knocksOut(w wound) bool {
	return w.stun > 0 && c.Stun <= w.stun || w.body > 0 && c.Body-w.body <= c.deadAt()
}

// hurt takes damage, and all that follows from it.
func (f *Fight) hurt(c *Character, h harm) {
	w := f.through(c, &h)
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
