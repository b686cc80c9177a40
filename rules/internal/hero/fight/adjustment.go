package fight

import (
	"cmp"
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/sheet"
)

// A Source is the attack or the power of one character.
type Source struct {
	From int    `json:"from"`
	With string `json:"with"`
}

// An Adjustment is what is left of one use of a drain or an aid. Each of its stats takes all the points.
type Adjustment struct {
	Source
	sheet.Adjusts
	Points int  `json:"points"`
	Aids   bool `json:"aids,omitempty"`
	// Turns counts those that have ended since the use.
	Turns int `json:"turns,omitempty"`
}

// pointsInClass is what a class of an attack costs.
const pointsInClass = 5

// Units is what so many points come to, of a stat.
func Units(e *edition.Edition, stat string, points int) int {
	switch {
	case sheet.IsRate(stat):
		stat = "movement"
	case !slices.Contains(sheet.FigureKeys, stat):
		return points / pointsInClass
	}
	return 10 * points / cmp.Or(e.Adjustments.TenUnits[stat], 10)
}

// SetAdjustments replaces a character's drains and aids, and sums them, each sort apart. Refigure must follow.
func (c *Character) SetAdjustments(e *edition.Edition, all []Adjustment) {
	c.Adjustments, c.Adjusted = all, slices.Clone(c.Adjusted)
	for _, a := range all {
		for _, stat := range a.Stats {
			if !slices.ContainsFunc(c.Adjusted, func(moved board.Amount) bool { return moved.Of == stat }) {
				c.Adjusted = append(c.Adjusted, board.Amount{Of: stat})
			}
		}
	}
	for i, moved := range c.Adjusted {
		var aided, drained int
		for _, a := range all {
			switch {
			case !slices.Contains(a.Stats, moved.Of):
			case a.Aids:
				aided += a.Points
			default:
				drained += a.Points
			}
		}
		c.Adjusted[i].By = Units(e, moved.Of, aided) - Units(e, moved.Of, drained)
	}
}

// AdjustedBy is the net units of a stat, or the classes of an attack.
func (c *Character) AdjustedBy(stat string) int { return amountOf(c.Adjusted, stat) }

// AidedBy is the points that a character still has from one source.
func (c *Character) AidedBy(source Source) (points int) {
	for _, a := range c.Adjustments {
		if a.Aids && a.Source == source {
			points += a.Points
		}
	}
	return points
}

// Adjustable keeps those of some stats that a character has: figures, and their own attacks.
func (c *Character) Adjustable(adjusts sheet.Adjusts) sheet.Adjusts {
	own := sheet.Adjusts{FadeTurns: max(1, adjusts.FadeTurns)}
	for _, stat := range adjusts.Stats {
		if slices.Contains(sheet.FigureKeys, stat) {
			own.Stats = append(own.Stats, stat)
		} else if a := c.Attack(stat); a != nil {
			own.Stats = append(own.Stats, a.Name)
		}
	}
	return own
}

func amountOf(amounts []board.Amount, name string) int {
	for _, amount := range amounts {
		if amount.Of == name {
			return amount.By
		}
	}
	return 0
}
