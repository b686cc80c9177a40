package maps

import "testing"

func TestEveryBuiltInHasBeenMeasured(t *testing.T) {
	for _, builtIn := range BuiltIns() {
		if d := builtIn.Difficulty; d.Battles == 0 || d.Side == "" || d.Wins > d.Battles {
			t.Errorf("%s has the difficulty %+v: run go generate ./maps", builtIn.Name, d)
		}
	}
}
