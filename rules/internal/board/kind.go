package board

import (
	"fmt"
	"math/bits"
	"slices"
)

// A Kind is a set of kinds of terrain.
type Kind uint16

// The kinds of terrain, in the order of KindNames.
const (
	Rubble Kind = 1 << iota
	Water
	Underwater
	Pit
	Smoke
	Fire
	Flammable
	Dark
	ZeroG
	Vacuum
	Crowd
	Darkness
	// hazard marks the cells of a patch that has dice. It is no kind that a file names.
	hazard
)

const (
	// Wet is where one swims.
	Wet = Water | Underwater
	// Rising is the terrain that reaches up from its own altitude.
	Rising = Blinding | Dark | Underwater | ZeroG | Vacuum
	// Harmful is what burns or otherwise hurts.
	Harmful = Fire | hazard
	// Blinding is what stops sight beyond the next cell.
	Blinding = Smoke | Darkness
)

// KindNames are the kinds as files write them.
var KindNames = []string{
	"rubble", "water", "underwater", "pit", "smoke", "fire", "flammable", "dark", "zero-g", "vacuum", "crowd",
	"darkness",
}

// KindNamed gives the kind of that name, or none.
func KindNamed(name string) Kind {
	if i := slices.Index(KindNames, name); i >= 0 {
		return 1 << i
	}
	return 0
}

// String names the first kind of the set.
func (k Kind) String() string {
	if k == 0 {
		return ""
	}
	return KindNames[bits.TrailingZeros16(uint16(k))]
}

// MarshalText writes the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(name []byte) error {
	*k = KindNamed(string(name))
	if *k == 0 && len(name) > 0 {
		return fmt.Errorf("unknown terrain %q", name)
	}
	return nil
}
