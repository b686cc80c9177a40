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
		Apply: applyDamage, Worth: damageWorth,
	})
	register(Effect{
		Kind: "killing", Place: 2, Hurts: true, Wounds: true, Killing: true,
		Scale: func(*edition.Edition) damage.Scale { return damage.KillingDice },
		Apply: applyDamage, Worth: damageWorth,
	})
	register(Effect{
		Kind: "mental", Place: 3, Hurts: true, Mental: true,
		Scale: func(*edition.Edition) damage.Scale { return damage.PerDie(10) },
		Apply: applyDamage, Worth: damageWorth,
	})
}

// applyDamage hurts someone and whatever entangles them, and feeds any power of theirs that absorbs it.
func applyDamage(hit Hit) {
	f, target, h := hit.Fight, hit.Target, hit.Harm
	sponges := Absorbing(target, &h)
	wound.Hurt(f, target, h)
	if target.Is(table.Entangled) && !h.StunOnly() {
		grip.Tear(f, target, h)
	}
	for _, p := range sponges {
		absorb(f, target, p, h.Body)
	}
}

// damageWorth is the share of the STUN that is left, and more if the hit Stuns or knocks out.
func damageWorth(f *fight.Fight, target *fight.Character, a sheet.Attack) float64 {
	a.Dice = ScaleOf(f.Edition, a.Kind).WithClasses(a.Dice, -Negated(&a, target.Defender()))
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
