package universal

import "testing"

func TestChancesCountTheRollsThatMakeEachColour(t *testing.T) {
	for _, colors := range [][]int{{66, 95, 100}, {51, 81, 98}, {2, 21, 61}, {96, 101, 101}} {
		column := Rank{Colors: colors}
		for _, karma := range []int{0, 10, 55, 100} {
			var rolls [4]int
			for die := 1; die <= HighestRoll; die++ {
				rolls[column.Color(min(die+karma, HighestRoll))]++
			}
			for c, chance := range column.Chances(karma) {
				if want := float64(rolls[c]) / HighestRoll; chance != want {
					t.Errorf("%v with %d Karma: %s has a chance of %v, not %v", colors, karma, Color(c), chance, want)
				}
			}
		}
	}
}
