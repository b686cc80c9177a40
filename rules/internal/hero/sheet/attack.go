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
	// STR is that of a grab which does not use the character's own.
	STR int `json:"str,omitempty"`
	// Makes and Clears change the terrain where it lands.
	Makes  board.Kind `json:"makes,omitempty"`
	Clears board.Kind `json:"clears,omitempty"`
	// A barrier has Length sections of Def and Body.
	Length int `json:"length,omitempty"`
	Def    int `json:"def,omitempty"`
	Body   int `json:"body,omitempty"`
	// Settings hold what only its effect knows of.
	Settings []Setting `json:"settings,omitempty"`
}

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
