package board

import (
	"knockback/rules/grid"
	"knockback/rules/internal/dice"
)

// Traits are what any patch of terrain may do, whatever its kind.
type Traits struct {
	// Dice is the damage of being there. It is killing damage unless Normal, and
	// energy unless Physical; Effect is what someone may be immune to.
	Dice     dice.Dice `json:"dice,omitzero"`
	Normal   bool      `json:"normal,omitempty"`
	Physical bool      `json:"physical,omitempty"`
	Effect   string    `json:"effect,omitempty"`
	// Blocks lists the effects that cannot pass, and Boosts changes the damage classes of others.
	Blocks []string `json:"blocks,omitempty"`
	Boosts []Amount `json:"boosts,omitempty"`
	// Sight, unless it is 0, is the furthest that one sees there.
	Sight int `json:"sight,omitempty"`
	// Push is the steps of a wind or current.
	Push []grid.Heading `json:"push,omitempty"`
	// People is the number in each cell of a crowd.
	People int `json:"people,omitempty"`
}

// An Amount is a number with a name.
type Amount struct {
	Of string `json:"of"`
	By int    `json:"by"`
}

func (t *Traits) act() bool {
	return t.Dice != dice.Dice{} || len(t.Blocks)+len(t.Boosts)+len(t.Push)+t.Sight > 0
}
