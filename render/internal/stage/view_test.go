package stage

import (
	"image"
	"testing"
	"time"

	"pgregory.net/rapid"

	"knockback/render/internal/art/ink"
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
