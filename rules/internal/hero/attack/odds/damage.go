package odds

import (
	"slices"

	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
)

// A fall is one way that the dice of a hit may come out, with what then gets through.
type fall struct {
	damage.Wound
	// shove is the BODY that counts for knockback.
	shove  int
	chance float64
}

// fallsOf tells one sort of hit from another.
type fallsOf struct {
	linked bool
	manner
}

func (v *volley) blowOf(linked bool) *fight.Blow {
	if linked {
		return v.blows[1]
	}
	return v.blows[0]
}

func (v *volley) fallsOf(sort fallsOf) []fall {
	if falls, known := v.falls[sort]; known {
		return falls
	}
	b, falls := v.blowOf(sort.linked), []fall{{chance: 1}}
	hurts, shoves := effect.Of(&b.Attack).Hurts, effect.KnocksBack(&b.Attack)
	if (hurts || shoves) && effect.Touches(&b.Attack, v.target) {
		falls = nil
		v.eachRoll(b, sort.manner, func(h *damage.Harm, chance float64) {
			one := fall{chance: chance}
			if hurts {
				one.Wound = damage.Through(v.Fight.Edition, h.Finds, h)
			}
			if shoves {
				one.shove = damage.ForKnockback(h.Finds, h)
			}
			falls = append(falls, one)
		})
	}
	v.falls[sort] = falls
	return falls
}

// sorts yields each sort among some hits, with how many there are of it.
func (h hits) sorts(each func(sort fallsOf, count int)) {
	sorts := [...]fallsOf{{manner: h.first}, {}, {manner: manner{pulled: true}}, {linked: true}}
	for i, count := range [...]int{1, h.plain, h.pulled, h.linked} {
		if count > 0 {
			each(sorts[i], count)
		}
	}
}

// foreseeDamage gives the means, and the chances of a Stun and of a knockout, by the blows themselves.
func (v *volley) foreseeDamage() {
	m, several := mettleOf(v.target, mostWork), false
	var weights []fallsOf
	weight := map[fallsOf]float64{}
	for _, w := range v.ways {
		several = several || w.plain+w.pulled+w.linked > 0
		w.sorts(func(sort fallsOf, count int) {
			if _, seen := weight[sort]; !seen {
				weights = append(weights, sort)
			}
			weight[sort] += w.chance * float64(count)
		})
	}
	for _, sort := range weights {
		for _, one := range v.fallsOf(sort) {
			v.Means[0].Amount += weight[sort] * one.chance * float64(one.Stun)
			v.Means[1].Amount += weight[sort] * one.chance * float64(one.Body)
		}
	}
	for _, one := range v.fallsOf(fallsOf{linked: !effect.Of(&v.Blow.Attack).Hurts && len(v.blows) > 1}) {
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
			for _, one := range v.fallsOf(fallsOf{manner: w.first}) {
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
		w.sorts(func(sort fallsOf, count int) {
			most += count * slices.MaxFunc(v.fallsOf(sort), func(a, b fall) int { return a.Body - b.Body }).Body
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

// A ranker adds hits up, and remembers the sums on the way.
type ranker struct {
	*volley
	m *mettle
	// ranked says that it keeps the best BODY for knockback apart.
	ranked bool
	known  map[hits]ranking
}

// rank orders hits for knockback: by BODY, and then the blow itself before the one along. One that does none is 0.
func rank(shove int, linked bool) int {
	if linked {
		return 2*shove + 1
	}
	return 2*shove + 2
}

func unrank(rank int) (shove int, linked bool) { return (rank - 1) / 2, rank%2 == 1 }

func (r ranker) one(sort fallsOf) (one ranking) {
	b := r.blowOf(sort.linked)
	shoves := r.ranked && effect.KnocksBack(&b.Attack) && effect.Touches(&b.Attack, r.target)
	for _, f := range r.fallsOf(sort) {
		at := 0
		if shoves {
			at = rank(f.shove, sort.linked)
		}
		r.m.count(one.at(at), f.Wound, f.chance)
	}
	return one
}

// of is the ranking of some hits.
func (r ranker) of(h hits) ranking {
	linked := h.linked
	h.linked = 0
	all := r.own(h)
	if further := h.plain + h.pulled; r.ranked && r.Blow.Shots > 1 && further > 0 {
		if r.Blow.DoubleKnockback {
			further *= 2
		}
		all = slices.Concat(all[:1], make(ranking, 2*further), all[1:])
	}
	for range linked {
		all = r.m.together(all, r.one(fallsOf{linked: true}))
	}
	return all
}

// own is the ranking of the hits of the blow itself.
func (r ranker) own(h hits) ranking {
	if known, is := r.known[h]; is {
		return known
	}
	fewer := h
	switch {
	case h.plain > 0:
		fewer.plain--
		r.known[h] = r.m.together(r.own(fewer), r.own(hits{any: true}))
	case h.pulled > 0:
		fewer.pulled--
		r.known[h] = r.m.together(r.own(fewer), r.own(hits{any: true, first: manner{pulled: true}}))
	default:
		r.known[h] = r.one(fallsOf{manner: h.first})
	}
	return r.known[h]
}
