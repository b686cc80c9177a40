// Package damage rolls damage and takes defences off it. Its sums are functions of a sheet and a harm, and change
// nothing.
package damage

import (
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/table"
)

// A Source is where a harm comes from.
type Source string

// The sources, as the damage event names them.
const (
	FromAttack  Source = "attack"
	FromImpact  Source = "impact"
	FromRecoil  Source = "recoil"
	FromBurning Source = "burn"
	FromBreath  Source = "breath"
	FromFall    Source = "fall"
	FromTerrain Source = "fire"
)

// A Harm is damage before defences: what sort it is and, once rolled, how much.
type Harm struct {
	Source           Source
	Dice             dice.Dice
	Roll, multiplier dice.Roll
	Stun, Body       int
	// Damage that is neither killing nor mental is normal. Of totalled dice, no BODY is counted.
	Killing, Mental, Totalled bool
	Energy, Piercing          bool
	NoDefense, Martial        bool
	// Terrain names the fire or other hazard.
	Terrain string
	Effect  string
	// Direct harm meets no defence, and cannot Stun.
	Direct bool
	// Share is the divisor of a recoil.
	Share int
	Team  string
}

// Rolled gives the harm with its dice rolled under that name.
func (h Harm) Rolled(e *edition.Edition, cup *dice.Cup, roller *table.Counter, name string) Harm {
	if !h.Killing {
		h.Roll = cup.Normal(roller.Ask(name, "of damage"), h.Dice, h.Mental || h.NoDefense || h.Totalled)
		h.Stun, h.Body = h.Roll.Total, h.Roll.Body
		return h
	}
	h.Roll = cup.Total(roller.Ask(name, "of killing damage"), h.Dice)
	h.multiplier = cup.One(roller.Ask(dice.MultiplierRoll, "for the STUN multiplier"), e.Damage.Multiplier)
	h.Stun, h.Body = h.Roll.Total*h.multiplier.Total, h.Roll.Total
	return h
}

// Less is a rolled harm without some of its damage classes.
// Whole dice go highest first, or as average ones if only the totals were typed.
func (h Harm) Less(scale Scale, lost int) Harm {
	whole := h.Dice
	h.Dice, h.Roll = whole.Less(h.Roll, lost/scale.ClassesInDie())
	h.Stun, h.Body = h.Roll.Total, h.Roll.Body
	if !h.Killing {
		return h
	}
	switch left := scale.Classes(whole) - lost; {
	case left <= 0:
		h.Dice, h.Roll = dice.Dice{}, dice.Roll{}
	case h.Dice.Halves == 0:
		h.Dice.Pips, h.Roll.Total = left, left
	default:
		h.Dice.Pips -= lost % 3
		h.Roll.Total = max(0, h.Roll.Total-lost%3)
	}
	h.Stun, h.Body = h.Roll.Total*h.multiplier.Total, h.Roll.Total
	return h
}

// Pierced is a defence as a harm meets it.
func (h *Harm) Pierced(defence int) int {
	if h.Piercing {
		return (defence + 1) / 2
	}
	return defence
}

// Plain is that many dice of normal, physical damage, as from a fist.
func Plain(d dice.Dice) Harm { return Harm{Source: FromAttack, Dice: d} }
