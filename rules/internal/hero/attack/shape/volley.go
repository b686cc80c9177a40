package shape

import (
	"slices"

	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/knockback"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
)

// A volley is all the hits of one command. Each finds its target as the first did, and knockback waits for the last.
type volley struct {
	f       *fight.Fight
	c       *fight.Character
	victims []*victim
	// touched has someone for each time that the attacker has laid hands on them, or they on the attacker.
	touched []contact
}

// A victim is someone whom a volley may hit.
type victim struct {
	*fight.Character
	found   damage.Defender
	shields []sheet.Attack
	away    hurl.Line
	// harms are those of the blow itself, and along those of what went with it.
	harms, along []damage.Harm
	// own and linked are those blows, once they have hit.
	own, linked *fight.Blow
}

// find gives a character as the volley first found them.
func (v *volley) find(c *fight.Character) *victim {
	if i := slices.IndexFunc(v.victims, func(t *victim) bool { return t.Character == c }); i >= 0 {
		return v.victims[i]
	}
	v.victims = append(v.victims, &victim{Character: c, found: c.Defender(), shields: shieldsOf(v.f, c)})
	return v.victims[len(v.victims)-1]
}

// roll rolls a blow's harm, if it has dice of its own.
func (v *volley) roll(b *fight.Blow, h damage.Harm) damage.Harm {
	if effect.Of(&b.Attack).Maneuver != "" {
		return h
	}
	return v.f.RollHarm(v.c.Counter, dice.DamageRoll, h)
}

// land applies one hit, of the blow itself or of one along with it.
func (v *volley) land(t *victim, b *fight.Blow, h damage.Harm, along bool) {
	t.Fought, h.Finds = true, t.found
	if along {
		t.along, t.linked = append(t.along, h), b
	} else {
		t.harms, t.own = append(t.harms, h), b
	}
	effect.Hit{Fight: v.f, Attacker: v.c, Target: t.Character, Blow: b, Harm: h}.Do()
	if b.Grabs && v.c.Grip != t.ID && !b.Area && !t.Is(table.Desolid) && t.Character != v.c {
		grip.Seize(v.f, v.c, t.Character, b)
	}
}

// best is the hit whose BODY counts for knockback, or nil.
func (t *victim) best() (best *damage.Harm) {
	consider := func(b *fight.Blow, harms []damage.Harm) {
		for _, h := range harms {
			if b.Shots > 1 {
				h.Further = len(harms) - 1
			}
			if effect.KnocksBack(&b.Attack) &&
				(best == nil || damage.ForKnockback(t.found, &h) > damage.ForKnockback(t.found, best)) {
				best = &h
			}
		}
	}
	consider(t.own, t.harms)
	consider(t.linked, t.along)
	if best != nil && len(t.harms) > 0 {
		best.Softened = t.harms[0].Softened
	}
	return best
}

// budge knocks back or floors someone once all their hits are in, and reports whether it moved them.
func (v *volley) budge(t *victim) (moved bool) {
	if best := t.best(); best != nil {
		moved = knockback.Roll(v.f, v.c, t.Character, best, t.away)
	}
	if t.own != nil && t.own.Floors || t.linked != nil && t.linked.Floors {
		knockback.Down(v.f, t.Character)
	}
	return moved
}
