package fog

import (
	"math/rand/v2"
	"testing"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func fogged(g grid.Grid, sight func(grid.Cell) view.Sight) *view.Map {
	m := &view.Map{Grid: g, Fog: &view.Fog{}}
	for i := range g.Count() {
		m.Fog.Cells = append(m.Fog.Cells, sight(g.Cell(i)))
	}
	return m
}

// drawnAt is the sight that is drawn at a spot, which only one shape may cover.
func drawnAt(t *testing.T, m mesh, spot ink.Pt) view.Sight {
	t.Helper()
	drawn := view.InSight
	for sight, shapes := range m {
		for _, s := range shapes {
			inside := true
			for i, p := range s {
				inside = inside && spot.Sub(p).Dot(s[(i+1)%len(s)].Sub(p).Left()) <= 0
			}
			if inside && drawn != view.InSight {
				t.Fatalf("%v is covered twice", spot)
			} else if inside {
				drawn = view.Sight(sight)
			}
		}
	}
	return drawn
}

func TestEachSpotIsDrawnAsItsCellIsKnown(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for _, hex := range []bool{false, true} {
		g := grid.Grid{Hex: hex, Columns: 7, Rows: 6}
		m := fogged(g, func(grid.Cell) view.Sight { return view.Sight(dice.IntN(3)) })
		shapes := meshOf(m)
		for range 500 {
			spot := ink.P(dice.Float64()*g.Size().X, dice.Float64()*g.Size().Y)
			if got, want := drawnAt(t, shapes, spot), sightOf(m, g.CellAt(grid.Inches(spot))); got != want {
				t.Fatalf("hexes %v: %v is drawn as %d, not %d", hex, spot, got, want)
			}
		}
	}
}

func TestFogOnHexesStopsAtTheFarFaceOfAStraightWall(t *testing.T) {
	const y = 4.25
	g := grid.Grid{Hex: true, Columns: 9, Rows: 8}
	m := fogged(g, func(c grid.Cell) view.Sight {
		if g.Centre(c).Y < y {
			return view.InSight
		}
		return view.Unseen
	})
	for x := 0.0; x < g.Size().X; x += 0.5 {
		m.Sections = append(m.Sections, view.Section{From: grid.Inches{X: x, Y: y}, To: grid.Inches{X: x + 0.5, Y: y}})
	}
	shapes := meshOf(m)
	for x := 1.03; x < g.Size().X-1; x += 0.11 {
		for off, want := range map[float64]view.Sight{-0.2: view.InSight, 0.1: view.InSight, 0.2: view.Unseen} {
			if got := drawnAt(t, shapes, ink.P(x, y+off)); got != want {
				t.Fatalf("at %.2f, %.1f from the wall is drawn as %d", x, off, got)
			}
		}
	}
}

func TestALargeFogIsFewShapes(t *testing.T) {
	m := fogged(grid.Grid{Hex: true, Columns: 200, Rows: 200}, func(grid.Cell) view.Sight { return view.Unseen })
	if count := len(meshOf(m)[view.Unseen]); count > 1000 {
		t.Errorf("it is %d shapes", count)
	}
}
