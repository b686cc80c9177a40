package table

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"slices"
)

// A Condition is a set of states that a character is in.
type Condition uint64

// The conditions, in the order of ConditionNames.
const (
	Prone Condition = 1 << iota
	Flying
	Stunned
	Unconscious
	Dying
	Dead
	Holding
	Aborted
	Dodging
	Blocking
	Grabbed
	Grabbing
	Entangled
	Blinded
	Surprised
	Breathless
	Noncombat
	Recovering
	Resisting
	WindingUp
	Invisible
	Desolid
	Deafened
	Controlled
	Read
	Deluded
	Wrecked
	Surrendered
	Fled
)

// Withdrawn are the conditions of someone who has left the fight.
const Withdrawn = Surrendered | Fled

// Felled are the conditions of someone who has been brought low.
const Felled = Prone | Stunned | Unconscious | Dying | Dead

// Settable are the conditions that mean something without a second party or a figure.
const Settable = Prone | Flying | Stunned | Unconscious | Dying | Dead | Holding | Aborted | Dodging | Blocking |
	Blinded | Surprised | Breathless | Noncombat | Withdrawn

// ConditionNames are the conditions as commands and output write them.
var ConditionNames = []string{
	"prone", "flying", "stunned", "unconscious", "dying", "dead", "holding", "aborted", "dodging", "blocking",
	"grabbed", "grabbing", "entangled", "blinded", "surprised", "breathless", "noncombat", "recovering", "resisting",
	"winding-up", "invisible", "desolid", "deafened", "controlled", "read", "deluded", "wrecked",
	"surrendered", "fled",
}

// Names lists the conditions of the set.
func (c Condition) Names() []string {
	names := []string{}
	for i, name := range ConditionNames {
		if c&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// MarshalJSON writes a list of names.
func (c Condition) MarshalJSON() ([]byte, error) { return json.Marshal(c.Names()) }

// UnmarshalJSON reads a list of names.
func (c *Condition) UnmarshalJSON(list []byte) error {
	var names []string
	err := json.Unmarshal(list, &names)
	for _, name := range names {
		i := slices.Index(ConditionNames, name)
		if i < 0 {
			return fmt.Errorf("unknown condition %q", name)
		}
		*c |= 1 << i
	}
	return err
}

// First names the first condition of a set that is not empty.
func (c Condition) First() string { return ConditionNames[bits.TrailingZeros(uint(c))] }

// Listed names the conditions of a set that is not empty, with commas between.
func (c Condition) Listed() string {
	if rest := c & (c - 1); rest != 0 {
		return c.First() + ", " + rest.Listed()
	}
	return c.First()
}
