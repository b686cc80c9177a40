package motion

import (
	"math"
	"slices"
	"testing"

	"knockback/render/internal/art/ink"
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/view"
)

const tick = 1.0 / 120

func row(from, to int) []grid.Cell {
	var cells []grid.Cell
	for column := from; column <= to; column++ {
		cells = append(cells, grid.Cell{Column: column})
	}
	return cells
}

// table has Slab in a column, and walls at 4″ and 6″.
func table(column, altitude, stun int, broken bool) *view.Table {
	return &view.Table{
		Map: &view.Map{Grid: grid.Grid{Columns: 12, Rows: 1},
			Sections: []view.Section{{Broken: broken}, {Broken: broken}}},
		Characters: []view.Character{
			{Name: "Slab", At: grid.Cell{Column: column}, Altitude: altitude, Gauges: []view.Gauge{{Value: stun}}},
		},
	}
}

func TestAKnockbackIsToldInOrder(t *testing.T) {
	after := table(8, 0, 10, true)
	line := New(table(2, 0, 30, false), after, []event.Cue{
		{Motion: event.Shoot, Path: row(0, 2)},
		{Motion: event.Hurt, Who: "Slab", Label: "−20"},
		{Motion: event.Tumble, Who: "Slab", Path: row(2, 3)},
		{Motion: event.Burst, Sections: []int{0}},
		{Motion: event.Tumble, Who: "Slab", Path: row(3, 5)},
		{Motion: event.Burst, Sections: []int{1}},
		{Motion: event.Tumble, Who: "Slab", Path: row(5, 8)},
	})
	was, spun, maps := 2.5, 0.0, map[*view.Map]bool{}
	for ; line.Busy(); line.Advance(tick) {
		slab, m := line.Figures()[0], line.Map()
		x, shooting := slab.Spot.X, line.Effects()[0].Motion == event.Shoot && line.Effects()[0].Flight < 1
		if x < was || x > was+0.3 || slab.Spin < spun {
			t.Fatalf("Slab jumped from %.2f to %.2f", was, x)
		}
		if shooting != (slab.Gauges[0].Value == 30) || shooting && x != 2.5 {
			t.Fatalf("bolt in flight: %v, yet Slab is %+v", shooting, slab)
		}
		for i, wall := range []float64{4, 6} {
			if broken := m.Sections[i].Broken; broken && x < wall-0.5 || !broken && x > wall {
				t.Fatalf("with Slab at %.2f, the wall at %v has Broken %v", x, wall, broken)
			}
		}
		was, spun, maps[m] = x, slab.Spin, true
	}
	if len(maps) != 3 || line.Map() != after.Map || math.Abs(was-8.5) > 0.1 || spun < math.Pi {
		t.Errorf("%d maps were shown, and Slab got to %.2f having spun %.1f", len(maps), was, spun)
	}
}

func TestEveryMotionEndsAtRest(t *testing.T) {
	for _, m := range []event.Motion{
		event.Glide, event.Leap, event.Blink, event.Tumble, event.Fall, event.Strike, event.Shoot,
		event.Blast, event.Burst, event.Thud, event.Hurt, event.Heal, event.Say, "unheard of",
	} {
		for _, path := range [][]grid.Cell{nil, row(2, 2), row(2, 5)} {
			line := New(table(2, 3, 1, false), table(5, 0, 1, false),
				[]event.Cue{{Motion: m, Who: "Slab", Path: path, Sections: []int{-1, 9}}})
			first := line.Figures()[0]
			if first.Spot != ink.P(2.5, 0.5) || first.Height != 3 || len(line.Effects()) != 1 {
				t.Errorf("%s along %v begins as %+v", m, path, first)
			}
			for seconds := 0.0; !line.Over(); seconds += tick {
				f := line.Figures()[0]
				if seconds > 2 || math.IsNaN(f.Spot.X+f.Spot.Y+f.Height+f.Spin) || line.Map() == nil {
					t.Fatalf("%s along %v, after %.2f s: %+v", m, path, seconds, f)
				}
				line.Advance(tick)
			}
			last := line.Figures()[0]
			if last.Spot != ink.P(5.5, 0.5) || last.Height != 0 || line.Busy() || len(line.Effects()) > 0 ||
				line.Shake() != (ink.Pt{}) {
				t.Errorf("%s along %v ends as %+v", m, path, last)
			}
		}
	}
}

func TestLabelsStackAndALongStoryIsHurried(t *testing.T) {
	still, say := table(2, 0, 1, false), []event.Cue{{Motion: event.Say, Who: "Slab", Label: "Miss"}}
	line := New(still, still, slices.Repeat(say, 3))
	line.Advance(0.5)
	if e := line.Effects(); len(e) != 3 || e[0].Row != 2 || e[1].Row != 1 || e[2].Row != 0 {
		t.Errorf("got %+v", e)
	}
	line = New(still, still, slices.Repeat(say, 200))
	line.Advance(5)
	if line.Busy() || line.Over() {
		t.Error("after five seconds only the last labels should be left")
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
