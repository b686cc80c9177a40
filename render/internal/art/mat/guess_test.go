package mat

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/storey"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// fogged gives a map as the players would have it, if on every storey they had seen only some cells.
func fogged(whole *view.Map, seen func(grid.Cell) bool) *view.Map {
	m, unseen := *whole, func(c grid.Cell) bool { return !seen(c) }
	m.Fog = &view.Fog{Cells: make([]view.Sight, m.Grid.Count())}
	for i := range m.Fog.Cells {
		if seen(m.Grid.Cell(i)) {
			m.Fog.Cells[i] = view.InSight
		}
	}
	m.Sections = slices.DeleteFunc(slices.Clone(m.Sections), func(s view.Section) bool { return s.Floor && unseen(s.Cell) })
	m.Terrain = slices.Clone(m.Terrain)
	for i, p := range m.Terrain {
		m.Terrain[i].Cells = slices.DeleteFunc(slices.Clone(p.Cells), unseen)
	}
	return &m
}

func cellsWhere(g grid.Grid, in func(grid.Cell) bool) (cells []grid.Cell) {
	for i := range g.Count() {
		if in(g.Cell(i)) {
			cells = append(cells, g.Cell(i))
		}
	}
	return cells
}

// wantNoFalseEdge compares what shows of a map through the fog with the same cells of the whole map.
func wantNoFalseEdge(t *rapid.T, whole *view.Map, inView int, seen func(grid.Cell) bool) {
	const zoom, rounding = 12, 3
	size := zoom * whole.Grid.Columns
	want := painted(NewStack(storey.Survey(whole), inView, nil, nil), size, zoom)
	got := painted(NewStack(storey.Survey(fogged(whole, seen)), inView, nil, nil), size, zoom)
	for i := 0; i < len(got.Pix); i += 4 {
		cell := whole.Grid.CellAt(grid.Inches(ink.P(float64(i/4%size), float64(i/4/size)).Mul(1.0 / zoom)))
		if whole.Grid.Contains(cell) && seen(cell) && max(got.Pix[i], want.Pix[i])-min(got.Pix[i], want.Pix[i]) > rounding {
			t.Fatalf("%v looks different in the fog", cell)
		}
	}
}

func TestAFloorThatIsGlimpsedIsDrawnAsPartOfTheWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := grid.Grid{Hex: rapid.Bool().Draw(t, "hex"), Columns: 10, Rows: 10}
		m := tower(g, 1, 0)
		m.Sections = slices.DeleteFunc(m.Sections, func(s view.Section) bool { return !s.Floor })
		inner := cellsWhere(g, func(c grid.Cell) bool { return min(c.Column, c.Row) > 1 && max(c.Column, c.Row) < 8 })
		glimpsed := rapid.SliceOfN(rapid.SampledFrom(inner), 1, 12).Draw(t, "glimpsed")
		wantNoFalseEdge(t, m, 2, func(c grid.Cell) bool { return slices.Contains(glimpsed, c) })
	})
}

func TestAStraightKerbRunsStraightIntoTheFog(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, down := grid.Grid{Hex: rapid.Bool().Draw(t, "hex"), Columns: 12, Rows: 12}, rapid.Bool().Draw(t, "down")
		kerb := rapid.IntRange(4, 7).Draw(t, "kerb")
		m := &view.Map{Grid: g, Terrain: []view.Patch{
			{Look: "concrete", Cells: cellsWhere(g, func(grid.Cell) bool { return true })},
			{Look: "asphalt", Color: "#777788", Cells: cellsWhere(g, func(c grid.Cell) bool {
				return down && c.Column >= kerb || !down && c.Row >= kerb
			})},
		}}
		// The fog is a slanting band, like the shadow of a pier between two windows.
		slant, from := rapid.SampledFrom([]int{-1, 1}).Draw(t, "slant"), rapid.IntRange(-2, 1).Draw(t, "from")
		width := rapid.IntRange(1, 3).Draw(t, "width")
		wantNoFalseEdge(t, m, 0, func(c grid.Cell) bool {
			across := c.Row - 6 + slant*(c.Column-6) - from
			return across < 0 || across >= width
		})
	})
}

func TestGroundIsGuessedNeitherPastAWallNorToBeAHole(t *testing.T) {
	g, well := grid.Grid{Columns: 8, Rows: 8}, grid.Cell{Column: 3, Row: 3}
	m := tower(g, 1, 2)
	m.Sections = slices.DeleteFunc(m.Sections, func(s view.Section) bool { return s.Floor && s.Cell == well })
	for i := range m.Sections {
		m.Sections[i].Base = 2
	}
	seen := func(c grid.Cell) bool { return c.Column == 3 && c.Row >= 2 && c.Row <= 4 }
	floor := NewStack(storey.Survey(fogged(m, seen)), 2, nil, nil).at(2).deck
	for cell, want := range map[grid.Cell]int{well: 0, off(well, 1, 0): 1, off(well, 0, -2): 0, off(well, 2, -1): 0} {
		if got := floor.laid(cell); got != want {
			t.Errorf("%v has %d floors, want %d", cell, got, want)
		}
	}
}

func TestAFloorOfUnknownShapeCastsNoShadow(t *testing.T) {
	m := tower(grid.Grid{Columns: 8, Rows: 8}, 1, 2)
	shaded := func(seen func(grid.Cell) bool) bool {
		picture := painted(NewStack(storey.Survey(fogged(m, seen)), 2, nil, nil), 160, 20)
		return picture.RGBAAt(90, 126) != picture.RGBAAt(90, 146)
	}
	if !shaded(func(grid.Cell) bool { return true }) || shaded(func(c grid.Cell) bool { return c.Row > 3 }) {
		t.Error("a floor should shade the street once all of it has been seen, and not before")
	}
}
