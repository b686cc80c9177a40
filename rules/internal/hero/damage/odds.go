package damage

import (
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/edition"
)

// EachRoll yields each way that a harm's dice can fall, with its chance.
func (h Harm) EachRoll(e *edition.Edition, each func(h *Harm, chance float64)) {
	h.EachRollLess(e, PerDie(5), 0, each)
}

// EachRollLess is EachRoll, with what Less takes off each.
func (h Harm) EachRollLess(e *edition.Edition, scale Scale, lost int, each func(h *Harm, chance float64)) {
	whole, fewer, places := h.Dice, lost/scale.classesInDie(), h.whereabouts()
	left, _ := whole.Less(dice.Roll{}, fewer)
	if lost == 0 {
		left = whole
	}
	multipliers := []int{0}
	if h.Killing && !h.Located {
		multipliers = e.Damage.Multiplier
	}
	classes := scale.Classes(whole)
	for _, roll := range h.rollsLeft(fewer, left) {
		h.Dice, h.Roll.Total, h.Roll.Body = left, roll.Total, roll.Body
		h.shave(classes, lost)
		for _, place := range places {
			for _, multiplier := range multipliers {
				h.Location, h.multiplier.Total = place.Location, multiplier
				h.count()
				each(&h, roll.Odds*place.chance/float64(len(multipliers)))
			}
		}
	}
}

// rollsLeft gives the odds of what is left of a roll without that many dice.
func (h *Harm) rollsLeft(fewer int, left dice.Dice) []dice.Chance {
	switch {
	case h.StandardEffect:
		roll := left.Standard()
		return []dice.Chance{{Total: roll.Total, Body: roll.Body, Odds: 1}}
	case fewer > 0:
		return h.Dice.NormalsLess(fewer)
	case (h.Killing || h.Totalled) && !h.countsFaces():
		return left.Totals()
	}
	return left.Normals()
}

// Tally adds to a count that grows as needed.
func Tally(counts []float64, i int, chance float64) []float64 {
	if i >= len(counts) {
		counts = append(counts, make([]float64, i+1-len(counts))...)
	}
	counts[i] += chance
	return counts
}
