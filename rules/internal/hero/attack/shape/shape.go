// Package shape has a file for each way that a blow picks what it reaches, which delivers it and forecasts it.
package shape

import (
	"knockback/rules/grid"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/knockback"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
)

// A shape picks what a blow reaches, and passes each hit to the attack's effect.
type shape interface {
	deliver(f *fight.Fight, c *fight.Character, b *fight.Blow)
	// forecast fills in the preview of what deliver would do.
	forecast(f *fight.Fight, p *table.Foresight, c *fight.Character, b *fight.Blow)
}

func shapeOf(b *fight.Blow) shape {
	switch {
	case effect.Of(&b.Attack).Builds != nil:
		return row{}
	case b.Step != nil:
		return battering{}
	case b.Area:
		return area{}
	}
	return single{}
}

// Deliver resolves a blow that has been paid for.
func Deliver(f *fight.Fight, c *fight.Character, b *fight.Blow) {
	f.Credit(c.Counter)
	defer f.Credit(nil)
	b.Ambush = c.Hidden
	c.Hidden = false
	if effect.Shot(&b.Attack) {
		f.ShootThrough(c.Counter, b.At)
	}
	shapeOf(b).deliver(f, c, b)
	wound.DropToppled(f)
}

// coordinate gives the team whose STUN a hit adds to, if it has one and the attacker makes the DEX roll.
func coordinate(f *fight.Fight, c *fight.Character, b *fight.Blow) string {
	if b.Team == "" {
		return ""
	}
	if check.Roll(f, c, check.DexTest(c, "to coordinate")) {
		return b.Team
	}
	return ""
}

// lineOf is the way that a blow knocks someone back: from its centre or, for whoever is there, from the attacker.
func lineOf(f *fight.Fight, c *fight.Character, b *fight.Blow, centre grid.Cell, target *fight.Character) table.Line {
	switch {
	case centre != target.At:
		return table.Line{From: centre, To: target.At}
	case b.RunUpFrom != nil:
		return f.Away(*b.RunUpFrom, target.At, c.Facing)
	}
	return f.Away(c.At, target.At, c.Facing)
}

// budge knocks back or floors someone who has been hit, and reports whether it moved them.
func budge(f *fight.Fight, c, target *fight.Character, b *fight.Blow, h damage.Harm, away table.Line) (moved bool) {
	moved = effect.KnocksBack(&b.Attack) && knockback.Roll(f, c, target, &h, away)
	if b.Floors && !target.Is(table.Prone) {
		f.Floor(target.Counter)
		wound.Spoil(f, target, "knocked down")
		f.Announce(target, "Prone", "%s is thrown down.", target).Public()
	}
	return moved
}

// recoil is the attacker's share of a Move By or Move Through.
func recoil(f *fight.Fight, c *fight.Character, b *fight.Blow, h damage.Harm, gaveWay bool) {
	divisor := f.Rule(b.Maneuver).RecoilDivisor
	if b.Maneuver == edition.MoveThrough && !gaveWay {
		divisor, c.Phase.Halted = min(1, divisor), true
	}
	if divisor > 0 {
		wound.Hurt(f, c, damage.Harm{
			Source: damage.FromRecoil, Dice: h.Dice, Stun: h.Stun / divisor, Body: h.Body / divisor, Share: divisor,
		})
	}
}
