package damage

import (
	"maps"
	"sync/atomic"

	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/sheet"
)

// A Profile is what some dice do against some defences, on a hit.
type Profile struct {
	// tail is the chance of at least each amount of STUN getting through.
	tail []float64
	// Stun and Wound are the mean STUN and BODY that get through, and Body the mean rolled.
	Stun, Wound, Body float64
}

// AtLeast is the chance of that much STUN getting through.
func (p *Profile) AtLeast(stun int) float64 {
	if stun >= len(p.tail) {
		return 0
	}
	return p.tail[max(0, stun)]
}

// HitsFor is the mean number of hits that it takes to do that much STUN, or 0 if none would.
func (p *Profile) HitsFor(stun int) float64 {
	if p.AtLeast(1) == 0 || stun <= 0 {
		return 0
	}
	hits := make([]float64, stun+1)
	for left := 1; left <= stun; left++ {
		for done := 1; done < min(left, len(p.tail)); done++ {
			hits[left] += (p.AtLeast(done) - p.AtLeast(done+1)) * hits[left-done]
		}
		hits[left] = (hits[left] + 1) / p.AtLeast(1)
	}
	return hits[stun]
}

// Profiles remembers those of one edition, for all the battles of a simulation. There are few, so
// the map is replaced rather than changed, and the cores read it without a lock.
type Profiles struct {
	known atomic.Pointer[map[profileKey]*Profile]
}

type profileKey struct {
	dice                                  dice.Dice
	killing, standard, penetrates, splits bool
	extraMultiplier, reduction            int16
	// against is what is left of a huge blow, which tells the defences apart.
	against Wound
}

// Of gives the profile of a harm against someone. It is not for one that is pulled, softened or located.
func (all *Profiles) Of(e *edition.Edition, who Defender, h Harm) *Profile {
	h.Stun, h.Body = 2*sheet.Largest, sheet.Largest
	key := profileKey{
		h.Dice, h.Killing, h.StandardEffect, who.penetrated(e, &h), h.ReducedPenetration,
		int16(h.ExtraMultiplier), int16(who.reduction(&h)), Through(e, who, &h),
	}
	var known map[profileKey]*Profile
	if loaded := all.known.Load(); loaded != nil {
		known = *loaded
	}
	if p := known[key]; p != nil {
		return p
	}
	p := newProfile(e, who, h)
	more := map[profileKey]*Profile{key: p}
	maps.Copy(more, known)
	all.known.Store(&more)
	return p
}

func newProfile(e *edition.Edition, who Defender, h Harm) *Profile {
	p := &Profile{}
	h.EachRoll(e, func(h *Harm, chance float64) {
		w := Through(e, who, h)
		p.tail = Tally(p.tail, w.Stun, chance)
		p.Stun += chance * float64(w.Stun)
		p.Wound += chance * float64(w.Body)
		p.Body += chance * float64(h.Body)
	})
	for i := len(p.tail) - 2; i >= 0; i-- {
		p.tail[i] += p.tail[i+1]
	}
	return p
}
