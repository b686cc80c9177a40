package fight

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
)

// A Stance is what a character has given up or made ready, until their next phase.
type Stance struct {
	Concentration sheet.Concentration `json:"concentration,omitempty"`
	Braced        bool                `json:"braced,omitempty"`
	// Multiple follows a Multiple Attack.
	Multiple bool `json:"multiple,omitempty"`
	// Leans is the cells of knockback that STR holds against, if it comes from about the heading Toward.
	Leans  int          `json:"leans,omitempty"`
	Toward grid.Heading `json:"toward"`
}

// Halving says why the stance halves DCV, if it does.
func (s *Stance) Halving() string {
	switch {
	case s.Concentration == sheet.HalfDCV:
		return "concentrating"
	case s.Multiple:
		return "Multiple Attack"
	case s.Braced:
		return "braced"
	}
	return ""
}

// SetOn is the aim that has been taken at someone, and from where.
type SetOn struct {
	Target string      `json:"target,omitempty"`
	From   board.Place `json:"from"`
}

// An Allotment is how the levels of a skill are set. That of no skill has the classes bought with a sheet's plain levels.
type Allotment struct {
	Skill   string `json:"skill"`
	OCV     int    `json:"ocv,omitempty"`
	DCV     int    `json:"dcv,omitempty"`
	Classes int    `json:"classes,omitempty"`
}

// LevelsInClass is what a damage class takes.
const LevelsInClass = 2

// Levels counts those that it takes.
func (a Allotment) Levels() int { return a.OCV + a.DCV + LevelsInClass*a.Classes }

// Allotment gives how the levels of a skill are set or, with no name, the plain ones.
func (c *Character) Allotment(skill string) Allotment {
	set := Allotment{Skill: skill}
	if i := slices.IndexFunc(c.Allotted, func(a Allotment) bool { return a.Skill == skill }); i >= 0 {
		set = c.Allotted[i]
	}
	if skill == "" {
		set.OCV, set.DCV = c.OCVLevels, c.DCVLevels
	}
	return set
}

// Allot sets the levels of a skill.
func (c *Character) Allot(set Allotment) {
	if set.Skill == "" {
		c.OCVLevels, c.DCVLevels, set.OCV, set.DCV = set.OCV, set.DCV, 0, 0
	}
	if len(c.Allotted) > 0 {
		c.Allotted = slices.DeleteFunc(slices.Clone(c.Allotted), func(a Allotment) bool { return a.Skill == set.Skill })
	}
	if set.Levels() > 0 {
		c.Allotted = append(slices.Clip(c.Allotted), set)
	}
}

// LevelsFor sums the levels that count for the attack of that name. Those in DCV count whatever the attack.
func (c *Character) LevelsFor(attack string) Allotment {
	sum := Allotment{OCV: c.OCVLevels, DCV: c.DCVLevels}
	for _, set := range c.Allotted {
		sum.DCV += set.DCV
		if skill := c.Skill(set.Skill); skill == nil || skill.Serves(attack) {
			sum.OCV, sum.Classes = sum.OCV+set.OCV, sum.Classes+set.Classes
		}
	}
	return sum
}

// dropLostLevels unsets any levels of which the sheet no longer has enough.
func (c *Character) dropLostLevels() {
	if c.Allotment("").Levels() > c.Levels {
		c.Allot(Allotment{})
	}
	for _, set := range c.Allotted {
		if skill := c.Skill(set.Skill); set.Skill != "" && (skill == nil || set.Levels() > skill.Count) {
			c.Allot(Allotment{Skill: set.Skill})
		}
	}
}

// LowerGuard ends a Dodge, a Block or a readiness to roll, and the DCV of any manoeuvre.
func (c *Character) LowerGuard() {
	c.Cease(table.Dodging | table.Blocking)
	c.ManeuverDCV, c.Blocks, c.BlockOCV, c.BlockWith, c.Rolling = 0, 0, 0, "", false
}
