// Package blow works out a blow's dice, END and roll to hit, for the log, the forecast and the bots alike.
package blow

import (
	"cmp"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/scenario"
)

// An Effort is how much of an attack is used: less than all, or pushed beyond it.
type Effort struct {
	// dice is nil for full power.
	dice *dice.Dice
	Push int
}

// A Cost is the END of a blow. Its reasons are worded only when it is paid, as bots weigh many blows for each.
type Cost struct {
	attack         string
	own, str, push int
}

func (c Cost) Total() int { return c.own + c.str + c.push }

func (c Cost) Terms() event.Terms {
	return event.Terms{}.Plus(c.own, "for "+c.attack).Plus(c.str, "for STR").Plus(c.push, "for pushing")
}

// Power works out a blow's dice before its manoeuvre, and the END that it costs.
func Power(f *fight.Fight, c *fight.Character, b *fight.Blow, e Effort) (dice.Dice, Cost, error) {
	full := b.Dice
	if b.Name == "" {
		full = damage.StrengthDice(c.STR)
	}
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
		str := c.STR
		if e.dice != nil {
			str = 5*(used.Halves/2) + 3*(used.Halves%2)
		}
		cost := Cost{str: f.PointsEND(2 * str), push: e.Push}
		return damage.StrengthDice(b.Maneuver.CarriedInto(str + e.Push)), cost, nil
	}
	cost := Cost{attack: b.Name, own: OwnEND(f.Edition, c.Sheet, &b.Attack, used), push: e.Push}
	if effect.Of(&b.Attack).Killing && f.Damage.DoublingCap {
		b.MostClasses = 2*scale.Classes(used) + e.Push/5
	}
	if b.AddSTR {
		cost.str = f.PointsEND(2 * c.STR)
		used = scale.WithPoints(used, b.Maneuver.CarriedInto(c.STR))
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

// OwnEND is what that many of an attack's dice cost, apart from STR and pushing. Only the dice count, not an area.
func OwnEND(e *edition.Edition, s *sheet.Sheet, a *sheet.Attack, used dice.Dice) int {
	switch own := effect.Of(a).END; {
	case a.END >= 0:
		return a.END
	case a.Martial && a.AddSTR && e.Effort.MartialIsFree:
		return 0
	case own != nil:
		return own(e, s, *a)
	}
	return e.PointsEND(effect.ScaleOf(e, a.Kind).HalfPoints(used))
}

// Dice gives the dice to roll: the base, the manoeuvre, any help, and what the terrain does to the effect.
func Dice(f *fight.Fight, c *fight.Character, b *fight.Blow, base dice.Dice) dice.Dice {
	d, scale := maneuverDice(f.Edition, b, base), effect.ScaleOf(f.Edition, b.Kind)
	for _, help := range c.Helps {
		if help.Kind == b.Kind {
			d.Halves += help.Dice.Halves
		} else {
			d = scale.WithClasses(d, effect.ScaleOf(f.Edition, help.Kind).HalfPoints(help.Dice)/10)
		}
	}
	for _, patch := range f.Board.Traited(c.Place(), b.At) {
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

// Declare reads what an attack command asks for, but not its target.
func Declare(f *fight.Fight, c *fight.Character, cmd *syntax.Command) (*fight.Blow, Effort) {
	b := &fight.Blow{
		Attack: sheet.Punch, Maneuver: edition.Strike,
		Modifier: cmd.Number("modifier"), Team: scenario.Fold(cmd.Text("team")),
	}
	if with, named := cmd.Key("with"); named {
		b.Attack = *c.Sheet.Attack(with.Text)
	}
	if name, named := cmd.Key("maneuver"); named {
		known, _ := form.Match(name.Text, f.ManeuverNames())
		b.Maneuver = cmp.Or(edition.Maneuver(known), b.Maneuver)
	}
	if b.Maneuver == edition.Strike {
		b.Maneuver = UsualManeuver(&b.Attack)
	}
	e := Effort{Push: cmd.Number("push")}
	if less, given := cmd.Key("dice"); given {
		e.dice = &less.Dice
	}
	return b, e
}

// UsualManeuver is that by which an attack is delivered unless another is asked for.
func UsualManeuver(a *sheet.Attack) edition.Maneuver {
	return cmp.Or(effect.Of(a).Maneuver, edition.Strike)
}
