package fight

import "knockback/rules/event"

// StrengthEND is what using that much STR costs, before any push.
func (f *Fight) StrengthEND(c *Character, str int) int {
	if !c.Tires("str") {
		return 0
	}
	return f.PointsEND(2 * str)
}

// StrengthCost is the END of using STR, pushed by some points.
func (f *Fight) StrengthCost(c *Character, str, push int) event.Terms {
	return event.Terms{}.Plus(f.StrengthEND(c, str), "for STR").Plus(push, "for pushing")
}

// PaysNoEND reports whether a character pays no END at all.
func (c *Character) PaysNoEND() bool { return c.Minion || c.Automaton }
