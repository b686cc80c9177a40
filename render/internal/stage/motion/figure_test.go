package motion

import (
	"math"
	"slices"
	"testing"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func TestAVehiclesTailFollowsItsHead(t *testing.T) {
	g := grid.Grid{Columns: 9, Rows: 9}
	at := func(column, row int) grid.Cell { return grid.Cell{Column: column, Row: row} }
	van := atRest(g, view.Character{Vehicle: true, At: at(3, 0), Cells: []grid.Cell{at(3, 0), at(2, 0), at(1, 0)}})
	for name, c := range map[string]struct {
		path []grid.Cell
		want []ink.Pt
	}{
		"turning": {[]grid.Cell{at(3, 0), at(4, 0), at(4, 1)}, ink.Pts(0, 0, 0, -1, -1, -1)},
		"backing": {[]grid.Cell{at(3, 0), at(2, 0)}, van.Body},
	} {
		got := van.After(g, c.path).Body
		if !slices.EqualFunc(got, c.want, func(a, b ink.Pt) bool { return math.Abs(a.Sub(b).Len()) < 1e-9 }) {
			t.Errorf("%s, it lies along %v, want %v", name, got, c.want)
		}
	}
}
