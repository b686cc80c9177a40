package blow

import (
	"knockback/rules/internal/faserip/feat"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/faserip/slam"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
)

// ChanceOf is that of any of those results from a blow, or from the first of two however the attempt at two goes.
func ChanceOf(f *fight.Fight, b *Blow, wanted ...universal.Result) float64 {
	shifted := func(haste int) float64 {
		hasty := *b
		hasty.Haste = haste
		ft := ToHit(f, &hasty)
		return ft.Chance(wanted...)
	}
	if b.Second == nil {
		return shifted(b.Haste)
	}
	attempt := TwiceFeat(f, b.By)
	return attempt.Chance(universal.Success)*shifted(f.TwoAttacks.Success) +
		attempt.Chance(universal.Failure)*shifted(f.TwoAttacks.Failure)
}

// Odds works a blow out with the code that resolves it.
func Odds(f *fight.Fight, b *Blow) *hurl.Odds {
	target, wound := b.Foe, Wound(f, b).Total()
	o := &hurl.Odds{Hit: ChanceOf(f, b, universal.Hits...), Target: target.Place()}
	o.Means = []hurl.Mean{{Of: "health", Amount: o.Hit * float64(wound)}}
	switch {
	case target.Is(table.Unconscious):
	case harm.Fells(target, wound):
		o.KnockedOut = o.Hit
	case Tells(f, b):
		o.KnockedOut = ChanceOf(f, b, universal.Kill) * feat.AgainstKill(f.Book, target, b.Kind).Chance(universal.Dying)
		succumbs := feat.AgainstStun(f.Book, target).Chance(universal.LongStun, universal.OneRound)
		o.Stunned = ChanceOf(f, b, universal.Stun) * succumbs
	}
	after := aftermathOf(f, b, o)
	for _, result := range []universal.Result{universal.Stagger, universal.OneArea, universal.GrandSlam} {
		chance := ChanceOf(f, b, universal.Slam) * feat.AgainstSlam(f.Book, target).Chance(result)
		if chance > 0 && Tells(f, b) {
			r := slam.Of(f, target, result, b.By, SlamLine(f, b))
			trace := slam.Trace(f, r)
			o.Hurled(trace, r.Cells, chance)
			after.slammed(r, trace, chance)
		}
	}
	after.toppled()
	return o
}
