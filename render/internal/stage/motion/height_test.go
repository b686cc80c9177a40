package motion

import (
	"math"
	"slices"
	"testing"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/sound"
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func TestAFallThroughAFloorIsSeenAndHeardOnceForEachBlow(t *testing.T) {
	storeyed := func(altitude int, broken bool) *view.Table {
		shown := table(2, altitude, 30, broken)
		shown.Map.Storeys = []int{2}
		shown.Map.Sections[0] = view.Section{Floor: true, Base: 2, Cell: grid.Cell{Column: 2}, Material: "wood", Broken: broken}
		return shown
	}
	here := slices.Concat(row(2, 2), row(2, 2))
	line := New(storeyed(9, false), storeyed(0, true), []event.Cue{
		{Motion: event.Fall, Who: "Slab", Path: here, Altitudes: []int{9, 2}},
		{Motion: event.Burst, Who: "Slab", Sections: []int{0}},
		{Motion: event.Fall, Who: "Slab", Path: here, Altitudes: []int{2, 0}},
	})
	was := 9.0
	var heard []sound.Kind
	for !line.Over() {
		for _, noise := range line.Advance(tick) {
			heard = append(heard, noise.Kind)
		}
		height, broken := line.Figures()[0].Height, line.Map().Sections[0].Broken
		if height > was || height < was-0.3 || height < 2 && !broken || height > 2 && broken {
			t.Fatalf("from %.2f to %.2f, with the floor broken: %v", was, height, broken)
		}
		was = height
	}
	if was != 0 || !slices.Equal(heard, []sound.Kind{sound.Splinter, sound.Thud}) {
		t.Errorf("it ended at %.2f, with the noises %v", was, heard)
	}
}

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

func TestAThrownThingLandsWhenItGetsThere(t *testing.T) {
	before, after := table(2, 0, 30, false), table(2, 0, 30, false)
	before.Characters[0].Holds, before.Map.Sections[0].Gone = 1, true
	line := New(before, after, []event.Cue{{Motion: event.Shoot, Who: "Slab", Path: row(2, 9)}})
	for ; !line.Over(); line.Advance(tick) {
		if line.Map().Sections[0].Gone != line.Busy() || line.Figures()[0].Holds != 0 {
			t.Fatalf("at %.2f s, it is held or lies on the map out of turn", line.now)
		}
	}
}
