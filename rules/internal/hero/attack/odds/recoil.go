package odds

import (
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
)

// foreseeRecoil gives the attacker's share of a Move By or Move Through. Moves says which forces move the target.
func (v *volley) foreseeRecoil(moves []bool) {
	f, b := v.Fight, v.Blow
	if f.Rule(b.Maneuver).RecoilDivisor == 0 {
		return
	}
	if b.Shots > 1 || len(v.blows) > 1 && effect.KnocksBack(&v.blows[1].Attack) {
		v.omit("recoil")
		return
	}
	toll := Toll{Of: f.Striker(v.Attacker, b)}
	for _, w := range v.ways {
		against, gives := v.against(b, w.first.softened), map[int]float64{}
		v.eachRoll(b, w.first, func(h *damage.Harm, chance float64) {
			knock := damage.ForKnockback(h.Finds, h)
			if _, known := gives[knock]; !known && effect.KnocksBack(&b.Attack) {
				gives[knock] = 0
				v.eachForce(against, knock, func(force int, chance float64) {
					if force > 0 && force+1 < len(moves) && moves[force+1] {
						gives[knock] += chance
					}
				})
			}
			giving, holding := blow.Recoil(f.Edition, b, h, true), blow.Recoil(f.Edition, b, h, false)
			toll.Count(f, &giving, w.chance*chance*gives[knock])
			toll.Count(f, &holding, w.chance*chance*max(0, 1-gives[knock]))
		})
	}
	v.Figures = append(v.Figures, toll.Figures("Mean recoil")...)
}
