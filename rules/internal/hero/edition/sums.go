package edition

import (
	"knockback/rules/internal/dice"
	"knockback/rules/internal/refuse"
)

// RangeModifier is the penalty at that many cells.
func (e *Edition) RangeModifier(cells int) int {
	if per := e.Range.CellsPerPenalty; per > 0 {
		return -(cells / per)
	}
	modifier := 0
	for free := e.Range.Free; cells > free; free *= 2 {
		modifier += e.Range.PerDoubling
	}
	return modifier
}

// FallDice reads the table of falls: a die a cell up to 10, then in steps of 5 dice.
func (e *Edition) FallDice(cells int) dice.Dice {
	count := min(cells, 10)
	for _, beyond := range []int{15, 30, 50, 75} {
		if cells > beyond {
			count += 5
		}
	}
	return dice.Whole(min(count, e.Movement.MostFallDice))
}

// PointsEND is the cost of using that many half points of STR or of a power.
func (e *Edition) PointsEND(halfPoints int) int {
	return max(1, RoundDown(halfPoints, 2*e.Effort.PointsPerEND))
}

// CheckPush refuses a push of more points than the edition allows.
func (e *Edition) CheckPush(push int) error {
	if push > e.Effort.MostPush {
		return refuse.Cannot("STR or a power can be pushed by %d points at most, not %d.", e.Effort.MostPush, push)
	}
	return nil
}
