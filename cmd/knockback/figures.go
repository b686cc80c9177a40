package main

import "fmt"

func oneDecimal(figure float64) string { return fmt.Sprintf("%.1f", figure) }

func percent(share float64) string { return oneDecimal(100*share) + "%" }

func interval(ends [2]float64) string { return percent(ends[0]) + " to " + percent(ends[1]) }

// chance never rounds a doubt to a certainty.
func chance(p float64) string {
	const noise = 1e-9
	switch {
	case p > noise && p < 0.0005:
		return "<0.1%"
	case p >= 0.9995 && p < 1-noise:
		return ">99.9%"
	}
	return percent(p)
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
