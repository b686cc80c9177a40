package effect

import (
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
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
