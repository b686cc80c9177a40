// Package wound takes damage, with all that follows and may hurt again: Stuns, falls, fire, burnt END and failing
// powers.
package wound

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/collateral"
)

// Hurt takes damage, and all that follows from it.
func Hurt(f *fight.Fight, c *fight.Character, h damage.Harm) {
	if h.Finds.Sheet == nil {
		h.Finds = c.Defender()
	}
	w, con := damage.Through(f.Edition, h.Finds, &h), h.Finds.CON
	out := c.KnocksOut(w)
	c.Stun, c.Body = c.Stun-w.Stun, c.Body-w.Body
	tellDamage(f, c, &h, w)
	f.Tally.Damage(c.Counter, w.Stun)
	if w.Stun+w.Body > 0 {
		collateral.Wounded(f.Table, c.Counter)
	}
	shock := w.Stun
	if h.Team != "" {
		if c.Ganged.Team == h.Team && c.Ganged.Moment == f.Moment() {
			shock += c.Ganged.Stun
		}
		c.Ganged = fight.Ganged{Team: h.Team, Moment: f.Moment(), Stun: shock}
	}
	switch {
	case c.Is(table.Unconscious), c.Vehicle, c.Automaton:
	case out, c.Minion && shock > con && !h.Direct:
		c.Stun = min(c.Stun, 0)
		KnockOut(f, c)
		Topple(f, c)
	case shock > con && !h.Direct:
		c.Become(table.Stunned)
		f.Announce(c, "Stunned", "%s is Stunned: %d STUN at once is more than CON %d.", c, shock, con).
			PublicAs("%s is Stunned.", c)
		DropGuard(f, c, "Stunned")
		Topple(f, c)
	}
	if w.Body > 0 {
		Bleed(f, c)
	}
}

// KnockOut leaves a character unconscious and prone.
func KnockOut(f *fight.Fight, c *fight.Character) {
	c.Cease(table.Stunned)
	c.Become(table.Unconscious | table.Prone)
	if c.Minion {
		f.Announce(c, "Unconscious", "%s is knocked out for good, as a minion is by any blow that Stuns.", c).
			PublicAs("%s is knocked out.", c)
	} else {
		f.Announce(c, "Unconscious", "%s is knocked out, at %d STUN.", c, c.Stun).PublicAs("%s is knocked out.", c)
	}
	DropGuard(f, c, "knocked out")
}

// DropGuard ends what being Stunned or knocked out ends. The phase itself ends when the command does.
func DropGuard(f *fight.Fight, c *fight.Character, been string) {
	c.Cease(table.Blocking)
	c.Rolling, c.SetOn = false, fight.SetOn{}
	c.ForgetPending(func(p fight.Pending) bool {
		power := c.Sheet.Power(p.Name)
		return p.Due > 0 || power == nil || power.Fails()
	})
	Spoil(f, c, been)
	if c.Is(table.Unconscious) {
		c.OutAt = f.Moment()
		f.Downed(c.Counter)
	}
	c.Failing = slices.DeleteFunc(slices.Clone(c.On), func(name string) bool { return !c.Sheet.Power(name).Fails() })
	if f.Powers.DropAtOnce {
		FailPowers(f)
	}
}

// Bleed judges a character who has just lost BODY.
func Bleed(f *fight.Fight, c *fight.Character) {
	switch {
	case c.Vehicle:
		JudgeWreck(f, c)
	case c.Is(table.Dead):
	case c.Body <= c.DeadAt():
		c.Cease(table.Dying | table.Stunned)
		c.Become(table.Dead | table.Unconscious | table.Prone)
		f.Announce(c, "Dead", "%s is dead, at %d BODY.", c, c.Body).PublicAs("%s is dead.", c)
		DropGuard(f, c, "killed")
		Topple(f, c)
	case c.Body <= f.Damage.DyingAt && !c.Is(table.Dying) && !c.Automaton:
		c.Become(table.Dying)
		f.Announce(c, "Dying", "%s is dying, at %d BODY.", c, c.Body).PublicAs("%s is dying.", c)
	}
}

// JudgeWreck wrecks a vehicle at 0 BODY, which is as low as it goes, and lets one that has more be driven again.
func JudgeWreck(f *fight.Fight, vehicle *fight.Character) {
	switch vehicle.Body = max(0, vehicle.Body); {
	case vehicle.Body > 0:
		vehicle.Cease(table.Wrecked)
	case !vehicle.Is(table.Wrecked):
		vehicle.Become(table.Wrecked)
		f.Announce(vehicle, "Wrecked", "%s is wrecked.", vehicle).Public()
		Topple(f, vehicle)
	}
}

// Spoil ends a delayed blow, if there is one, because its attacker has been Stunned or the like.
func Spoil(f *fight.Fight, c *fight.Character, been string) {
	if b := c.Delayed; b != nil {
		c.Delayed = nil
		c.Cease(table.WindingUp)
		f.Note(event.Spoiled, c, "%s has been %s, which spoils the %s.", c, been, b.Title()).Public()
	}
}

// Upset ends what needs its footing, for someone who has been moved or floored: a run-up, and a delayed blow.
func Upset(f *fight.Fight, c *fight.Character, been string) {
	c.LoseRunUp()
	Spoil(f, c, been)
}

// Wake brings round someone whose STUN has risen above 0.
func Wake(f *fight.Fight, c *fight.Character) {
	if !c.Is(table.Unconscious) || c.Stun <= 0 || c.Is(table.Dead) || c.Minion {
		return
	}
	if f.Recovery.WakingENDIsStun {
		c.End, c.EndShort = min(c.Stun, c.FullEnd), 0
	}
	c.Cease(table.Unconscious)
	f.Announce(c, "Awake", "%s comes round, still prone.", c).Public()
}
