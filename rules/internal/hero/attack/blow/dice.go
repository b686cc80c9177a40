// Package blow works out a blow's dice, END and roll to hit, for the log, the forecast and the bots alike.
package blow

import (
	"cmp"

	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
)

// An Effort is how much of an attack is used: less than all, or pushed beyond it.
type Effort struct {
	// dice is nil for full power.
	dice *dice.Dice
	Push int
}

// Full is an attack's dice at full power, as drains and aids have left them.
func Full(f *fight.Fight, c *fight.Character, a *sheet.Attack) dice.Dice {
	if a.Name == "" {
		return damage.StrengthDice(cmp.Or(a.STR, c.STR))
	}
	if classes := c.AdjustedBy(a.Name); classes != 0 && a.Dice != (dice.Dice{}) {
		d := effect.ScaleOf(f.Edition, a.Kind).WithClasses(a.Dice, classes)
		d.Halves = min(d.Halves, 2*dice.Most)
		return d
	}
	return a.Dice
}

// Ready is an attack with the dice that it rolls when it goes off unasked, as a linked one or a shield does.
func Ready(f *fight.Fight, c *fight.Character, a *sheet.Attack, at board.Place) sheet.Attack {
	b, unhelped := With(c, a), *c
	b.Aim, unhelped.Helps = table.Spot(at), nil
	base, _, _ := Power(f, c, &b, Effort{})
	b.Dice = Dice(f, &unhelped, &b, base)
	return b.Attack
}

// tooWeakBy counts each 5 STR, or part of 5, that someone lacks of an attack's minimum.
func tooWeakBy(c *fight.Character, a *sheet.Attack) int { return (max(0, a.STRMinimum-c.STR) + 4) / 5 }

// Power works out a blow's dice before its manoeuvre, and the END that it costs.
func Power(f *fight.Fight, c *fight.Character, b *fight.Blow, e Effort) (dice.Dice, Cost, error) {
	full := Full(f, c, &b.Attack)
	used := full
	if e.dice != nil {
		used = *e.dice
	}
	scale := effect.ScaleOf(f.Edition, b.Kind)
	if scale.HalfPoints(used) > scale.HalfPoints(full) || used.Pips > max(1, full.Pips) {
		const most = "%s's %s is %s at most; only pushing adds more."
		return used, Cost{}, refuse.Cannot(most, c.Name, b.Title(), full)
	}
	if b.Name == "" {
		str := cmp.Or(b.STR, c.STR)
		if e.dice != nil {
			str = 5*(used.Halves/2) + 3*(used.Halves%2)
		}
		if b.Maneuver.Grapples() {
			b.Force = str + e.Push
		}
		cost := Cost{str: f.StrengthEND(c, str), push: e.Push}
		if b.Rams {
			cost = Cost{}
		}
		return damage.StrengthDice(b.Maneuver.CarriedInto(str + e.Push)), cost, nil
	}
	if b.Maneuver.Grapples() {
		b.Force = cmp.Or(b.STR, c.STR) + e.Push
	}
	cost := Cost{own: OwnEND(f.Edition, c.Sheet, &b.Attack, used), push: e.Push, points: b.Points}
	if whole := scale.HalfPoints(full); b.Flexible && whole > 0 {
		cost.points = (b.Points*scale.HalfPoints(used) + whole - 1) / whole
	}
	if effect.Of(&b.Attack).Killing && f.Damage.DoublingCap {
		b.MostClasses = 2*scale.Classes(used) + e.Push/5
	}
	if b.AddSTR {
		str := b.Maneuver.CarriedInto(c.STR)
		if b.STRMinimum > 0 {
			str = max(0, str-b.STRMinimum) / 5 * 5
		}
		cost.str, used = f.StrengthEND(c, c.STR), scale.WithPoints(used, str)
	}
	if lacking := tooWeakBy(c, &b.Attack); lacking > 0 {
		used = scale.WithClasses(used, -lacking)
	}
	return capped(b, scale.WithPoints(used, e.Push)), cost, nil
}

func capped(b *fight.Blow, d dice.Dice) dice.Dice {
	if b.MostClasses == 0 {
		return d
	}
	return damage.KillingDice.WithClasses(d, min(0, b.MostClasses-damage.KillingDice.Classes(d)))
}

// ManeuverCV is what a blow does to its attacker's OCV and DCV. A martial grab's figures stand in for the plain Grab's.
func ManeuverCV(e *edition.Edition, b *fight.Blow) (ocv, dcv int) {
	if rule := e.Rule(b.Maneuver); effect.Of(&b.Attack).Maneuver == "" {
		return rule.OCV + b.OCV, rule.DCV + b.DCV
	}
	return b.OCV, b.DCV
}

// maneuverDice adds what the manoeuvre and the velocity give, which is free.
func maneuverDice(e *edition.Edition, b *fight.Blow, d dice.Dice) dice.Dice {
	rule := e.Rule(b.Maneuver)
	d.Halves = d.Halves * rule.Percent / 100
	classes := rule.Classes
	if effect.Of(&b.Attack).Killing {
		classes /= max(1, rule.KillingDivisor)
	}
	return capped(b, effect.ScaleOf(e, b.Kind).WithClasses(d, classes+edition.Per(b.Velocity, rule.VelocityPerDie)))
}

// Dice gives the dice to roll: the base, the manoeuvre, levels, spreading, any help, and what the terrain does to the effect.
func Dice(f *fight.Fight, c *fight.Character, b *fight.Blow, base dice.Dice) dice.Dice {
	d, scale := maneuverDice(f.Edition, b, base), effect.ScaleOf(f.Edition, b.Kind)
	if classes := c.LevelsFor(b.Name).Classes - b.Spread; classes != 0 && d != (dice.Dice{}) {
		d = scale.WithClasses(d, classes)
	}
	for _, help := range c.Helps {
		if help.Kind == b.Kind {
			d.Halves += help.Dice.Halves
		} else {
			d = scale.WithClasses(d, effect.ScaleOf(f.Edition, help.Kind).HalfPoints(help.Dice)/10)
		}
	}
	for _, patch := range f.Board.Traited(c.Footprint(), f.RoomAimed(b.Sighted())) {
		for _, boost := range patch.Boosts {
			if boost.Of == b.Effect {
				d = scale.WithClasses(d, boost.By)
			}
		}
	}
	if effect.ByHand(&b.Attack) && f.Floundering(c) {
		d = scale.WithClasses(d, f.Damage.UnderwaterClasses)
	}
	return d
}

// Recoil is the attacker's share of what a Move By or Move Through has rolled. Its Share is 0 if there is none.
func Recoil(e *edition.Edition, b *fight.Blow, h *damage.Harm, gaveWay bool) damage.Harm {
	divisor := e.Rule(b.Maneuver).RecoilDivisor
	if b.Maneuver == edition.MoveThrough && !gaveWay {
		divisor = min(1, divisor)
	}
	if divisor == 0 {
		return damage.Harm{}
	}
	return damage.Harm{Source: damage.FromRecoil, Dice: h.Dice, Stun: h.Stun / divisor, Body: h.Body / divisor, Share: divisor}
}
