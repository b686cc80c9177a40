// Package sheet is a character's figures, attacks and powers, as plain values.
package sheet

import (
	"slices"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
)

// A Sheet is a character's figures, with every default worked out.
type Sheet struct {
	STR int `json:"str"`
	DEX int `json:"dex"`
	CON int `json:"con"`
	INT int `json:"int"`
	EGO int `json:"ego"`
	PRE int `json:"pre"`
	COM int `json:"com"`
	SPD int `json:"spd"`
	REC int `json:"rec"`

	FullStun int `json:"stun"`
	FullBody int `json:"body"`
	FullEnd  int `json:"end"`

	PD   int `json:"pd"`
	ED   int `json:"ed"`
	RPD  int `json:"rpd"`
	RED  int `json:"red"`
	OCV  int `json:"ocv"`
	DCV  int `json:"dcv"`
	OMCV int `json:"omcv"`
	DMCV int `json:"dmcv"`

	// Rates are in metres, because an odd one matters to a half move.
	Running   int `json:"running"`
	Swimming  int `json:"swimming"`
	Leaping   int `json:"leaping"`
	Flight    int `json:"flight"`
	Gliding   int `json:"gliding"`
	Teleport  int `json:"teleport"`
	Tunneling int `json:"tunneling"`
	Swinging  int `json:"swinging,omitempty"`

	Mass                int      `json:"mass"`
	KnockbackResistance int      `json:"knockback_resistance"`
	MentalDefense       int      `json:"mental_defense"`
	FlashDefense        int      `json:"flash_defense"`
	TunnelDef           int      `json:"tunnel_def"`
	Size                int      `json:"size"`
	Acrobatics          int      `json:"acrobatics"`
	PER                 int      `json:"per"`
	NightVision         bool     `json:"night_vision"`
	Breathes            []string `json:"breathes"`
	Immune              []string `json:"immune"`
	Attacks             []Attack `json:"attacks"`

	Powers       []Power        `json:"powers"`
	Pools        []board.Amount `json:"pools"`
	Levels       int            `json:"levels"`
	Regeneration int            `json:"regeneration"`
	Minion       bool           `json:"minion"`

	Protections
	// KnockbackExtra and Reach are in cells.
	KnockbackExtra int `json:"knockback_extra,omitempty"`
	Reach          int `json:"reach,omitempty"`
	Initiative     int `json:"initiative,omitempty"`
	// Each of these is 0 for the usual: the edition's multiple, a DEX roll, every turn.
	NoncombatMultiple int `json:"noncombat_multiple,omitempty"`
	Teamwork          int `json:"teamwork,omitempty"`
	RegenerationTurns int `json:"regeneration_turns,omitempty"`
	// Tireless lists "str", and the modes of movement, that cost no END.
	Tireless []string  `json:"tireless,omitempty"`
	Reserves []Reserve `json:"reserves,omitempty"`
	Skills   []Skill   `json:"skills,omitempty"`

	Impenetrable bool `json:"impenetrable,omitempty"`
	Automaton    bool `json:"automaton,omitempty"`
	OtherSense   bool `json:"other_sense,omitempty"`
	Invisible    bool `json:"invisible,omitempty"`
	Desolid      bool `json:"desolid,omitempty"`
	Clinging     bool `json:"clinging,omitempty"`

	// Span, Tall and Length are in cells. Wheeled is for a vehicle, whatever it goes on.
	Span    int  `json:"span,omitempty"`
	Tall    int  `json:"tall,omitempty"`
	Wheeled bool `json:"vehicle,omitempty"`
	Length  int  `json:"length,omitempty"`
	Seats   int  `json:"seats,omitempty"`
}

// The bounds of a sheet.
const (
	// Highest bounds a characteristic: STR 1000 is the limit of 200 dice.
	Highest = 5 * dice.Most
	// Largest bounds the other figures.
	Largest = 100_000
	// Heaviest bounds mass, in kg.
	Heaviest = 1_000_000_000
	// MostAttacks bounds the attacks, and the powers too.
	MostAttacks = 100
)

// UsualMass is that of a person, in kg.
const UsualMass = 100

// Attack finds an attack by name in any letter case, or nil.
func (s *Sheet) Attack(name string) *Attack {
	for i := range s.Attacks {
		if strings.EqualFold(s.Attacks[i].Name, name) {
			return &s.Attacks[i]
		}
	}
	return nil
}

// Power finds a power by name in any letter case, or nil.
func (s *Sheet) Power(name string) *Power {
	if i := slices.IndexFunc(s.Powers, func(p Power) bool { return strings.EqualFold(p.Name, name) }); i >= 0 {
		return &s.Powers[i]
	}
	return nil
}

// Doublings counts the full doublings of 100 kg.
func Doublings(mass int) int {
	n := 0
	for ; mass >= 2*UsualMass; mass /= 2 {
		n++
	}
	return n
}

// ImmuneTo reports whether a special effect, such as fire, does the character no harm.
func (s *Sheet) ImmuneTo(effect string) bool {
	return effect != "" && slices.Contains(s.Immune, effect)
}

// DeadAt is minus the full BODY. Someone whose maximum is drained to nothing must still lose some.
func (s *Sheet) DeadAt() int {
	if s.Automaton {
		return 0
	}
	return -max(1, s.FullBody)
}

// Tires reports whether using "str", or a mode of movement, costs END.
func (s *Sheet) Tires(what string) bool { return !slices.Contains(s.Tireless, what) }

// CanBreathe reports whether the character has no need to hold their breath in that terrain.
func (s *Sheet) CanBreathe(kind board.Kind) bool { return slices.Contains(s.Breathes, kind.String()) }

// Characteristic gives the figure that a check of that key is rolled on.
func (s *Sheet) Characteristic(key string) int { return *s.Figures()[key] }
