package hero

// EachRoll yields each way that a harm's dice can fall, with its chance.
func (h harm) EachRoll(e *Edition, each func(h *harm, chance float64)) {
	if !h.killing {
		for _, roll := range h.dice.Normals() {
			h.stun, h.body = roll.Total, roll.Body
			each(&h, roll.Odds)
		}
		return
	}
	for _, roll := range h.dice.Totals() {
		for _, multiplier := range e.Damage.Multiplier {
			h.stun, h.body = roll.Total*multiplier, roll.Total
			each(&h, roll.Odds/float64(len(e.Damage.Multiplier)))
		}
	}
}

// tally adds to a count that grows as needed.
func tally(counts []float64, i int, chance float64) []float64 {
	if i >= len(counts) {
		counts = append(counts, make([]float64, i+1-len(counts))...)
	}
	counts[i] += chance
	return counts
}
