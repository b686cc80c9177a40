package odds

import (
	"testing"

	"knockback/rules/grid"
	"knockback/rules/view"
)

func TestALandingStraightBelowDoesNotCountAsStaying(t *testing.T) {
	at := grid.Cell{Column: 3, Row: 3}
	forecast := &view.Forecast{
		Hit: 0.8, Line: []grid.Cell{at, at, at}, LineAltitudes: []int{2, 1, 0},
		Landings: []view.Landing{{Cell: at, Altitude: 2, Chance: 0.25}, {Cell: at, Chance: 0.75}},
	}
	if chance, uncertain := Stays(forecast); Steep(forecast) != -1 || chance != 0.25 || !uncertain {
		t.Errorf("it goes %d, and they stay %.2f of the time", Steep(forecast), chance)
	}
}
