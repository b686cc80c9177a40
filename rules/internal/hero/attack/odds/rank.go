package odds

import (
	"slices"

	"knockback/rules/internal/hero/attack/effect"
)

// A ranker adds hits up, and remembers the sums on the way.
type ranker struct {
	*volley
	m *mettle
	// ranked says that it keeps the best BODY for knockback apart.
	ranked bool
	known  map[hits]ranking
}

// rank orders hits for knockback: by BODY, and then the blow itself before the one along. One that does none is 0.
func rank(knock int, linked bool) int {
	if linked {
		return 2*knock + 1
	}
	return 2*knock + 2
}

func unrank(rank int) (knock int, linked bool) { return (rank - 1) / 2, rank%2 == 1 }

func (r ranker) one(sort hitSort) (one ranking) {
	b := r.blowOf(sort.linked)
	knocksBack := r.ranked && effect.KnocksBack(&b.Attack) && effect.Touches(&b.Attack, r.target)
	for _, each := range r.rollsOf(sort) {
		at := 0
		if knocksBack {
			at = rank(each.knock, sort.linked)
		}
		r.m.count(one.at(at), each.Wound, each.chance)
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
		all = r.m.together(all, r.one(hitSort{linked: true}))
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
		r.known[h] = r.one(hitSort{manner: h.first})
	}
	return r.known[h]
}

// A ranking is a tally for each rank that the best of some hits may have, for knockback.
type ranking []tally

func (r *ranking) at(rank int) *tally {
	for len(*r) <= rank {
		*r = append(*r, tally{})
	}
	return &(*r)[rank]
}

// together is the ranking of the hits of two rankings, of which the better counts.
func (m *mettle) together(one, other ranking) ranking {
	both := make(ranking, max(len(one), len(other)))
	var ones, others tally
	for rank := range both {
		if rank < len(one) {
			ones.add(&one[rank], evenly(1))
			if len(one[rank].up) > 0 || one[rank].out > 0 {
				m.both(&both[rank], &one[rank], &others)
			}
		}
		if rank < len(other) && (len(other[rank].up) > 0 || other[rank].out > 0) {
			m.both(&both[rank], &ones, &other[rank])
			others.add(&other[rank], evenly(1))
		}
	}
	return both
}
