package edition

// RoundUp divides to the nearest whole, a half going up: for what helps.
func RoundUp(n, by int) int { return (2*n + by) / (2 * by) }

// RoundDown divides to the nearest whole, a half going down: for costs and harm.
func RoundDown(n, by int) int { return (2*n + by - 1) / (2 * by) }

// Per divides, rounding down. A divisor of 0 switches the rule off.
func Per(n, by int) int {
	if by == 0 {
		return 0
	}
	return n / by
}
