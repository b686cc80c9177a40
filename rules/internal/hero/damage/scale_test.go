package damage

import (
	"testing"

	"knockback/rules/internal/dice"
)

var (
	twoAndAHalf = dice.Dice{Halves: 5}
	twoAndAPip  = dice.Dice{Halves: 4, Pips: 1}
)

func TestScalesCountPointsAndClasses(t *testing.T) {
	for _, c := range []struct {
		name            string
		scale           Scale
		dice            dice.Dice
		points, classes int
	}{
		{"normal", NormalDice, dice.Whole(8), 40, 8},
		{"normal, with a half die", NormalDice, twoAndAHalf, 13, 3},
		{"normal, with a pip", NormalDice, twoAndAPip, 12, 2},
		{"killing", KillingDice, dice.Whole(2), 30, 6},
		{"killing, with a half die", KillingDice, twoAndAHalf, 40, 8},
		{"killing, with a pip", KillingDice, twoAndAPip, 35, 7},
		{"10 points a die", PerDie(10), twoAndAHalf, 25, 6},
	} {
		if got := c.scale.HalfPoints(c.dice); got != 2*c.points {
			t.Errorf("%s: %s is %d half points, want %d", c.name, c.dice, got, 2*c.points)
		}
		if got := c.scale.Classes(c.dice); got != c.classes {
			t.Errorf("%s: %s is %d classes, want %d", c.name, c.dice, got, c.classes)
		}
	}
}

func TestScalesAddAndTakeAway(t *testing.T) {
	two := dice.Whole(2)
	for _, c := range []struct {
		name      string
		got, want dice.Dice
	}{
		{"a class is a normal die", NormalDice.WithClasses(two, 1), dice.Whole(3)},
		{"a class is a killing pip", KillingDice.WithClasses(two, 1), twoAndAPip},
		{"two classes are half a killing die", KillingDice.WithClasses(two, 2), twoAndAHalf},
		{"a class is half a 10-point die", PerDie(10).WithClasses(two, 1), twoAndAHalf},
		{"normal dice stop at none", NormalDice.WithClasses(two, -3), dice.Dice{}},
		{"killing dice stop at none", KillingDice.WithClasses(two, -7), dice.Dice{}},
		{"3 points are half a normal die", NormalDice.WithPoints(two, 3), twoAndAHalf},
		{"only each whole 5 points adds to killing dice", KillingDice.WithPoints(two, 9), twoAndAPip},
		{"STR 12 has no half die", StrengthDice(12), two},
		{"STR 13 has one", StrengthDice(13), twoAndAHalf},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, c.got, c.want)
		}
	}
}
