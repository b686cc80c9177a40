package mat

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/storey"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// tower has wooden floors 2 apart over all but a margin of the map, and a wall along the top of each storey.
func tower(g grid.Grid, floors, margin int) *view.Map {
	m, l := &view.Map{Grid: g}, latticeOf(g)
	for base := 2; base <= 2*floors; base += 2 {
		m.Storeys = append(m.Storeys, base)
		for column := margin; column < g.Columns-margin; column++ {
			corner := grid.Cell{Column: column, Row: margin}
			m.Sections = append(m.Sections, view.Section{
				Material: "brick", Base: base - 2, Height: 2,
				From: grid.Inches(l.corner(corner)), To: grid.Inches(l.corner(off(corner, 1, 0))),
			})
			for row := margin; row < g.Rows-margin; row++ {
				cell := grid.Cell{Column: column, Row: row}
				m.Sections = append(m.Sections, view.Section{Floor: true, Material: "wood", Base: base, Cell: cell})
			}
		}
	}
	return m
}

func painted(s *Stack, size int, zoom float64) *image.RGBA {
	c := ink.New(size, size)
	c.Scale = zoom
	s.Ground(c)
	s.Walls(c)
	return c.Image
}

func TestWhatIsBelowShowsOnlyThroughHolesAndPastEdges(t *testing.T) {
	const zoom = 20
	showsWater := func(m *view.Map, inView int, at grid.Cell) bool {
		m.Terrain = []view.Patch{{Color: "#0000ff", Cells: []grid.Cell{at}}}
		pixel := painted(NewStack(storey.Survey(m), inView, nil, nil), 8*zoom, zoom).RGBAAt(at.Column*zoom+11, at.Row*zoom+11)
		return int(pixel.B) > 2*int(pixel.R)
	}
	m, inside := tower(grid.Grid{Columns: 8, Rows: 8}, 2, 2), grid.Cell{Column: 4, Row: 4}
	if !showsWater(m, 0, inside) || showsWater(m, 2, inside) || !showsWater(m, 4, grid.Cell{Column: 1, Row: 1}) {
		t.Error("a whole floor should hide the street under it, but not when lifted away, nor the street beside it")
	}
	m.Sections[slices.IndexFunc(m.Sections, func(s view.Section) bool { return s.Floor && s.Cell == inside })].Broken = true
	if !showsWater(m, 2, inside) || showsWater(m, 4, inside) {
		t.Error("a hole should show the street from its own storey, but not from the one above")
	}
}

func TestFloorsOverheadLeaveNoTraceInThePlayersFog(t *testing.T) {
	street := func(whole bool, fog *view.Fog) []byte {
		m := tower(grid.Grid{Columns: 8, Rows: 8}, 1, 2)
		m.Sections = slices.DeleteFunc(m.Sections, func(s view.Section) bool { return s.Floor && !whole && s.Cell.Row > 3 })
		m.Fog = fog
		return painted(NewStack(storey.Survey(m), 0, nil, nil), 320, 40).Pix
	}
	for _, faint := range []bool{false, true} {
		if fog := (&view.Fog{Faint: faint}); slices.Equal(street(true, fog), street(false, fog)) == faint {
			t.Errorf("half a floor should look like a whole one only to the players; faint is %v", faint)
		}
	}
}

func TestAStackChangesOnlyWhereItSays(t *testing.T) {
	const zoom, cells = 9, 20
	rapid.Check(t, func(t *rapid.T) {
		before := tower(grid.Grid{Hex: rapid.Bool().Draw(t, "hex"), Columns: cells, Rows: cells}, 2, 6)
		after := *before
		after.Sections = slices.Clone(before.Sections)
		s := &after.Sections[rapid.IntRange(0, len(after.Sections)-1).Draw(t, "section")]
		*rapid.SampledFrom([]*bool{&s.Broken, &s.Damaged, &s.Gone}).Draw(t, "harm") = true
		inView := 2 * rapid.IntRange(0, 2).Draw(t, "storey")
		old := NewStack(storey.Survey(before), inView, nil, nil)
		now := NewStack(storey.Survey(&after), inView, nil, old)
		ground, walls := now.Changes(old)
		places, was, is := slices.Concat(ground, walls), painted(old, cells*zoom, zoom), painted(now, cells*zoom, zoom)
		if slices.ContainsFunc(places, func(b ink.Bounds) bool { return b.Size().X > 12 }) {
			t.Fatalf("one section spoils %v", places)
		}
		for i := 0; i < len(is.Pix); i += 4 {
			spot := ink.P(float64(i/4%(cells*zoom)), float64(i/4/(cells*zoom))).Mul(1.0 / zoom)
			const rounding = 2
			if max(was.Pix[i], is.Pix[i])-min(was.Pix[i], is.Pix[i]) > rounding &&
				!slices.ContainsFunc(places, func(b ink.Bounds) bool { return b.Grown(3.0 / zoom).Holds(spot) }) {
				t.Fatalf("%+v changed the picture at %v", *s, spot)
			}
		}
	})
}

// BenchmarkStack has five storeys of 96 × 96 on a map of 100 × 100.
func BenchmarkStack(b *testing.B) {
	m := tower(grid.Grid{Hex: true, Columns: 100, Rows: 100}, 5, 2)
	old := NewStack(storey.Survey(m), 10, nil, nil)
	b.Run("after a change", func(b *testing.B) {
		for b.Loop() {
			NewStack(storey.Survey(m), 10, nil, old).Changes(old)
		}
	})
	for _, inView := range []int{0, 10} {
		stack := NewStack(storey.Survey(m), inView, nil, old)
		for _, zoom := range []float64{8, 40} {
			b.Run(fmt.Sprintf("a corner tile at altitude %d and zoom %.0f", inView, zoom), func(b *testing.B) {
				for b.Loop() {
					painted(stack, 256, zoom)
				}
			})
		}
	}
}
