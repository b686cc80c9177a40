// Package sheet is what is written about a character: ranks, speeds and attacks.
package sheet

import (
	"slices"

	"knockback/rules/internal/table"
)

// A Sheet is a character's rank numbers, and speeds in areas.
type Sheet struct {
	Fighting   int      `json:"fighting"`
	Agility    int      `json:"agility"`
	Strength   int      `json:"strength"`
	Endurance  int      `json:"endurance"`
	Reason     int      `json:"reason"`
	Intuition  int      `json:"intuition"`
	Psyche     int      `json:"psyche"`
	Armor      int      `json:"armor"`
	ForceField int      `json:"force_field"`
	Karma      int      `json:"karma"`
	Running    int      `json:"running"`
	Flight     int      `json:"flight"`
	Swimming   int      `json:"swimming"`
	Attacks    []Attack `json:"attacks"`
}

// Abilities are the keys of the seven, in the order that gives the game its name.
var Abilities = []string{"fighting", "agility", "strength", "endurance", "reason", "intuition", "psyche"}

// Ability finds the number of one of the Abilities.
func (s *Sheet) Ability(name string) *int {
	numbers := []*int{&s.Fighting, &s.Agility, &s.Strength, &s.Endurance, &s.Reason, &s.Intuition, &s.Psyche}
	return numbers[slices.Index(Abilities, name)]
}

// FullHealth is the sum of the four physical abilities.
func (s *Sheet) FullHealth() int { return s.Fighting + s.Agility + s.Strength + s.Endurance }

// Modes are the ways of moving.
var Modes = []*table.Mode{table.Flight, table.Running, table.Swimming}

// Speed is in areas.
func (s *Sheet) Speed(m *table.Mode) int {
	switch m {
	case table.Flight:
		return s.Flight
	case table.Swimming:
		return s.Swimming
	}
	return s.Running
}
