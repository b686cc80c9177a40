package geometry

import (
	"regexp"
	"strconv"

	"knockback/rules/view"
)

// MetresToTheInch is the scale of every map.
const MetresToTheInch = 2

var distancePattern = regexp.MustCompile(
	`(?i)^\s*([-+]?[\d.]+)\s*(?:(m|metres?|meters?)|("|″|”|''|in|inch|inches))?\s*$`,
)

// MetresIn reads a distance, whose number is in the unit bare if it states none.
func MetresIn(text string, bare view.Unit) (metres float64, ok bool) {
	match := distancePattern.FindStringSubmatch(text)
	if match == nil {
		return 0, false
	}
	n, err := strconv.ParseFloat(match[1], 64)
	if match[3] != "" || match[2] == "" && bare != view.Metres {
		n *= MetresToTheInch
	}
	return n, err == nil
}
