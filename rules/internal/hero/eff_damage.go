package hero

import (
	"knockback/rules/internal/table"
)

func init() {
	register(AttackEffect{
		Kind: normal, Place: 1, Hurts: true, Wounds: true,
		Scale: func(*Edition) Scale { return NormalDice },
		Apply: applyDamage, Foresee: foreseeDamage, Worth: damageWorth,
	})
	register(AttackEffect{
		Kind: "killing", Place: 2, Hurts: true, Wounds: true, Killing: true,
		Scale: func(*Edition) Scale { return KillingDice },
		Apply: applyDamage, Foresee: foreseeDamage, Worth: damageWorth,
	})
	register(AttackEffect{
		Kind: "mental", Place: 3, Hurts: true, Mental: true,
		Scale:   func(*Edition) Scale { return PerDie(10) },
		Foresee: foreseeDamage, Worth: damageWorth,
	})
}

// applyDamage hurts someone, and whatever entangles them.
func applyDamage(hit Hit) {
	hit.Fight.hurt(hit.Target, hit.Harm)
	if hit.Target.Is(table.Entangled) {
		hit.Fight.tear(hit.Target, hit.Harm)
	}
}

func foreseeDamage(o *Outlook) {
	target, odds := o.Target, o.Odds
	harmOf(&o.Blow.Attack).EachRoll(o.Fight.Edition, func(h *harm, chance float64) {
		w := through(o.Fight.Edition, target.defender(), h)
		o.Stun = tally(o.Stun, w.stun, chance)
		chance *= odds.Hit
		o.Bodies = tally(o.Bodies, h.body, chance)
		odds.Means[0].Amount += chance * float64(w.stun)
		odds.Means[1].Amount += chance * float64(w.body)
		switch {
		case target.Is(table.Unconscious):
		case target.knocksOut(w), target.Minion && w.stun > target.CON:
			odds.KnockedOut += chance
		case w.stun > target.CON:
			odds.Stunned += chance
		}
	})
}

// damageWorth is the share of the STUN that is left, and more if the hit Stuns or knocks out.
func damageWorth(f *Fight, target *Character, a *Attack) float64 {
	p := f.profile(target, harmOf(a))
	if target.Is(table.Unconscious) {
		// It is worth a little to keep down someone who is about to get up.
		if target.Minion || target.Stun+target.REC <= 0 {
			return 0
		}
		return 0.3 * p.atLeast(target.Stun+target.REC)
	}
	worth := min(1, p.stun/float64(max(1, target.Stun)+8)) + 0.35*p.atLeast(target.Stun)
	if !target.Is(table.Stunned) {
		worth += 0.3 * p.atLeast(target.CON+1)
	}
	// Those who hit hardest and most often matter most.
	points := 2 * target.STR
	for i := range target.Attacks {
		points = max(points, halfPoints(f.Edition, &target.Attacks[i]))
	}
	return worth * min(1.5, 0.3+float64(points*target.SPD)/800)
}
