package hdc

import "fmt"

// dice are counted in halves, so 2½d6 is 5.
type dice struct{ halves, pips int }

func (d dice) String() string {
	text := fmt.Sprintf("%gd6", float64(d.halves)/2)
	if d.pips != 0 {
		text += fmt.Sprintf("%+d", d.pips)
	}
	return text
}

func (d dice) some() bool { return d.halves > 0 || d.halves == 0 && d.pips > 0 }

// diceOf gives an ability's dice, and how many thirds of a die were paid for. On a killing attack those are classes.
func diceOf(a *ability) (d dice, thirds int) {
	n := a.levels()
	switch {
	case a.find("PLUSONEHALFDIE") != nil:
		return dice{halves: 2*n + 1}, 3*n + 2
	case a.find("MINUSONEPIP") != nil:
		return dice{halves: 2*n + 2, pips: -1}, 3*n + 2
	case a.find("PLUSONEPIP") != nil:
		return dice{halves: 2 * n, pips: 1}, 3*n + 1
	}
	return dice{halves: 2 * n}, 3 * n
}

func takeDice(a *ability) (d dice, thirds int) {
	a.take(partDice...)
	return diceOf(a)
}

// dicePoints prices so many thirds of a die.
func dicePoints(thirds, perDie int) int {
	return perDie*(thirds/3) + map[int]int{1: (perDie + 1) / 3, 2: 2 * perDie / 3}[thirds%3]
}

func killingDice(classes int) dice {
	return dice{halves: 2*(classes/3) + classes%3/2, pips: classes % 3 % 2}
}

// rollable reports whether the rules take those dice, and says so if there are too many.
func (r *report) rollable(a *ability, d dice) bool {
	if d.halves > 2*mostDice {
		r.skip("%s: %v is over the limit of %d dice", a.name, d, mostDice)
	}
	return d.halves <= 2*mostDice && d.some()
}
