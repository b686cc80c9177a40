package view

import "fmt"

// Percent writes a chance from 0 to 1, never rounding it to a certainty that it is not.
func Percent(chance float64) string {
	switch {
	case chance > 1e-12 && chance < 0.005:
		return "<1%"
	case chance >= 0.995 && chance < 1-1e-9:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}
