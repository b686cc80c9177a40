package fight

import (
	"slices"

	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/sheet"
)

// A Help is dice that someone has lent to a character's next attack.
type Help struct {
	// From is the helper's ID. The help lapses at their next phase.
	From int       `json:"from"`
	Kind string    `json:"kind"`
	Dice dice.Dice `json:"dice"`
	// Thrown is the speed of being thrown, which is run-up enough.
	Thrown bool `json:"thrown,omitempty"`
}

// HelpedBy lends half an attack's dice to a character's next, and gives what was lent.
func (c *Character) HelpedBy(helper *Character, a *sheet.Attack, thrown bool) dice.Dice {
	half := dice.Dice{Halves: a.Dice.Halves / 2}
	c.Helps = append(slices.Clip(c.Helps), Help{From: helper.ID, Kind: a.Kind, Dice: half, Thrown: thrown})
	return half
}

// ThrownAt reports whether an ally has thrown the character at their target.
func (c *Character) ThrownAt() bool {
	return slices.ContainsFunc(c.Helps, func(h Help) bool { return h.Thrown })
}

// ForgetHelp drops the help that has lapsed.
func (c *Character) ForgetHelp(lapsed func(Help) bool) {
	if slices.ContainsFunc(c.Helps, lapsed) {
		c.Helps = slices.DeleteFunc(slices.Clone(c.Helps), lapsed)
	}
}
