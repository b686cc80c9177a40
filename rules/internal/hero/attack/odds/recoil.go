package odds

import (
	"fmt"

	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// A Toll is what some harm does to one character, summed over its chances.
type Toll struct {
	Of *fight.Character
	// Felled is the chance of being Stunned or knocked out.
	MeanStun, MeanBody, Felled float64
}

// Count adds one way that the harm may come.
func (t *Toll) Count(f *fight.Fight, h *damage.Harm, chance float64) {
	w := damage.Through(f.Edition, t.Of.Defender(), h)
	t.MeanStun, t.MeanBody = t.MeanStun+chance*float64(w.Stun), t.MeanBody+chance*float64(w.Body)
	if !t.Of.Is(table.Unconscious) && (w.Stun > t.Of.CON || t.Of.KnocksOut(w)) {
		t.Felled += chance
	}
}

// Figures words a toll under a label, such as "Recoil".
func (t *Toll) Figures(label string) []view.Figure {
	figures := []view.Figure{{Label: label, Value: fmt.Sprintf("%.1f STUN", t.MeanStun)}}
	fells := "…Stuns "
	if t.Of.Vehicle {
		figures[0].Value, fells = fmt.Sprintf("%.1f BODY", t.MeanBody), "…wrecks "
	}
	if t.Felled > 0 {
		figures = append(figures, view.ChanceOf(fells+t.Of.Name, t.Felled))
	}
	return figures
}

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
			shove := damage.ForKnockback(h.Finds, h)
			if _, known := gives[shove]; !known && effect.KnocksBack(&b.Attack) {
				gives[shove] = 0
				v.eachForce(against, shove, func(force int, chance float64) {
					if force > 0 && force+1 < len(moves) && moves[force+1] {
						gives[shove] += chance
					}
				})
			}
			giving, holding := blow.Recoil(f.Edition, b, h, true), blow.Recoil(f.Edition, b, h, false)
			toll.Count(f, &giving, w.chance*chance*gives[shove])
			toll.Count(f, &holding, w.chance*chance*max(0, 1-gives[shove]))
		})
	}
	v.Figures = append(v.Figures, toll.Figures("Mean recoil")...)
}
