package grid

import (
	"slices"
	"testing"
)

var hexes, squares = Grid{Hex: true, Columns: 40, Rows: 40}, Grid{Columns: 40, Rows: 40}

func cell(t *testing.T, name string) Cell {
	t.Helper()
	c, err := ParseCell(name)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestCellNames(t *testing.T) {
	for name, want := range map[string]Cell{"A1": {0, 0}, "Z7": {25, 6}, "AA7": {26, 6}, "SF500": {499, 499}} {
		if got := cell(t, name); got != want || got.String() != name {
			t.Errorf("%s is %v, written %s", name, got, got)
		}
	}
	for _, name := range []string{"", "F", "5", "5F", "F-1", "F 5", "É5", "F5x"} {
		if c, err := ParseCell(name); err == nil {
			t.Errorf("%q was read as %s", name, c)
		}
	}
}

func TestStepsAndDistances(t *testing.T) {
	if got := hexes.Step(hexes.Step(cell(t, "A1"), SE), SE); got != cell(t, "C2") {
		t.Errorf("two steps SE of A1 is %s", got)
	}
	if got := squares.Distance(cell(t, "A1"), cell(t, "H4")); got != 8 {
		t.Errorf("7 by 3 squares is %d", got)
	}
	if got := len(hexes.Within(cell(t, "T20"), 6)); got != 127 {
		t.Errorf("%d hexes lie within 6", got)
	}
}

func TestEveryCellHoldsItsOwnCentre(t *testing.T) {
	for _, g := range []Grid{hexes, squares} {
		for i := range g.Count() {
			centre := g.Centre(g.Cell(i))
			for _, corner := range g.Corners(g.Cell(i)) {
				inside := Inches{centre.X + 0.95*(corner.X-centre.X), centre.Y + 0.95*(corner.Y-centre.Y)}
				if got := g.CellAt(inside); got != g.Cell(i) {
					t.Fatalf("%v is in %s, not %s", inside, g.Cell(i), got)
				}
			}
		}
	}
}

func TestLinesKeepToTheRight(t *testing.T) {
	for _, tc := range []struct {
		g        Grid
		from, to string
		want     []string
	}{
		{hexes, "F5", "H5", []string{"I6", "J5", "K6"}},
		{hexes, "J5", "H5", []string{"G5", "F5", "E5"}},
		{squares, "A1", "C2", []string{"D3", "E3", "F4"}},
		{squares, "J9", "H8", []string{"G7", "F7", "E6"}},
	} {
		var got []string
		for c := range tc.g.Line(cell(t, tc.to), cell(t, tc.from), cell(t, tc.to)) {
			if got = append(got, c.String()); len(got) == len(tc.want) {
				break
			}
		}
		if !slices.Equal(got, tc.want) {
			t.Errorf("from %s through %s: %v, want %v", tc.from, tc.to, got, tc.want)
		}
	}
}
