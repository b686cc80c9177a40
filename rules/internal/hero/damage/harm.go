// Package damage rolls damage and takes defences off it. Its sums are functions of a sheet and a harm, and change
// nothing.
package damage

import (
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/sheet"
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
	// Of its Bite, DoesKnockback is set only if it would otherwise do none.
	sheet.Bite
	// Located harm strikes a part of the body: the Location aimed at, or else one that is rolled.
	Located  bool
	Location *Location
	located  dice.Roll
	// Pulled halves the BODY that arrives, and Softened, by rolling with the blow, all that gets through.
	Pulled, Softened bool
	// Further counts the other hits of an autofire, which add to the BODY for knockback.
	Further int
	// Finds is the target as the first blow of the command found them, if it has a Sheet.
	Finds Defender
	// Terrain names the fire or other hazard.
	Terrain string
	Effect  string
	// Direct harm meets no defence, and cannot Stun.
	Direct bool
	// Share is the divisor of a recoil.
	Share int
	Team  string
}

// Defence is that which the harm meets.
func (h *Harm) Defence() sheet.Defence {
	switch {
	case h.NoDefense:
		return sheet.NoDefence
	case h.Against != "":
		return h.Against
	case h.Mental:
		return sheet.MentalDefence
	case h.Energy:
		return sheet.ED
	}
	return sheet.PD
}

// bodily reports whether the harm meets PD or ED.
func (h *Harm) bodily() bool { return !h.NoDefense && h.Against == "" && !h.Mental }

// Ordinary reports whether a harm that is not yet rolled is just so many normal dice, against PD or ED.
func (h *Harm) Ordinary() bool {
	return (h.Source == FromAttack || h.Source == FromImpact) && h.Effect == "" && h.Bite == sheet.Bite{} &&
		!h.Killing && !h.Mental && !h.Totalled && !h.Piercing && !h.NoDefense && !h.Direct
}

// StunOnly reports whether none of the harm's BODY counts.
func (h *Harm) StunOnly() bool { return !h.bodily() && !h.DoesBody }

// countsFaces reports whether the dice are counted as normal BODY, whatever sort they are.
func (h *Harm) countsFaces() bool { return h.Penetrating || h.DoesKnockback }

// Rolled gives the harm with its dice rolled under that name.
func (h Harm) Rolled(e *edition.Edition, roller *dice.Roller, c *table.Counter, name string) Harm {
	if h.Located && h.Location == nil {
		h.located = roller.Total(c.Ask(dice.LocationRoll, "for the hit location"), dice.Whole(3))
		h.Location = locationAt(h.located.Total)
	}
	switch {
	case h.StandardEffect:
		h.Roll = h.Dice.Standard()
	case h.Killing:
		h.Roll = roller.Total(c.Ask(name, "of killing damage"), h.Dice)
	default:
		totalWillDo := (h.StunOnly() || h.Totalled) && !h.countsFaces()
		h.Roll = roller.Normal(c.Ask(name, "of damage"), h.Dice, totalWillDo)
	}
	if h.Killing && h.Roll.Faces == nil {
		h.Roll.Body = h.Dice.Halves / 2
	}
	if h.Killing && h.Location == nil {
		h.multiplier = roller.One(c.Ask(dice.MultiplierRoll, "for the STUN multiplier: type the result, not the face"), e.Damage.Multiplier)
	}
	h.count()
	return h
}

// count reads the STUN and the BODY off the roll.
func (h *Harm) count() {
	h.Stun, h.Body = h.Roll.Total, h.Roll.Body
	if h.Killing {
		h.Stun, h.Body = h.Roll.Total*h.times(), h.Roll.Total
	}
}

// times is a killing attack's STUN multiplier.
func (h *Harm) times() int {
	rolled := h.multiplier.Total
	if h.Location != nil {
		rolled = h.Location.multiplier
	}
	return max(min(1, rolled), rolled+h.ExtraMultiplier)
}

// Less is a rolled harm without some of its damage classes.
// Whole dice go highest first, or as average ones if only the totals were typed.
func (h Harm) Less(scale Scale, lost int) Harm {
	whole := h.Dice
	h.Dice, h.Roll = whole.Less(h.Roll, lost/scale.classesInDie())
	h.shave(scale.Classes(whole), lost)
	h.count()
	return h
}

// shave takes off the classes of a killing roll that are less than a die, once the whole dice are out.
func (h *Harm) shave(classes, lost int) {
	switch left := classes - lost; {
	case !h.Killing || lost == 0:
	case left <= 0:
		h.Dice, h.Roll = dice.Dice{}, dice.Roll{}
	case h.Dice.Halves == 0:
		h.Dice.Pips, h.Roll.Total = left, left
	default:
		h.Dice.Pips -= lost % 3
		h.Roll.Total = max(0, h.Roll.Total-lost%3)
	}
}

// Pierced is a defence as a harm meets it.
func (h *Harm) Pierced(defence int) int { return h.piercedBut(defence, 0) }

// piercedBut is Pierced, for a defence of which some is hardened.
func (h *Harm) piercedBut(defence, hardened int) int {
	if h.Piercing && defence > hardened {
		return hardened + (defence-hardened+1)/2
	}
	return defence
}

// Plain is that many dice of normal, physical damage, as from a fist.
func Plain(d dice.Dice) Harm { return Harm{Source: FromAttack, Dice: d} }
