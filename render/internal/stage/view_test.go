package stage

import (
	"image"
	"testing"
	"time"

	"pgregory.net/rapid"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/stage/pixel"
	"knockback/render/internal/stage/scene"
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/view"
)

var window = image.Rect(200, 60, 1000, 700)

func cell(column, row int) grid.Cell { return grid.Cell{Column: column, Row: row} }

func showing(table *view.Table) *View {
	v := New()
	v.Show(window, 1, table)
	return v
}

func bare(hex bool, columns, rows int) *view.Table {
	return &view.Table{Map: &view.Map{Grid: grid.Grid{Hex: hex, Columns: columns, Rows: rows}}}
}

func rest(v *View) {
	for range 100 {
		v.Update(50 * time.Millisecond)
	}
}

func TestFitShowsEveryCellThroughAResize(t *testing.T) {
	for _, table := range []*view.Table{bare(true, 1, 1), bare(true, 30, 20), bare(false, 3, 90),
		bare(false, 500, 500)} {
		v, g := showing(table), table.Map.Grid
		for _, rect := range []image.Rectangle{window, image.Rect(0, 0, 300, 900), image.Rect(50, 50, 3800, 2100)} {
			v.Show(rect, 2, table)
			first, last := v.Position(cell(0, 0)), v.Position(cell(g.Columns-1, g.Rows-1))
			if !first.In(rect) || !last.In(rect) {
				t.Errorf("%+v in %v runs from %v to %v", g, rect, first, last)
			}
		}
	}
}

// pointIn draws a point of a box. Rapid's numbers lean toward 0, so they count from any of its corners.
func pointIn(box image.Rectangle) *rapid.Generator[image.Point] {
	between := func(t *rapid.T, least, most int) int {
		inward := rapid.IntRange(0, most-least).Draw(t, "inward")
		return rapid.SampledFrom([]int{least + inward, most - inward}).Draw(t, "side")
	}
	return rapid.Custom(func(t *rapid.T) image.Point {
		return image.Pt(between(t, box.Min.X, box.Max.X-1), between(t, box.Min.Y, box.Max.Y-1))
	})
}

func TestACellIsWhereItIsDrawn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := showing(bare(rapid.Bool().Draw(t, "hex"), 40, 30))
		for range rapid.IntRange(1, 6).Draw(t, "moves") {
			pan := pointIn(image.Rect(-200, -200, 200, 200)).Draw(t, "pan")
			v.Pan(float64(pan.X), float64(pan.Y))
			v.Zoom(pointIn(window).Draw(t, "pivot"), rapid.Float64Range(0.5, 1.5).Draw(t, "zoom"))
			place := pointIn(image.Rect(-1, -1, 41, 31)).Draw(t, "cell")
			want := cell(place.X, place.Y)
			at := v.Position(want)
			if got, ok := v.CellAt(at); got != want || ok != (at.In(window) && v.scene.Grid().Contains(want)) {
				t.Fatalf("%v is drawn at %v, where CellAt finds %v, %v", want, at, got, ok)
			}
		}
	})
}

func TestZoomKeepsThePointerOnItsSpot(t *testing.T) {
	v, pointer := showing(bare(true, 40, 30)), image.Pt(420, 333)
	spot := ink.Pt(v.Inches(pointer))
	for range 60 {
		v.Zoom(pointer, 1.1)
		if off := ink.Pt(v.Inches(pointer)).Sub(spot).Len(); off > 0.06 {
			t.Fatalf("at zoom %.1f the spot slid %.2f″", v.CellSize(), off)
		}
	}
	if v.CellSize() != 160 {
		t.Errorf("the zoom stopped at %.1f", v.CellSize())
	}
}

func TestTheMatCannotBeLost(t *testing.T) {
	v := showing(bare(false, 20, 20))
	v.Pan(1e6, 1e6)
	v.Zoom(window.Min, 1e-9)
	if at := v.Position(cell(0, 0)); !at.In(window) || v.CellSize() < 10 {
		t.Errorf("A1 is at %v, %.1f across", at, v.CellSize())
	}
}

func TestALargeMapOpensOnWhoeverActs(t *testing.T) {
	table := bare(true, 300, 300)
	table.Characters = []view.Character{{Name: "Far", At: cell(5, 5)}, {Name: "Ember", At: cell(250, 280)}}
	table.Clock.Now = []string{"Ember"}
	v := showing(table)
	if at := v.Position(cell(250, 280)); !at.In(window) || v.CellSize() < 22 {
		t.Fatalf("Ember is at %v, %.1f across", at, v.CellSize())
	}
	v.KeepInView(cell(100, 5))
	rest(v)
	at := v.Position(cell(100, 5))
	v.KeepInView(cell(99, 8))
	v.KeepInView(cell(100, 5))
	rest(v)
	if !at.In(window.Inset(30)) || v.Position(cell(100, 5)) != at {
		t.Errorf("the cell came to %v, then %v", at, v.Position(cell(100, 5)))
	}
}

func TestEveryCounterInACellCanBePicked(t *testing.T) {
	table := bare(true, 20, 15)
	for i, name := range []string{"A", "B", "C", "D", "E"} {
		table.Characters = append(table.Characters, view.Character{Name: name, At: cell(5, 5), Altitude: 8 - 2*i})
		v := showing(table)
		for _, who := range table.Characters {
			at, _ := v.CounterPosition(who.Name)
			if got, _ := v.CounterAt(at); got != who.Name {
				t.Errorf("of %d, a click on %s picks %q", i+1, who.Name, got)
			}
		}
		for _, h := range v.scene.Grid().Headings() {
			if got, ok := v.CounterAt(v.Position(v.scene.Grid().Step(cell(5, 5), h))); ok {
				t.Errorf("of %d, a click on the cell to the %v picks %s", i+1, h, got)
			}
		}
	}
}

func TestTooltips(t *testing.T) {
	table := bare(false, 10, 10)
	table.Unit = view.Metres
	table.Characters = []view.Character{{Name: "Ember", Side: "heroes", Altitude: 2,
		Conditions: []view.Condition{{Name: "flying", Help: "Aloft."}}}}
	table.Map.Sections = []view.Section{
		{Wall: "gate", Kind: "door", Summary: "Wood · 5 BODY", From: grid.Inches{X: 3, Y: 3},
			To: grid.Inches{X: 3, Y: 4}},
		{Wall: "crate", Summary: "Wood · 4 BODY", Block: true, Cell: cell(6, 6), Height: 1},
		{Wall: "ice", Block: true, Cell: cell(7, 7), Gone: true},
	}
	table.Map.Terrain = []view.Patch{
		{Look: "grass", Cells: []grid.Cell{cell(8, 8), cell(9, 9)}},
		{Kind: "water", Label: "Water", Help: "Swim.", Cells: []grid.Cell{cell(0, 0), cell(8, 8)}},
	}
	v := showing(table)
	for spot, want := range map[ink.Pt]string{
		ink.P(0.5, 0.5): "Ember · heroes · 4 m up\nFlying: Aloft.\nWater: Swim.",
		ink.P(3.1, 3.5): "Gate\nWood · 5 BODY\nA shut door.",
		ink.P(6.2, 6.8): "Crate\nWood · 4 BODY\n2 m high: it can be flown over.",
		ink.P(8.5, 8.5): "Water\nSwim.",
		ink.P(3.5, 3.5): "", ink.P(7.5, 7.5): "", ink.P(9.5, 9.5): "", ink.P(-9, 0): "",
	} {
		heading, text := v.Describe(pixel.Of(v.Lens().ToScreen(spot)))
		if got := scene.Joined("\n", heading, text); got != want {
			t.Errorf("at %v: got %q, want %q", spot, got, want)
		}
	}
}

func TestPlayBeforeOrAfterShow(t *testing.T) {
	before, after := bare(false, 10, 10), bare(false, 10, 10)
	before.Characters, after.Characters = []view.Character{{Name: "Ember"}},
		[]view.Character{{Name: "Ember", At: cell(1, 0)}}
	for _, shown := range []*view.Table{before, after} {
		v := showing(shown)
		v.Play(before, []event.Cue{{Motion: event.Glide, Who: "Ember", Path: []grid.Cell{cell(0, 0), cell(1, 0)}}})
		v.Show(window, 1, after)
		if at, _ := v.CounterPosition("Ember"); !v.Busy() || at != v.Position(cell(0, 0)) {
			t.Errorf("Ember sets off from %v", at)
		}
		v.Skip()
		if at, _ := v.CounterPosition("Ember"); v.Busy() || !v.NeedsDraw() || at != v.Position(cell(1, 0)) {
			t.Errorf("Ember skips to %v", at)
		}
	}
}
