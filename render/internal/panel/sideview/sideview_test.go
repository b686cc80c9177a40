package sideview

import (
	"slices"
	"testing"

	"knockback/render/internal/panel/paneltest"
)

func TestTheCutMeetsWallsAndFloorsInTheMapsOrder(t *testing.T) {
	s := paneltest.Sit(t, "../../../../game/testdata/depot.toml")
	paneltest.Do(t, s, "gm place Ace L5@0", "gm place Crag H5@4")
	paneltest.PointAt(s, "Crag")
	told, m := foresee(s.Table(), s.Plan()), s.Table().Map
	if told == nil {
		t.Fatalf("there is no side view of %+v", s.Plan().Preview)
	}
	if first, last := told.cut.cells[0], told.cut.cells[len(told.cut.cells)-1]; first.Column >= last.Column {
		t.Errorf("the cut runs from %s to %s", first, last)
	}
	column := told.cut.at(told.shot[1]).column
	for name, want := range map[string]float64{"Roof": column, "Loft": column, "Outer wall": column + 0.5} {
		if !slices.ContainsFunc(told.pieces, func(p piece) bool { return p.in(m).Wall == name && p.column == want }) {
			t.Errorf("%s is not in column %v", name, want)
		}
	}
}
