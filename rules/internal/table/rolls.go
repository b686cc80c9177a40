package table

import (
	"slices"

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

// WithRolls does something that was ordered earlier, with the rolls typed
// then coming before any typed now. Those that it leaves unused are dropped.
func (t *Table) WithRolls(earlier []dice.Typed, do func()) {
	now := t.Cup.Typed
	t.Cup.Typed = slices.Concat(earlier, now)
	do()
	left := t.Cup.Typed
	t.Cup.Typed = nil
	// Rolls are used from the front, so of each name the last ones are left.
	for _, roll := range slices.Backward(now) {
		if i := slices.IndexFunc(left, func(other dice.Typed) bool { return other.Name == roll.Name }); i >= 0 {
			left = slices.Delete(slices.Clone(left), i, i+1)
			t.Cup.Typed = slices.Insert(t.Cup.Typed, 0, roll)
		}
	}
}
