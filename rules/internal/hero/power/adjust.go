package power

import (
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wound"
)

// Adjust puts a drain or an aid on a character.
func Adjust(f *fight.Fight, c *fight.Character, a fight.Adjustment) {
	c.SetAdjustments(f.Edition, append(slices.Clip(c.Adjustments), a))
	if a.Points <= 0 || len(a.Stats) == 0 {
		c.Adjustments = c.Adjustments[:len(c.Adjustments)-1]
	}
	wound.SheetChanged(f, c)
}

// After is a character as an adjustment would leave their sheet. It changes nothing.
func After(f *fight.Fight, c *fight.Character, a fight.Adjustment) *fight.Character {
	after, counter := *c, *c.Counter
	after.Counter = &counter
	after.SetAdjustments(f.Edition, append(slices.Clip(c.Adjustments), a))
	after.Refigure(f.Edition)
	return &after
}

// Fade takes some points off each of a character's drains and aids whose turn it is.
func Fade(f *fight.Fight, c *fight.Character) {
	was, left := *c, []fight.Adjustment(nil)
	for _, a := range c.Adjustments {
		a.Turns++
		if a.Turns%max(1, a.FadeTurns) == 0 {
			a.Points -= f.Adjustments.Fade
		}
		if a.Points > 0 {
			left = append(left, a)
		}
	}
	c.SetAdjustments(f.Edition, left)
	if moved := Moved(f, &was, c); moved != "" {
		f.Note(event.Effect, c, "What was drained or aided fades for %s: %s.", c, moved).Private()
		f.Because(fmt.Sprintf("After each segment 12, %d points of each use fade.", f.Adjustments.Fade))
	}
	wound.SheetChanged(f, c)
}

// GoneAfter is the turn after which the last adjustment of a stat will have faded.
func GoneAfter(f *fight.Fight, c *fight.Character, stat string) (turn int) {
	for _, a := range c.Adjustments {
		if every := max(1, a.FadeTurns); slices.Contains(a.Stats, stat) {
			fades := (a.Points + f.Adjustments.Fade - 1) / f.Adjustments.Fade
			turn = max(turn, f.Turn+fades*every-a.Turns%every-1)
		}
	}
	return turn
}
