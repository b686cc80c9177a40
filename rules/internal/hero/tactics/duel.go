package tactics

import (
	"fmt"
	"math"

	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// Duel weighs each attack that does STUN, and gives the one that does most.
func (t tactician) Duel(counter, enemy *table.Counter) (best view.Duel) {
	c, target := t.Of(counter), t.Of(enemy)
	for _, a := range append([]sheet.Attack{sheet.Punch}, c.Attacks...) {
		if a.Name != "" && (!used(&a) || !effect.Of(&a).Hurts || !fits(c, &a)) {
			continue
		}
		if duel := t.duelWith(c, target, &a); best.Attack == "" || duel.MeanStun > best.MeanStun {
			best = duel
		}
	}
	return best
}

func (t tactician) duelWith(c, target *fight.Character, a *sheet.Attack) view.Duel {
	b := blow.With(c, a)
	b.Maneuver, b.Aim = edition.Strike, table.Aim{Target: target.ID, At: c.Place()}
	b.Dice, _, _ = blow.Power(t.Fight, c, &b, blow.Effort{})
	b.Ranged = false
	each, needs := t.Profile(target, effect.HarmOf(&b.Attack)), blow.ToHit(t.Fight, c, &b).Total()
	duel := view.Duel{Attack: fmt.Sprint(b.Title(), " ", b.Dice), HitsToKnockOut: each.HitsFor(target.Stun)}
	for _, roll := range check.ThreeDice.Totals() {
		if hits := float64(blow.Judge(&b, roll.Total, needs).Hits); hits > 0 {
			chance := limit.ChanceToActivate(&a.Limits) * roll.Odds
			duel.Hit += chance
			duel.MeanStun += chance * hits * each.Stun
			duel.Stunned += chance * (1 - math.Pow(1-each.AtLeast(target.CON+1), hits))
		}
	}
	return duel
}
