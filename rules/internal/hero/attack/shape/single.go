package shape

import (
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/table"
)

// single is the shape of a blow at one character.
type single struct{}

func (single) forecast(f *fight.Fight, p *table.Foresight, c *fight.Character, b *fight.Blow) {
	forecastRoll(f, p, c, b)
	forecastTarget(f, p, c, b)
}

func (single) deliver(f *fight.Fight, c *fight.Character, b *fight.Blow) { Strike(f, c, b) }

// Strike resolves a blow at one character.
func Strike(f *fight.Fight, c *fight.Character, b *fight.Blow) {
	target := f.All[b.Target]
	target.Fought = true
	if b.Ambush && target != c && !target.Is(table.Unconscious) {
		check.Notice(f, target, c.Counter, "to notice "+c.Name, check.ToNotice(f, target, c.Place(), c.Size, false))
	}
	if blow.Blocks(f, c, b) {
		return
	}
	if target != c {
		target = struck(f, b, blow.RollToHit(f, c, b))
	}
	if target == nil {
		return
	}
	defer remake(f, b, []grid.Cell{target.At})
	if b.Maneuver == edition.Grab {
		grip.Seize(f, c, target, b)
		return
	}
	h := f.RollHarm(c.Counter, dice.DamageRoll, effect.HarmOf(&b.Attack))
	if b.AtTangle {
		grip.Tear(f, target, h)
		recoil(f, c, b, h, !target.Is(table.Entangled))
		return
	}
	h.Team = coordinate(f, c, b)
	effect.Hit{Fight: f, Attacker: c, Target: target, Blow: b, Harm: h}.Do()
	moved := budge(f, c, target, b, h, lineOf(f, c, b, target.At, target))
	recoil(f, c, b, h, moved)
}

// struck is who a roll that missed by so much has hit: the target, the hostage who covers them, or nobody.
func struck(f *fight.Fight, b *fight.Blow, missedBy int) *fight.Character {
	switch target := f.All[b.Target]; {
	case missedBy == 0:
		return target
	case blow.Shielded(f, b) && missedBy <= -f.ToHit.PartialCover:
		f.Note(event.Hostage, grip.Hostage(f, target), "It hits %s instead.", grip.Hostage(f, target)).Public()
		f.Because("Someone who carries a grabbed person has half cover, and a miss by that margin hits the hostage.")
		return grip.Hostage(f, target)
	}
	return nil
}
