package odds

import (
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
)

// foreseeTearing follows the BODY of an entangle from hit to hit.
func (v *volley) foreseeTearing() {
	whole := v.target.Tangle.Body
	for _, w := range v.ways {
		// torn is the chance of each amount being torn off by the hits so far, up to all of it.
		torn := make([]float64, whole+1)
		torn[0] = 1
		// A blow at an entangle has one target, so its hits are all pulled or none is.
		once := v.tearing(w.first.pulled)
		for range 1 + w.plain + w.pulled {
			next := make([]float64, len(torn))
			for before, odds := range torn {
				for more, chance := range once {
					next[min(before+more, whole)] += odds * chance
				}
			}
			torn = next
		}
		v.Frees += w.chance * torn[whole]
	}
}

// tearing is the chance of each amount that one hit takes off the entangle.
func (v *volley) tearing(pulled bool) (chances []float64) {
	h, tangle := effect.HarmOf(&v.Blow.Attack), v.target.Tangle
	h.Pulled = pulled
	h.EachRoll(v.Fight.Edition, func(h *damage.Harm, chance float64) {
		chances = damage.Tally(chances, min(h.Dent(tangle.Def), tangle.Body), chance)
	})
	return chances
}
