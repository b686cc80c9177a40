package fight

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
)

var speedChart = [table.Segments + 1][]int{
	1:  {7},
	2:  {6, 12},
	3:  {4, 8, 12},
	4:  {3, 6, 9, 12},
	5:  {3, 5, 8, 10, 12},
	6:  {2, 4, 6, 8, 10, 12},
	7:  {2, 4, 6, 7, 9, 11, 12},
	8:  {2, 3, 5, 6, 8, 9, 11, 12},
	9:  {2, 3, 4, 6, 7, 8, 10, 11, 12},
	10: {2, 3, 4, 5, 6, 8, 9, 10, 11, 12},
	11: {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12},
	12: {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12},
}

// onChart reads the speed chart. Everyone has the opening segment 12.
func onChart(spd, turn, segment int) bool {
	return turn == 1 && segment == table.Segments || slices.Contains(speedChart[spd], segment)
}

// HasPhase reports whether the speed chart gives a character that segment.
func (c *Character) HasPhase(turn, segment int) bool {
	return !c.Vehicle && onChart(c.SPD, turn, segment) && table.Moment(turn, segment) >= c.NoPhaseBefore
}

// ChangeSpeed makes someone whose SPD has changed wait for a segment that the old and the new share,
// or for the next turn.
func (f *Fight) ChangeSpeed(c *Character, old int) {
	if old == c.SPD || !f.Time.SPDChangeWaits {
		return
	}
	segment := f.Segment
	if c.Done || f.Closed {
		segment++
	}
	for ; segment <= table.Segments; segment++ {
		if onChart(old, f.Turn, segment) && c.HasPhase(f.Turn, segment) {
			break
		}
	}
	c.NoPhaseBefore = table.Moment(f.Turn, segment)
}

// Now gives the turn and the segment.
func (f *Fight) Now() (turn, segment int) { return f.Turn, f.Segment }

// Moment numbers the running segment, counting through the turns.
func (f *Fight) Moment() int { return table.Moment(f.Turn, f.Segment) }

// Order compares two characters by who acts first.
func (f *Fight) Order(a, b *Character) int {
	bySPD := 0
	if f.Time.TiesBySPD {
		bySPD = b.SPD - a.SPD
	}
	return cmp.Or(b.DEX+b.Initiative-a.DEX-a.Initiative, bySPD, a.Lot-b.Lot, a.ID-b.ID)
}

// InOrder lists everyone on the map by who acts first.
func (f *Fight) InOrder() []*Character { return slices.SortedFunc(slices.Values(f.Present), f.Order) }

// Those lists whoever something is true of, in the order of play: dice are rolled for them in that order,
// not the file's.
func (f *Fight) Those(are func(*Character) bool) (some []*Character) {
	for _, c := range f.Present {
		if are(c) {
			some = append(some, c)
		}
	}
	if len(some) > 1 {
		slices.SortFunc(some, f.Order)
	}
	return some
}

// SegmentsOf words the segments in which a SPD has its phases.
func SegmentsOf(spd int) string {
	var numbers []string
	for _, segment := range speedChart[spd] {
		numbers = append(numbers, fmt.Sprint(segment))
	}
	return form.Listed(numbers, "and")
}

// LostToKnockout is what LostTo says of someone unconscious, who may still take a Recovery.
const LostToKnockout = "is unconscious"

// LostTo says why a character's next phase will pass by itself, if it will.
func (c *Character) LostTo() string {
	switch {
	case c.Is(table.Dead):
		return "is dead"
	case c.Is(table.Unconscious):
		return LostToKnockout
	case c.Is(table.Withdrawn):
		return "has left the fight"
	case c.Is(table.Stunned):
		return "spends the phase getting over being Stunned"
	case c.Is(table.Aborted):
		return "has already spent this phase by aborting"
	case c.Delayed != nil:
		return "is still winding up"
	}
	return ""
}
