// Package odds reads a forecast in the one way that the map, its tags and the side view all show it.
package odds

import (
	"cmp"

	"knockback/rules/grid"
	"knockback/rules/view"
)

// Slight is the chance below which a thing is not worth a figure.
const Slight = 0.005

// Steep is 1 for a knockback that goes straight up, −1 for one straight down, and 0 for any other.
func Steep(forecast *view.Forecast) int {
	last := len(forecast.LineAltitudes) - 1
	if last < 1 || last >= len(forecast.Line) || forecast.Line[0] != forecast.Line[last] {
		return 0
	}
	return cmp.Compare(forecast.LineAltitudes[last], forecast.LineAltitudes[0])
}

// Certain reports whether a forecast's landing needs no odds: there is only the one, or the attack cannot hit,
// and 100% beside its 0% would be taken for the same chance.
func Certain(forecast *view.Forecast) bool {
	return len(forecast.Landings) == 1 && forecast.Landings[0].Chance > 1-Slight ||
		len(forecast.Landings) > 0 && forecast.Hit == 0
}

// LandingText is a landing's odds, or nothing for one that has only a mark.
func LandingText(forecast *view.Forecast, landing view.Landing) string {
	if Certain(forecast) || landing.Chance < Slight {
		return ""
	}
	return view.Percent(landing.Chance)
}

// FallFrom is the fall that follows a landing, if any does.
func FallFrom(forecast *view.Forecast, l view.Landing) (fall view.Fall, falls bool) {
	for _, fall := range forecast.Falls {
		if fall.From == (grid.Place{Cell: l.Cell, Altitude: l.Altitude}) && len(fall.Hits) > 0 {
			return fall, true
		}
	}
	return fall, false
}

// Stays is the chance that a target is not moved, by a miss as well, if they may be either moved or not.
func Stays(forecast *view.Forecast) (chance float64, uncertain bool) {
	if len(forecast.Line) == 0 || Certain(forecast) {
		return 0, false
	}
	chance = 1
	for _, landing := range forecast.Landings {
		if landing.Cell != forecast.Line[0] || Steep(forecast) != 0 && landing.Altitude != forecast.LineAltitudes[0] {
			chance -= landing.Chance
		}
	}
	return chance, chance >= Slight && chance <= 1-Slight
}
