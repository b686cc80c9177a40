package effect

import (
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
)

func init() {
	register(Effect{
		Kind: sheet.Normal, Place: 1, Hurts: true, Wounds: true,
		Scale: func(*edition.Edition) damage.Scale { return damage.NormalDice },
		Apply: applyDamage, Foresee: foreseeDamage, Worth: damageWorth,
	})
	register(Effect{
		Kind: "killing", Place: 2, Hurts: true, Wounds: true, Killing: true,
		Scale: func(*edition.Edition) damage.Scale { return damage.KillingDice },
		Apply: applyDamage, Foresee: foreseeDamage, Worth: damageWorth,
	})
	register(Effect{
		Kind: "mental", Place: 3, Hurts: true, Mental: true,
		Scale:   func(*edition.Edition) damage.Scale { return damage.PerDie(10) },
		Foresee: foreseeDamage, Worth: damageWorth,
	})
}

// applyDamage hurts someone, and whatever entangles them.
func applyDamage(hit Hit) {
	wound.Hurt(hit.Fight, hit.Target, hit.Harm)
	if hit.Target.Is(table.Entangled) {
		grip.Tear(hit.Fight, hit.Target, hit.Harm)
	}
}

func foreseeDamage(o *Outlook) {
	target, odds := o.Target, o.Odds
	HarmOf(&o.Blow.Attack).EachRoll(o.Fight.Edition, func(h *damage.Harm, chance float64) {
		w := damage.Through(o.Fight.Edition, target.Defender(), h)
		o.Stun = damage.Tally(o.Stun, w.Stun, chance)
		chance *= odds.Hit
		o.Bodies = damage.Tally(o.Bodies, h.Body, chance)
		odds.Means[0].Amount += chance * float64(w.Stun)
		odds.Means[1].Amount += chance * float64(w.Body)
		switch {
		case target.Is(table.Unconscious):
		case target.KnocksOut(w), target.Minion && w.Stun > target.CON:
			odds.KnockedOut += chance
		case w.Stun > target.CON:
			odds.Stunned += chance
		}
	})
}

// damageWorth is the share of the STUN that is left, and more if the hit Stuns or knocks out.
func damageWorth(f *fight.Fight, target *fight.Character, a sheet.Attack) float64 {
	p := f.Profile(target, HarmOf(&a))
	if target.Is(table.Unconscious) {
		// It is worth a little to keep down someone who is about to get up.
		if target.Minion || target.Stun+target.REC <= 0 {
			return 0
		}
		return 0.3 * p.AtLeast(target.Stun+target.REC)
	}
	worth := min(1, p.Stun/float64(max(1, target.Stun)+8)) + 0.35*p.AtLeast(target.Stun)
	if !target.Is(table.Stunned) {
		worth += 0.3 * p.AtLeast(target.CON+1)
	}
	// Those who hit hardest and most often matter most.
	points := 2 * target.STR
	for i := range target.Attacks {
		points = max(points, HalfPoints(f.Edition, &target.Attacks[i]))
	}
	return worth * min(1.5, 0.3+float64(points*target.SPD)/800)
}
