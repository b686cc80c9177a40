package sight

import (
	"testing"

	"knockback/rules/grid"
	"knockback/rules/view"
)

func TestAClickOnThePlayersFogDoesNotFallThroughIt(t *testing.T) {
	for faint, want := range map[bool]int{false: 2, true: 0} {
		m := &view.Map{Grid: grid.Grid{Columns: 2, Rows: 1}, Storeys: []int{2}, Fog: &view.Fog{
			Cells: []view.Sight{view.InSight, view.InSight}, Faint: faint,
			Storeys: []view.StoreyFog{{Altitude: 2, Cells: []view.Sight{view.Unseen, view.InSight}}},
		}}
		b := BuildingOn(m)
		if fogged, open := b.Seen(grid.Cell{}, 2), b.Seen(grid.Cell{Column: 1}, 2); fogged.Altitude != want || open.Altitude != 0 {
			t.Errorf("with faint %v, the fog shows %v and the open air %v", faint, fogged, open)
		}
	}
}
