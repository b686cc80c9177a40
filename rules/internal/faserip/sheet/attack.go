package sheet

import (
	"slices"
	"strings"
)

// Unlimited is the range of an attack that states none.
const Unlimited = 1000

// A Kind of attack says what it is rolled on, and what protects from it.
type Kind string

// The kinds of attack, each a column of results.
const (
	Blunt    Kind = "blunt"
	Edged    Kind = "edged"
	Shooting Kind = "shooting"
	Energy   Kind = "energy"
	Force    Kind = "force"
	Charge   Kind = "charge"
	Grapple  Kind = "grapple"
	Thrown   Kind = "thrown"
)

// An Attack is a weapon or a power.
type Attack struct {
	Name  string `json:"name"`
	Kind  Kind   `json:"kind"`
	Rank  int    `json:"rank"`
	Range int    `json:"range"`
}

// Ranged reports whether an attack is shot or thrown.
func (a *Attack) Ranged() bool { return a.Kind == Shooting || a.Kind == Thrown || a.Beam() }

// Beam reports whether an attack goes on beyond its range, at a cost in columns.
func (a *Attack) Beam() bool { return a.Kind == Energy || a.Kind == Force }

// HandBlow reports whether an attack is one that can be evaded, and that a full hold makes certain.
func (a *Attack) HandBlow() bool { return a.Kind == Blunt || a.Kind == Edged }

// RolledOn is the ability that an attack is rolled on.
func (a *Attack) RolledOn() string {
	switch {
	case a.Kind == Charge:
		return "endurance"
	case a.Kind == Grapple:
		return "strength"
	case a.Ranged():
		return "agility"
	}
	return "fighting"
}

// Punch is the attack that everyone has.
func (s *Sheet) Punch() Attack { return Attack{Name: "Punch", Kind: Blunt, Rank: s.Strength} }

// Grappling is the attack that takes a hold.
var Grappling = Attack{Name: "Grapple", Kind: Grapple}

// AttackNamed finds an attack in any letter case, or nil.
func (s *Sheet) AttackNamed(name string) *Attack {
	if i := slices.IndexFunc(s.Attacks, func(a Attack) bool { return strings.EqualFold(a.Name, name) }); i >= 0 {
		return &s.Attacks[i]
	}
	return nil
}

// Maneuvers are the kinds of attack that are asked for by name, and made with the body.
var Maneuvers = []string{string(Charge), string(Grapple)}
