package odds

import (
	"slices"

	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
)

// A roll is one way that the dice of a hit may come out, with what then gets through.
type roll struct {
	damage.Wound
	// knock is the BODY that counts for knockback.
	knock  int
	chance float64
}

// hitSort tells one sort of hit from another.
type hitSort struct {
	linked bool
	manner
}

func (v *volley) blowOf(linked bool) *fight.Blow {
	if linked {
		return v.blows[1]
	}
	return v.blows[0]
}

func (v *volley) rollsOf(sort hitSort) []roll {
	if rolls, known := v.rolls[sort]; known {
		return rolls
	}
	b, rolls := v.blowOf(sort.linked), []roll{{chance: 1}}
	hurts, knocksBack := effect.Of(&b.Attack).Hurts, effect.KnocksBack(&b.Attack)
	if (hurts || knocksBack) && effect.Touches(&b.Attack, v.target) {
		rolls = nil
		v.eachRoll(b, sort.manner, func(h *damage.Harm, chance float64) {
			one := roll{chance: chance}
			if hurts {
				one.Wound = damage.Through(v.Fight.Edition, h.Finds, h)
			}
			if knocksBack {
				one.knock = damage.ForKnockback(h.Finds, h)
			}
			rolls = append(rolls, one)
		})
	}
	v.rolls[sort] = rolls
	return rolls
}

// sorts yields each sort among some hits, with how many there are of it.
func (h hits) sorts(each func(sort hitSort, count int)) {
	sorts := [...]hitSort{{manner: h.first}, {}, {manner: manner{pulled: true}}, {linked: true}}
	for i, count := range [...]int{1, h.plain, h.pulled, h.linked} {
		if count > 0 {
			each(sorts[i], count)
		}
	}
}

// foreseeDamage gives the means, and the chances of a Stun and of a knockout, by the blows themselves.
func (v *volley) foreseeDamage() {
	m, several := mettleOf(v.target, mostWork), false
	var weights []hitSort
	weight := map[hitSort]float64{}
	for _, w := range v.ways {
		several = several || w.plain+w.pulled+w.linked > 0
		w.sorts(func(sort hitSort, count int) {
			if _, seen := weight[sort]; !seen {
				weights = append(weights, sort)
			}
			weight[sort] += w.chance * float64(count)
		})
	}
	for _, sort := range weights {
		for _, one := range v.rollsOf(sort) {
			v.Means[0].Amount += weight[sort] * one.chance * float64(one.Stun)
			v.Means[1].Amount += weight[sort] * one.chance * float64(one.Body)
		}
	}
	for _, one := range v.rollsOf(hitSort{linked: !effect.Of(&v.Blow.Attack).Hurts && len(v.blows) > 1}) {
		v.Stun = damage.Tally(v.Stun, one.Stun, one.chance)
	}
	if v.target.Is(table.Unconscious) {
		return
	}
	m.adding = several && v.mayDieFirst(m, 0)
	left := v.leftAs(m)
	if m.work < 0 {
		// Only the first hit is counted, which is no work.
		v.omit("what the hits come to together")
		left, m = tally{}, mettleOf(v.target, 0)
		for _, w := range v.ways {
			for _, one := range v.rollsOf(hitSort{manner: w.first}) {
				m.count(&left, one.Wound, w.chance*one.chance)
			}
		}
	}
	v.Stunned, v.KnockedOut = left.sums().stunned, left.out
}

// mayDieFirst reports whether the hits, with so much more BODY, could kill someone who still had STUN.
func (v *volley) mayDieFirst(m *mettle, more int) bool {
	return !m.bodily && m.body < m.stun && slices.ContainsFunc(v.ways, func(w way) bool {
		most := more
		w.sorts(func(sort hitSort, count int) {
			most += count * slices.MaxFunc(v.rollsOf(sort), func(a, b roll) int { return a.Body - b.Body }).Body
		})
		return most >= m.body
	})
}

// leftAs is the state in which the hits leave their target.
func (v *volley) leftAs(m *mettle) (left tally) {
	r := ranker{v, m, false, map[hits]ranking{}}
	for _, w := range v.ways {
		for _, t := range r.of(w.hits) {
			left.add(&t, evenly(w.chance))
		}
	}
	return left
}
