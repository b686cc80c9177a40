package table

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
)

// Shown gives a roll as the log shows it.
func Shown(label string, d dice.Dice, roll dice.Roll, result string) event.Roll {
	return event.Roll{Label: label, Faces: roll.Faces, Half: d.Halves%2 == 1 && roll.Faces != nil, Result: result, Typed: roll.Typed}
}

// Ask names a roll of a character's.
func (c *Counter) Ask(name, what string) dice.Ask {
	return dice.Ask{Name: name, Who: c.Name, Side: c.Side, For: what, Unseen: c.Hidden}
}

// Plural writes a count and its noun: "1 turn", "2 turns".
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
