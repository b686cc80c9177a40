package damage

import "knockback/rules/internal/hero/edition"

// EachRoll yields each way that a harm's dice can fall, with its chance.
func (h Harm) EachRoll(e *edition.Edition, each func(h *Harm, chance float64)) {
	if !h.Killing {
		for _, roll := range h.Dice.Normals() {
			h.Stun, h.Body = roll.Total, roll.Body
			each(&h, roll.Odds)
		}
		return
	}
	for _, roll := range h.Dice.Totals() {
		for _, multiplier := range e.Damage.Multiplier {
			h.Stun, h.Body = roll.Total*multiplier, roll.Total
			each(&h, roll.Odds/float64(len(e.Damage.Multiplier)))
		}
	}
}

// Tally adds to a count that grows as needed.
func Tally(counts []float64, i int, chance float64) []float64 {
	if i >= len(counts) {
		counts = append(counts, make([]float64, i+1-len(counts))...)
	}
	counts[i] += chance
	return counts
}
