package odds

import (
	"slices"

	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
)

// A manner is how one hit comes.
type manner struct{ pulled, softened bool }

// hits are those that one command lands on one character.
type hits struct {
	// first is the manner of the first, and plain and pulled count the others. There are none unless any is set.
	any           bool
	first         manner
	plain, pulled int
	// linked counts those of the attack that goes along.
	linked int
}

// A way is some hits, and the chance of just those.
type way struct {
	hits
	chance float64
}

type ways []way

func (all *ways) add(h hits, chance float64) {
	if i := slices.IndexFunc(*all, func(w way) bool { return w.hits == h }); i >= 0 {
		(*all)[i].chance += chance
	} else if chance > 0 {
		*all = append(*all, way{h, chance})
	}
}

// with gives the hits after one more roll has landed some.
func (h hits) with(r blow.Result, softened bool) hits {
	if !h.any {
		h.any, h.first = true, manner{r.Pulled, softened}
		r.Hits--
	}
	if r.Pulled {
		h.pulled += r.Hits
	} else {
		h.plain += r.Hits
	}
	h.linked++
	return h
}

// toHit lists the results of a roll to hit, with their chances.
func toHit(f *fight.Fight, c *fight.Character, b *fight.Blow, each func(r blow.Result, chance float64)) {
	if blow.Unresisted(f, c, b) {
		each(blow.Result{Hits: max(1, b.Shots)}, 1)
		return
	}
	needs := blow.ToHit(f, c, b).Total()
	for _, roll := range threeDice {
		each(blow.Judge(b, roll.Total, needs), roll.Odds)
	}
}

var threeDice = check.ThreeDice.Totals()

// waysOf lists the ways that a blow may hit its first target. Reaches is the chance that it comes to a roll at all.
func waysOf(f *fight.Fight, c *fight.Character, b *fight.Blow, reaches float64) (ended ways) {
	going, met := ways{{chance: reaches}}, map[int]bool{}
	for _, attack := range b.Each() {
		// A Block that works ends it all, and one that fails is not tried again.
		blocked, rolling := 0.0, 0.0
		if !met[attack.Target] {
			met[attack.Target] = true
			blocked, rolling = blow.ChanceOfBlock(f, c, attack), blow.ChanceToRollWith(f, c, attack)
		}
		var next ways
		toHit(f, c, attack, func(r blow.Result, chance float64) {
			for _, w := range going {
				ended.add(w.hits, w.chance*chance*blocked)
				switch chance := w.chance * chance * (1 - blocked); {
				case r.Hits == 0:
					ended.add(w.hits, chance)
				case attack.Target != b.Target:
					next.add(w.hits, chance)
				default:
					next.add(w.with(r, true), chance*rolling)
					next.add(w.with(r, false), chance*(1-rolling))
				}
			}
		})
		going = next
	}
	return alongside(append(ended, going...), b)
}

// alongside drops the misses, and lets a linked attack fail its own activation.
func alongside(all ways, b *fight.Blow) (landed ways) {
	works := 0.0
	if len(b.Along) > 0 {
		works = limit.ChanceToActivate(&b.Along[0].Limits)
	}
	for _, w := range all {
		if w.any {
			landed.add(w.hits, w.chance*works)
			w.linked = 0
			landed.add(w.hits, w.chance*(1-works))
		}
	}
	return landed
}

// Chain gives the chance that each attack of a blow hits, all those before it having done so.
func Chain(f *fight.Fight, c *fight.Character, b *fight.Blow) (chances []float64) {
	chance, met := limit.ChanceToActivate(&b.Limits), map[int]bool{}
	for _, attack := range b.Each() {
		if met[attack.Target] && !blow.Unresisted(f, c, attack) {
			chance *= dice.Under(blow.ToHit(f, c, attack).Total())
		} else {
			chance *= blow.ChanceToHit(f, c, attack)
		}
		chances, met[attack.Target] = append(chances, chance), true
	}
	return chances
}
