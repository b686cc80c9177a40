package outline

import (
	"maps"
	"testing"

	"knockback/render/internal/stage/scene"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func TestAReachIsOutlinedOnlyWhereItsStoreyShows(t *testing.T) {
	open, floored, fogged := grid.Cell{}, grid.Cell{Column: 1}, grid.Cell{Column: 2}
	m := &view.Map{
		Grid: grid.Grid{Columns: 3, Rows: 1}, Storeys: []int{2}, Sections: []view.Section{{Floor: true, Base: 2, Cell: floored}},
		Fog: &view.Fog{
			Cells:   []view.Sight{view.InSight, view.InSight, view.InSight},
			Storeys: []view.StoreyFog{{Altitude: 2, Cells: []view.Sight{view.InSight, view.InSight, view.Unseen}}},
		},
	}
	reach := &view.Reach{
		Cells:  map[grid.Cell]int{open: 1, floored: 2, fogged: 3},
		Places: map[grid.Place]int{{Cell: open}: 1, {Cell: floored}: 2, {Cell: fogged}: 3, {Cell: floored, Altitude: 2}: 5},
	}
	for storey, want := range map[int]map[grid.Cell]int{0: maps.Clone(reach.Cells), 2: {open: 1, floored: 5}} {
		if got := onStorey(&scene.Scene{Table: &view.Table{Map: m}, Storey: storey}, reach).Cells; !maps.Equal(got, want) {
			t.Errorf("from %d it has %v, want %v", storey, got, want)
		}
	}
}
