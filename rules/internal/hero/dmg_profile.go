package hero

import (
	"maps"
	"sync/atomic"

	"knockback/rules/internal/dice"
)

// A profile is what some dice do against some defences, on a hit.
type profile struct {
	// tail is the chance of at least each amount of STUN getting through.
	tail []float64
	// stun is the mean that gets through, and body the mean rolled.
	stun, body float64
}

// atLeast is the chance of that much STUN getting through.
func (p *profile) atLeast(stun int) float64 {
	if stun >= len(p.tail) {
		return 0
	}
	return p.tail[max(0, stun)]
}

// hitsFor is the mean number of hits that it takes to do that much STUN, or 0 if none would.
func (p *profile) hitsFor(stun int) float64 {
	if p.atLeast(1) == 0 || stun <= 0 {
		return 0
	}
	hits := make([]float64, stun+1)
	for left := 1; left <= stun; left++ {
		for done := 1; done < min(left, len(p.tail)); done++ {
			hits[left] += (p.atLeast(done) - p.atLeast(done+1)) * hits[left-done]
		}
		hits[left] = (hits[left] + 1) / p.atLeast(1)
	}
	return hits[stun]
}

// Profiles remembers those of one edition, for all the battles of a simulation. There are few, so
// the map is replaced rather than changed, and the cores read it without a lock.
type Profiles struct {
	known atomic.Pointer[map[profileKey]*profile]
}

type profileKey struct {
	dice    dice.Dice
	killing bool
	// against is what is left of a huge blow, which tells the defences apart.
	against wound
}

// Of gives the profile of a harm against someone.
func (all *Profiles) Of(e *Edition, who Defender, h harm) *profile {
	h.stun, h.body = 2*largest, largest
	key := profileKey{h.dice, h.killing, through(e, who, &h)}
	var known map[profileKey]*profile
	if loaded := all.known.Load(); loaded != nil {
		known = *loaded
	}
	if p := known[key]; p != nil {
		return p
	}
	p := newProfile(e, who, h)
	more := map[profileKey]*profile{key: p}
	maps.Copy(more, known)
	all.known.Store(&more)
	return p
}

func newProfile(e *Edition, who Defender, h harm) *profile {
	p := &profile{}
	h.EachRoll(e, func(h *harm, chance float64) {
		w := through(e, who, h)
		p.tail = tally(p.tail, w.stun, chance)
		p.stun += chance * float64(w.stun)
		p.body += chance * float64(h.body)
	})
	for i := len(p.tail) - 2; i >= 0; i-- {
		p.tail[i] += p.tail[i+1]
	}
	return p
}
