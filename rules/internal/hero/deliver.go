package hero

import (
	"cmp"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
)

// deliver resolves a blow that has been paid for.
func (f *Fight) deliver(c *Character, b *Blow) {
	f.Credit(c.Counter)
	defer f.Credit(nil)
	b.ambush = c.Hidden
	c.Hidden = false
	if shot(&b.Attack) {
		f.ShootThrough(c.Counter, b.At)
	}
	shapeOf(b).deliver(f, c, b)
	f.drop()
}

// single is the shape of a blow at one character.
type single struct{}

func (single) forecast(f *Fight, p *table.Foresight, c *Character, b *Blow) {
	f.forecastRoll(p, c, b)
	f.forecastTarget(p, c, b)
}

func (single) deliver(f *Fight, c *Character, b *Blow) { Strike(f, c, b) }

// Strike resolves a blow at one character.
func Strike(f *Fight, c *Character, b *Blow) {
	target := f.All[b.Target]
	target.Fought = true
	if b.ambush && target != c && !target.Is(table.Unconscious) {
		f.notice(target, c.Counter, "to notice "+c.Name, f.toNotice(target, c.Place(), c.Size, false))
	}
	if f.blocks(c, b) {
		return
	}
	if target != c {
		if target = f.struck(b, f.rollToHit(c, b)); target == nil {
			return
		}
	}
	defer f.remake(b, []grid.Cell{target.At})
	if b.Maneuver == grab {
		f.seize(c, target, b)
		return
	}
	h := f.rollHarm(c.Counter, dice.DamageRoll, harmOf(&b.Attack))
	if b.AtTangle {
		f.tear(target, h)
		f.recoil(c, b, h, !target.Is(table.Entangled))
		return
	}
	h.team = f.coordinate(c, b)
	Hit{Fight: f, Attacker: c, Target: target, Blow: b, Harm: h}.Do()
	f.recoil(c, b, h, f.budge(c, target, b, h, f.lineOf(c, b, target.At, target)))
}

// struck is who a roll that missed by so much has hit: the target, the hostage who covers them, or nobody.
func (f *Fight) struck(b *Blow, missedBy int) *Character {
	switch target := f.All[b.Target]; {
	case missedBy == 0:
		return target
	case f.shielded(b) && missedBy <= -f.ToHit.PartialCover:
		f.Note(event.Hostage, f.hostage(target), "It hits %s instead.", f.hostage(target)).Public()
		f.Because("Someone who carries a grabbed person has half cover, and a miss by that margin hits the hostage.")
		return f.hostage(target)
	}
	return nil
}

// shielded reports whether a hostage covers the target of a blow.
func (f *Fight) shielded(b *Blow) bool {
	return shot(&b.Attack) && !b.Area && f.hostage(f.All[b.Target]) != nil
}

// coordinate gives the team whose STUN a hit adds to, if it has one and the attacker makes the DEX roll.
func (f *Fight) coordinate(c *Character, b *Blow) string {
	if b.Team != "" && f.roll(c, c.dexTest("to coordinate")) {
		return b.Team
	}
	return ""
}

// lineOf is the way that a blow knocks someone back: from its centre or, for whoever is there, from the attacker.
func (f *Fight) lineOf(c *Character, b *Blow, centre grid.Cell, target *Character) table.Line {
	switch {
	case centre != target.At:
		return table.Line{From: centre, To: target.At}
	case b.runUpFrom != nil:
		return f.Away(*b.runUpFrom, target.At, c.Facing)
	}
	return f.Away(c.At, target.At, c.Facing)
}

// budge knocks back or floors someone who has been hit, and reports whether it moved them.
func (f *Fight) budge(c, target *Character, b *Blow, h harm, away table.Line) (moved bool) {
	moved = knocksBack(&b.Attack) && f.knockback(c, target, &h, away)
	if b.Floors && !target.Is(table.Prone) {
		target.Floor()
		f.spoil(target, "knocked down")
		f.Announce(target, "Prone", "%s is thrown down.", target).Public()
	}
	return moved
}

// recoil is the attacker's share of a Move By or Move Through.
func (f *Fight) recoil(c *Character, b *Blow, h harm, gaveWay bool) {
	divisor := f.rule(b.Maneuver).RecoilDivisor
	if b.Maneuver == moveThrough && !gaveWay {
		divisor, c.Phase.Halted = min(1, divisor), true
	}
	if divisor > 0 {
		f.hurt(c, harm{source: FromRecoil, dice: h.dice, stun: h.stun / divisor, body: h.body / divisor, share: divisor})
	}
}

func namesOf(characters []*Character) string {
	var names []string
	for _, c := range characters {
		names = append(names, c.Name)
	}
	return cmp.Or(form.Listed(names, "and"), "nobody")
}
