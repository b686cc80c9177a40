package sheet

import (
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
)

// An Attack is a power or weapon on a sheet.
type Attack struct {
	Name   string    `json:"name"`
	Kind   string    `json:"kind"`
	Dice   dice.Dice `json:"dice"`
	Energy bool      `json:"energy,omitempty"`
	Ranged bool      `json:"ranged,omitempty"`
	// END is negative if it follows from the dice.
	END         int    `json:"end"`
	Martial     bool   `json:"martial,omitempty"`
	AddSTR      bool   `json:"add_str,omitempty"`
	Piercing    bool   `json:"piercing,omitempty"`
	NoKnockback bool   `json:"no_knockback,omitempty"`
	Effect      string `json:"effect,omitempty"`
	// Area covers the cells within Radius, which may be 0.
	Area   bool `json:"area,omitempty"`
	Radius int  `json:"radius,omitempty"`
	// An Explosion has a damage class less for each cell from its centre.
	Explosion bool `json:"explosion,omitempty"`
	// NoDefense does STUN only, and is stopped only by immunity.
	NoDefense bool `json:"no_defense,omitempty"`
	// Charges is 0 for no limit.
	Charges int `json:"charges,omitempty"`
	Slot
	// OCV and DCV are a martial manoeuvre's own. Floors says that a hit leaves the target prone.
	OCV    int  `json:"ocv,omitempty"`
	DCV    int  `json:"dcv,omitempty"`
	Floors bool `json:"floors,omitempty"`
	// STR is that of a grab, a disarm or the like which does not use the character's own.
	STR int `json:"str,omitempty"`
	// Makes and Clears change the terrain where it lands.
	Makes  board.Kind `json:"makes,omitempty"`
	Clears board.Kind `json:"clears,omitempty"`
	// A barrier has Length sections of Def and Body.
	Length int `json:"length,omitempty"`
	Def    int `json:"def,omitempty"`
	Body   int `json:"body,omitempty"`
	Bite
	Delivery
	Limits
	Adjusts
	// Settings hold what only its effect knows of.
	Settings []Setting `json:"settings,omitempty"`
}

// A Bite is how an attack is rolled, meets a defence and knocks back, if not in the plain way.
type Bite struct {
	// Against stands in for PD or ED. Like no defence, it lets only STUN through, unless the attack DoesBody.
	Against            Defence `json:"against,omitempty"`
	DoesBody           bool    `json:"does_body,omitempty"`
	StandardEffect     bool    `json:"standard_effect,omitempty"`
	ReducedPenetration bool    `json:"reduced_penetration,omitempty"`
	Penetrating        bool    `json:"penetrating,omitempty"`
	DoubleKnockback    bool    `json:"double_knockback,omitempty"`
	DoesKnockback      bool    `json:"does_knockback,omitempty"`
	AffectsDesolid     bool    `json:"affects_desolid,omitempty"`
	ExtraMultiplier    int     `json:"extra_multiplier,omitempty"`
}

// A Delivery is how an attack gets to its targets, if not in the plain way. Distances are in cells, and 0 is none.
type Delivery struct {
	// Autofire is the most shots.
	Autofire int `json:"autofire,omitempty"`
	// A Cone or a Line is an area that starts at the attacker.
	Cone int `json:"cone,omitempty"`
	Line int `json:"line,omitempty"`
	// Falloff is the cells over which an explosion loses a class.
	Falloff int `json:"falloff,omitempty"`
	// Range is the furthest that it carries, and Reach the furthest that it strikes by hand.
	Range int `json:"range,omitempty"`
	Reach int `json:"reach,omitempty"`
	// Linked names the attack that goes with it.
	Linked          string `json:"linked,omitempty"`
	Selective       bool   `json:"selective,omitempty"`
	SparesUser      bool   `json:"spares_user,omitempty"`
	NoRangeModifier bool   `json:"no_range_modifier,omitempty"`
	// Grabs makes a hit or a block a grab too, and FullMove lets it follow a full move.
	Grabs    bool `json:"grabs,omitempty"`
	FullMove bool `json:"full_move,omitempty"`
}

// Fans reports whether it is a cone or a line.
func (d *Delivery) Fans() bool { return d.Cone+d.Line > 0 }

// Normal is the kind of a plain blow. Each kind is an effect.
const Normal = "normal"

// A Setting is the value of one of an effect's own keys.
type Setting struct {
	Key    string `json:"key"`
	Number int    `json:"number,omitempty"`
	Word   string `json:"word,omitempty"`
}

// Setting finds what an effect has read into the attack.
func (a *Attack) Setting(key string) Setting {
	for _, setting := range a.Settings {
		if setting.Key == key {
			return setting
		}
	}
	return Setting{}
}

// Punch is a Strength blow before its dice are counted.
var Punch = Attack{Kind: Normal}
