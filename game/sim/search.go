package sim

import (
	"cmp"
	"math"
	"slices"
)

// A probe is a rung, and how its battles have gone so far.
type probe struct{ rung, wins, battles int }

func (p probe) share() float64 { return float64(p.wins) / float64(max(p.battles, 1)) }

// A search looks along a ladder for a share of wins. Each step follows from the probes alone, and so from the seed.
// A rung is dropped as soon as its interval leaves the share out, so that only those near it cost many battles.
type search struct {
	ladder
	share float64
	// most is the battles behind the answer.
	most int
}

// A step is to play a rung up to so many battles; or, with a verdict, to stop at that rung.
type step struct {
	rung, battles int
	verdict       Verdict
}

// firstBattles are enough to drop a rung that is far out.
const firstBattles = 20

// next is given the probes in the order of their rungs.
func (s search) next(probes []probe) step {
	if likely := slices.DeleteFunc(slices.Clone(probes), s.misses); len(likely) > 0 {
		return s.confirm(s.nearest(likely), Found)
	}
	if below, above, crossed := s.crossing(probes); crossed {
		if above.rung-below.rung > 1 {
			return s.more(probe{rung: (below.rung + above.rung) / 2})
		}
		if doubtful, found := s.doubtful(below, above); found {
			return s.more(doubtful)
		}
		return s.confirm(s.nearest([]probe{below, above}), Between)
	}
	// Halfway comes before the ends, as too much of a figure may be a handicap: dice that cost all one's END.
	for _, rung := range []int{s.start, (s.start + s.high) / 2, (s.start + s.low) / 2, s.high, s.low} {
		if !slices.ContainsFunc(probes, func(p probe) bool { return p.rung == rung }) {
			return s.more(probe{rung: rung})
		}
	}
	if !alike(probes) {
		return s.confirm(s.nearest(probes), OutOfRange)
	}
	if doubtful, found := s.doubtful(probes[0], probes[len(probes)-1]); found {
		return s.more(doubtful)
	}
	return step{rung: s.start, verdict: NoDifference}
}

// doubtful finds one that has played too little for a verdict to rest on it: it may have been dropped by bad luck.
func (s search) doubtful(probes ...probe) (probe, bool) {
	least := slices.MinFunc(probes, func(a, b probe) int { return a.battles - b.battles })
	return least, least.battles < min(max(s.most/4, 5*firstBattles), s.most)
}

// more plays half as many again.
func (s search) more(p probe) step {
	return step{rung: p.rung, battles: min(p.battles+max(p.battles/2, firstBattles), s.most)}
}

func (s search) confirm(p probe, verdict Verdict) step {
	if p.battles < s.most {
		return s.more(p)
	}
	return step{rung: p.rung, verdict: verdict}
}

func (s search) misses(p probe) bool {
	ends := wilson(p.wins, p.battles)
	return s.share < ends[0] || s.share > ends[1]
}

// nearest is the closest to the share; and of equals, the smallest change.
func (s search) nearest(probes []probe) probe {
	return slices.MinFunc(probes, func(a, b probe) int {
		return cmp.Or(cmp.Compare(math.Abs(a.share()-s.share), math.Abs(b.share()-s.share)), s.change(a)-s.change(b))
	})
}

func (s search) change(p probe) int { return max(p.rung-s.start, s.start-p.rung) }

// crossing finds neighbours on either side of the share: of several pairs, the nearest to the start.
func (s search) crossing(probes []probe) (below, above probe, crossed bool) {
	for i := 1; i < len(probes); i++ {
		a, b := probes[i-1], probes[i]
		nearer := !crossed || min(s.change(a), s.change(b)) < min(s.change(below), s.change(above))
		if (a.share() < s.share) != (b.share() < s.share) && nearer {
			below, above, crossed = a, b, true
		}
	}
	return below, above, crossed
}

// alike reports whether one share lies within every interval.
func alike(probes []probe) bool {
	low, high := 0.0, 1.0
	for _, p := range probes {
		ends := wilson(p.wins, p.battles)
		low, high = max(low, ends[0]), min(high, ends[1])
	}
	return low <= high
}
