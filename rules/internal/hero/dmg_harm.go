package hero

import (
	"knockback/rules/internal/dice"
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

// A harm is damage before defences: what sort it is and, once rolled, how much.
type harm struct {
	source           Source
	dice             dice.Dice
	roll, multiplier dice.Roll
	stun, body       int
	// Damage that is neither killing nor mental is normal. Of totalled dice, no BODY is counted.
	killing, mental, totalled bool
	energy, piercing          bool
	noDefense, martial        bool
	// terrain names the fire or other hazard.
	terrain string
	effect  string
	// direct harm meets no defence, and cannot Stun.
	direct bool
	// share is the divisor of a recoil.
	share int
	team  string
}

// plainHarm is that many dice of normal, physical damage, as from a fist.
func plainHarm(d dice.Dice) harm { return harm{source: FromAttack, dice: d} }

// Rolled gives the harm with its dice rolled under that name.
func (h harm) Rolled(e *Edition, cup *dice.Cup, roller *table.Counter, name string) harm {
	if !h.killing {
		h.roll = cup.Normal(roller.Ask(name, "of damage"), h.dice, h.mental || h.noDefense || h.totalled)
		h.stun, h.body = h.roll.Total, h.roll.Body
		return h
	}
	h.roll = cup.Total(roller.Ask(name, "of killing damage"), h.dice)
	h.multiplier = cup.One(roller.Ask(dice.MultiplierRoll, "for the STUN multiplier"), e.Damage.Multiplier)
	h.stun, h.body = h.roll.Total*h.multiplier.Total, h.roll.Total
	return h
}

// Less is a rolled harm without some of its damage classes.
// Whole dice go highest first, or as average ones if only the totals were typed.
func (h harm) Less(scale Scale, lost int) harm {
	whole := h.dice
	h.dice, h.roll = whole.Less(h.roll, lost/scale.ClassesInDie())
	h.stun, h.body = h.roll.Total, h.roll.Body
	if !h.killing {
		return h
	}
	switch left := scale.Classes(whole) - lost; {
	case left <= 0:
		h.dice, h.roll = dice.Dice{}, dice.Roll{}
	case h.dice.Halves == 0:
		h.dice.Pips, h.roll.Total = left, left
	default:
		h.dice.Pips -= lost % 3
		h.roll.Total = max(0, h.roll.Total-lost%3)
	}
	h.stun, h.body = h.roll.Total*h.multiplier.Total, h.roll.Total
	return h
}

// pierced is a defence as a harm meets it.
func (h *harm) pierced(defence int) int {
	if h.piercing {
		return (defence + 1) / 2
	}
	return defence
}
