package edition

import (
	"knockback/rules/internal/refuse"
)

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
