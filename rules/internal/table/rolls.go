package table

import (
	"knockback/rules/event"
	"knockback/rules/internal/dice"
)

// Shown gives a roll as the log shows it.
func Shown(label string, d dice.Dice, roll dice.Roll, result string) event.Roll {
	half := d.Halves%2 == 1 && roll.Faces != nil
	return event.Roll{Label: label, Faces: roll.Faces, Half: half, Result: result, Typed: roll.Typed}
}

// Ask names a roll of a character's.
func (c *Counter) Ask(name, what string) dice.Ask {
	return dice.Ask{Name: name, Who: c.Name, Side: c.Side, For: what, Unseen: c.Hidden}
}
