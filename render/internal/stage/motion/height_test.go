package motion

import (
	"slices"
	"testing"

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

func TestAFlyerStaysUpUntilTheFall(t *testing.T) {
	line := New(table(2, 4, 1, false), table(5, 0, 1, false), []event.Cue{
		{Motion: event.Tumble, Who: "Slab", Path: row(2, 5)}, {Motion: event.Fall, Who: "Slab", Path: row(5, 5)},
	})
	lowest := 4.0
	for ; line.Busy(); line.Advance(tick) {
		slab := line.Figures()[0]
		if slab.Spot.X < 5.5 && slab.Height != 4 {
			t.Fatalf("Slab sank on the way: %+v", slab)
		}
		lowest = slab.Height
	}
	if lowest > 0.5 {
		t.Errorf("Slab fell only to %.1f", lowest)
	}
}
