package odds

import (
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/grip"
)

// foreseeTearing follows the BODY of an entangle from hit to hit.
func (v *volley) foreseeTearing() {
	tangle := v.target.Tangle
	// Both are the chance of each amount being torn off, up to all of it: by one hit, and by those so far.
	once, torn := make([]float64, tangle.Body+1), make([]float64, tangle.Body+1)
	effect.HarmOf(&v.Blow.Attack).EachRoll(v.Fight.Edition, func(h *damage.Harm, chance float64) {
		once[min(grip.Torn(tangle, *h).Total(), tangle.Body)] += chance
	})
	for _, w := range v.ways {
		clear(torn)
		torn[0] = 1
		for range 1 + w.plain + w.pulled {
			next := make([]float64, len(torn))
			for before, odds := range torn {
				for more, chance := range once {
					next[min(before+more, tangle.Body)] += odds * chance
				}
			}
			torn = next
		}
		v.Frees += w.chance * torn[tangle.Body]
	}
}
