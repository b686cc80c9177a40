package maps

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/scenario"
)

func mapOf(lines ...[]grid.Inches) string {
	var walls []string
	for _, line := range lines {
		var points []string
		for _, p := range line {
			points = append(points, fmt.Sprintf(`{"x": %g, "y": %g}`, p.X, p.Y))
		}
		walls = append(walls, "["+strings.Join(points, ",")+"]")
	}
	return `{"resolution": {"map_size": {"x": 9, "y": 9}}, "line_of_sight": [` + strings.Join(walls, ",") + "]}"
}

func importWalls(t rapid.TB, lines ...[]grid.Inches) Imported {
	t.Helper()
	s := &layer{path: "walls", kind: Map}
	if err := s.read([]byte(mapOf(lines...))); err != nil {
		t.Fatal(err)
	}
	imported, err := assemble([]*layer{s})
	if err != nil {
		t.Fatal(err)
	}
	return imported
}

// reachOn lists where someone in the middle of an imported map could run, at what cost.
func reachOn(t rapid.TB, s scenario.Node) map[grid.Cell]int {
	t.Helper()
	runner := scenario.NewTable().With("name", scenario.NewWord("Runner")).With("at", scenario.NewWord("E5")).With("running", scenario.NewNumber(40))
	step, err := rules.Open(s.With("character", scenario.NewList(runner)))
	if err != nil {
		t.Fatal(err)
	}
	reach, err := step.Battle.Reach("move Runner")
	if err != nil {
		t.Fatal(err)
	}
	return reach.Cells
}

func TestMergedCurvesStopTheSameSteps(t *testing.T) {
	crumbs, sections, compared := 0, 0, 0
	rapid.Check(t, func(t *rapid.T) {
		hundredths := func(name string, least, most int) float64 {
			return float64(rapid.IntRange(least, most).Draw(t, name)) / 100
		}
		var curve []grid.Inches
		drawn := scenario.NewList()
		radius, ripple := hundredths("radius", 100, 350), hundredths("ripple", 0, 60)
		opening := hundredths("opening", 20, 220)
		for angle := opening; angle < 2*math.Pi; angle += 0.03 {
			far := radius + ripple*math.Sin(5*angle)
			p := grid.Inches{X: math.Round(1e4*(4.5+far*math.Cos(angle))) / 1e4, Y: math.Round(1e4*(4.5+far*math.Sin(angle))) / 1e4}
			curve, drawn.Items = append(curve, p), append(drawn.Items, scenario.NewList(scenario.NewNumber(p.X), scenario.NewNumber(p.Y)))
		}
		imported := importWalls(t, curve)
		crumbs, sections = crumbs+len(curve), sections+len(openImported(t, imported).Table().Map.Sections)
		if grazes(curve) {
			return // It has been moved aside, which is meant to change something.
		}
		compared++
		want := reachOn(t, imported.Node.With("wall", scenario.NewList(scenario.NewTable().With("points", drawn))))
		if got := reachOn(t, imported.Node); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("radius %g: the reach is %v, want %v", radius, got, want)
		}
	})
	if compared == 0 {
		t.Error("every curve was moved aside, so none was compared")
	}
	if 3*sections > crumbs {
		t.Errorf("%d segments are still %d sections", crumbs, sections)
	}
}

func grazes(curve []grid.Inches) bool {
	for i, to := range curve[1:] {
		for share := 0.0; share <= 1; share += 0.02 {
			x, y := curve[i].X+share*(to.X-curve[i].X), curve[i].Y+share*(to.Y-curve[i].Y)
			if math.Hypot(x-math.Floor(x)-0.5, y-math.Floor(y)-0.5) < 0.01 {
				return true
			}
		}
	}
	return false
}

func TestRoomsDrawnThroughCentresStayShut(t *testing.T) {
	corners := []grid.Inches{{X: 4.5, Y: 1.5}, {X: 7.5, Y: 4.5}, {X: 7.5, Y: 7.5}, {X: 1.5, Y: 7.5}, {X: 1.5, Y: 4.5}}
	var walls [][]grid.Inches
	for i, corner := range corners {
		walls = append(walls, []grid.Inches{corner, corners[(i+1)%len(corners)]})
	}
	imported := importWalls(t, walls...)
	openImported(t, imported)
	reach := reachOn(t, imported.Node)
	if _, out := reach[grid.Cell{}]; out || len(reach) < 15 {
		t.Errorf("the reach from inside is %v", reach)
	}
}

func TestNoImportedWallSpoilsACell(t *testing.T) {
	halves := rapid.Map(rapid.IntRange(-4, 21), func(n int) float64 { return float64(n) / 2 })
	point := rapid.Custom(func(t *rapid.T) grid.Inches {
		return grid.Inches{X: halves.Draw(t, "x"), Y: halves.Draw(t, "y")}
	})
	rapid.Check(t, func(t *rapid.T) {
		lines := rapid.SliceOfN(rapid.SliceOfN(point, 4, 4), 5, 10).Draw(t, "lines")
		openImported(t, importWalls(t, lines...))
	})
}
