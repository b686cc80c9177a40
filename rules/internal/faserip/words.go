package faserip

// PhaseName is what a character has in each round.
func (f *Fight) PhaseName() string { return "action" }
