package extra

import (
	"math"
	"testing"
)

func TestTheBarsLengthIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]float64{
		"10": 40, "12,5": 32, "12 1/2": 32, `10"`: 40, "25.4 cm": 40, "254MM": 40,
		"": 0, "ten": 0, "0": 0, "-10": 0, "1/0": 0, "0/0": 0, "10 10": 0, "254": 0, "10 feet": 0,
	} {
		if got, err := pixelsToTheInch(typed, "inches"); math.Abs(got-want) > 1e-9 || (err != nil) != (want == 0) {
			t.Errorf("%q: %v, %v", typed, got, err)
		}
	}
}
