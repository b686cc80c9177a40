// Package shape has a file for each way that a blow picks what it reaches, which delivers it and forecasts it.
package shape

import (
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/internal/table/sight"
)

// A shape picks what a blow reaches, and passes each hit to the attack's effect.
type shape interface {
	deliver(v *volley, b *fight.Blow)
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

// Deliver resolves a blow that has been paid for. Then, if it is not nil, is the rest of the same action.
func Deliver(f *fight.Fight, c *fight.Character, b *fight.Blow, then func()) {
	f.Credit(c.Counter)
	b.Ambush = c.Hidden
	c.Hidden, f.Mount(c).Hidden = false, false
	v := &volley{f: f, c: c}
	shootThrough(f, c, b)
	shapeOf(b).deliver(v, b)
	if then != nil {
		then()
	}
	v.strikeBack()
	wound.DropToppled(f)
	f.Credit(nil)
}

func shootThrough(f *fight.Fight, c *fight.Character, b *fight.Blow) {
	if effect.Shot(&b.Attack) {
		sight.ShootThrough(f.Table, c.Counter, b.Aim)
	}
}

// coordinate gives the team whose STUN a hit adds to, if it has one and the attacker makes the roll.
func coordinate(f *fight.Fight, c *fight.Character, b *fight.Blow) string {
	if b.Team == "" {
		return ""
	}
	if check.Roll(f, c, check.TeamworkTest(c)) {
		return b.Team
	}
	return ""
}

// lineOf is the way that a blow knocks someone back: from its centre or, for whoever is there, from the attacker.
func lineOf(f *fight.Fight, c *fight.Character, b *fight.Blow, centre board.Place, target *fight.Character) hurl.Line {
	if line := hurl.Away(f.Table, centre.Footprint(), target.Footprint(), c.Facing); line.Rise != 0 || centre.Cell != target.At {
		return line
	}
	line := hurl.Away(f.Table, c.Footprint(), target.Footprint(), c.Facing)
	if line.Rise == 0 && b.RunUpFrom != nil {
		return hurl.Level(f.Table, *b.RunUpFrom, target.At, c.Facing)
	}
	return line
}

// recoil deals the attacker their share of a Move By or Move Through.
func recoil(f *fight.Fight, c *fight.Character, b *fight.Blow, h damage.Harm, gaveWay bool) {
	if b.Maneuver == edition.MoveThrough && !gaveWay {
		c.Phase.Halted = true
	}
	if share := blow.Recoil(f.Edition, b, &h, gaveWay); share.Share > 0 {
		wound.Hurt(f, f.Striker(c, b), share)
	}
}
