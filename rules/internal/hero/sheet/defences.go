package sheet

import (
	"strings"

	"knockback/rules/internal/board"
)

// A Defence is what an attack is set against.
type Defence string

// The defences, as the key "defense" names them.
const (
	PD            Defence = "pd"
	ED            Defence = "ed"
	NoDefence     Defence = "none"
	MentalDefence Defence = "mental"
	powerDefence  Defence = "power"
	flashDefence  Defence = "flash"
)

// Protections are what a character has against harm, beside the plain defences.
type Protections struct {
	// Negation is in damage classes, and Reduction in per cent.
	PDNegation      int `json:"pd_negation,omitempty"`
	EDNegation      int `json:"ed_negation,omitempty"`
	MentalNegation  int `json:"mental_negation,omitempty"`
	PDReduction     int `json:"pd_reduction,omitempty"`
	EDReduction     int `json:"ed_reduction,omitempty"`
	MentalReduction int `json:"mental_reduction,omitempty"`
	HardenedPD      int `json:"hardened_pd,omitempty"`
	HardenedED      int `json:"hardened_ed,omitempty"`
	PowerDefense    int `json:"power_defense,omitempty"`
	// Nonresistant lists the defences whose reduction is no help against killing attacks.
	Nonresistant []Defence `json:"nonresistant,omitempty"`
	// Vulnerable and VulnerableBody give, for special effects, the per cent of STUN and of BODY that arrives.
	Vulnerable     []board.Amount `json:"vulnerable,omitempty"`
	VulnerableBody []board.Amount `json:"vulnerable_body,omitempty"`
	// Safe is life support: immunity to terrain, and to attacks that meet no defence.
	Safe []string `json:"safe,omitempty"`
}

// A Guard is all that a sheet has of one defence.
type Guard struct{ Whole, Resistant, Hardened, Negation, Reduction int }

// Guard gathers the figures of a defence.
func (s *Sheet) Guard(d Defence) Guard {
	switch d {
	case PD:
		return Guard{s.PD, s.RPD, s.HardenedPD, s.PDNegation, s.PDReduction}
	case ED:
		return Guard{s.ED, s.RED, s.HardenedED, s.EDNegation, s.EDReduction}
	case MentalDefence:
		return Guard{Whole: s.MentalDefense, Negation: s.MentalNegation, Reduction: s.MentalReduction}
	case powerDefence:
		return Guard{Whole: s.PowerDefense}
	case flashDefence:
		return Guard{Whole: s.FlashDefense}
	default:
		return Guard{}
	}
}

// Title names a defence in a sum.
func (d Defence) Title() string {
	if d == PD || d == ED {
		return strings.ToUpper(string(d))
	}
	return string(d) + " defence"
}
