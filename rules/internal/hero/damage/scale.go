package damage

import "knockback/rules/internal/dice"

// A Scale relates dice to the points of a power, and to damage classes, each of which is 5 points.
type Scale interface {
	// HalfPoints is twice the points, so that a half die counts exactly.
	HalfPoints(d dice.Dice) int
	// Classes counts a part of a die as a whole one, unless it is killing.
	Classes(d dice.Dice) int
	classesInDie() int
	// WithClasses adds damage classes, or takes them away.
	WithClasses(d dice.Dice, classes int) dice.Dice
	// WithPoints adds points of STR or of pushing.
	WithPoints(d dice.Dice, points int) dice.Dice
}

// PerDie is the scale of dice that cost so many points each. Any dearer than 5 are two classes or more.
type PerDie int

func (s PerDie) HalfPoints(d dice.Dice) int { return int(s) * d.Halves }

func (s PerDie) Classes(d dice.Dice) int { return (d.Halves + 1) / 2 * s.classesInDie() }

func (s PerDie) classesInDie() int {
	if s > 5 {
		return max(2, int(s)/5)
	}
	return 1
}

func (s PerDie) WithClasses(d dice.Dice, classes int) dice.Dice {
	d.Halves += 2 * classes / s.classesInDie()
	if d.Halves < 0 {
		return dice.Dice{}
	}
	return d
}

func (s PerDie) WithPoints(d dice.Dice, points int) dice.Dice { return s.WithClasses(d, points/5) }

// The scales of damage itself.
var (
	NormalDice  Scale = normalDice{5}
	KillingDice Scale = killingDice{}
)

// normalDice alone have half dice of 3 points, and pips of 2.
type normalDice struct{ PerDie }

func (normalDice) HalfPoints(d dice.Dice) int {
	return 2 * max(0, 5*(d.Halves/2)+3*(d.Halves%2)+2*d.Pips)
}

func (normalDice) WithPoints(d dice.Dice, points int) dice.Dice {
	d.Halves += StrengthDice(points).Halves
	return d
}

// StrengthDice is a die for each 5 STR, and a half die for a remainder of 3 or more.
func StrengthDice(str int) dice.Dice { return dice.Dice{Halves: 2*(str/5) + str%5/3} }

// killingDice are 3 classes to a die, 2 to a half die and 1 to a pip.
type killingDice struct{}

func (s killingDice) HalfPoints(d dice.Dice) int { return 10 * s.Classes(d) }

func (killingDice) Classes(d dice.Dice) int { return 3*(d.Halves/2) + 2*(d.Halves%2) + d.Pips }

func (killingDice) classesInDie() int { return 3 }

func (s killingDice) WithClasses(d dice.Dice, classes int) dice.Dice {
	if classes == 0 {
		return d
	}
	total := max(0, s.Classes(d)+classes)
	return dice.Dice{Halves: 2*(total/3) + total%3/2, Pips: total % 3 % 2}
}

func (s killingDice) WithPoints(d dice.Dice, points int) dice.Dice { return s.WithClasses(d, points/5) }
