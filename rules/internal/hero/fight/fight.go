// Package fight is the state of a HERO battle, and the small questions that every rule asks of it.
package fight

import (
	"cmp"

	"knockback/rules/internal/dice"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// A Fight is the HERO side of a table.
type Fight struct {
	*table.Table
	*edition.Edition
	Timing
	table.Cast[Character]
	// Falling are flyers who will drop once the blow that felled them is over.
	Falling  []*Character
	Profiles *damage.Profiles
	// memo is not copied to a clone, so no two goroutines share one.
	memo *memo
}

// Timing is where the speed chart stands.
type Timing struct {
	Turn    int `json:"turn"`
	Segment int `json:"segment"`
	// Actor is the ID of the character whose phase it is.
	Actor int `json:"actor"`
	// Waiting are those whose phases the GM has put aside, to go on afterwards: the last, first.
	Waiting []int `json:"waiting"`
	// Parries are the Blocks that may yet change the order of a segment.
	Parries []Parry `json:"parries"`
	// Opened and Closed say how far the segment has come.
	Opened bool `json:"opened"`
	Closed bool `json:"closed"`
	// Idle counts the turns that have ended since anyone could act, that turn included.
	Idle    int  `json:"idle"`
	Stopped bool `json:"stopped"`
}

// Of is the character whose counter that is.
func (f *Fight) Of(c *table.Counter) *Character { return f.All[c.ID] }

// Who is the character that a command names first.
func (f *Fight) Who(cmd *syntax.Command) *Character { return f.Of(f.Table.Actor(cmd)) }

// RollHarm rolls a harm's dice under that name.
func (f *Fight) RollHarm(c *table.Counter, name string, h damage.Harm) damage.Harm {
	return h.Rolled(f.Edition, &f.Roller, c, name)
}

// RollImpact rolls normal physical damage from hitting something.
func (f *Fight) RollImpact(c *Character, source damage.Source, what string, d dice.Dice) damage.Harm {
	roll := f.Roller.Normal(c.Ask(dice.ImpactRoll, "for "+what), d, false)
	return damage.Harm{Source: source, Dice: d, Roll: roll, Stun: roll.Total, Body: roll.Body}
}

// NamesOf lists characters in words, or says "nobody".
func NamesOf(characters []*Character) string {
	var names []string
	for _, c := range characters {
		names = append(names, c.Name)
	}
	return cmp.Or(form.Listed(names, "and"), "nobody")
}
