package sheet

import (
	"cmp"
	"slices"
	"strings"
)

// A Skill is levels with some attacks.
type Skill struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	// Attacks are all if there are none. PlainBlow stands for those of STR alone.
	Attacks []string `json:"attacks,omitempty"`
	// Against, if it is set, is the only thing that the levels do: they cancel that penalty, always.
	Against Penalty `json:"against,omitempty"`
}

// PlainBlow is what a skill calls an attack that is not on the sheet.
const PlainBlow = "str"

// A Penalty is something that levels may cancel.
type Penalty string

// The penalties.
const (
	ForRange    Penalty = "range"
	ForLocation Penalty = "location"
)

// Serves reports whether the levels count for the attack of that name, which is empty for a plain blow.
func (s *Skill) Serves(attack string) bool {
	named := func(name string) bool { return strings.EqualFold(name, cmp.Or(attack, PlainBlow)) }
	return len(s.Attacks) == 0 || slices.ContainsFunc(s.Attacks, named)
}

// Skill finds a skill by name in any letter case, or nil.
func (s *Sheet) Skill(name string) *Skill {
	for i := range s.Skills {
		if strings.EqualFold(s.Skills[i].Name, name) {
			return &s.Skills[i]
		}
	}
	return nil
}

// LevelsAgainst counts the levels that cancel a penalty for an attack.
func (s *Sheet) LevelsAgainst(penalty Penalty, attack string) (levels int) {
	for i := range s.Skills {
		if skill := &s.Skills[i]; skill.Against == penalty && skill.Serves(attack) {
			levels += skill.Count
		}
	}
	return levels
}
