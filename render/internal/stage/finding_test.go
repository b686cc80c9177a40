package stage

import (
	"image"
	"slices"
	"testing"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/stage/pixel"
	"knockback/render/internal/stage/scene"
	"knockback/rules/grid"
	"knockback/rules/view"
)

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

func TestWhateverIsUnderThePointerIsDescribed(t *testing.T) {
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

func TestGiantsVehiclesAndAllAboardCanBePicked(t *testing.T) {
	table := bare(false, 12, 12)
	giant := view.Character{Name: "Giant", At: cell(8, 8), Cells: []grid.Cell{cell(8, 8)}}
	for _, h := range table.Map.Grid.Headings() {
		giant.Cells = append(giant.Cells, table.Map.Grid.Step(giant.At, h))
	}
	van := view.Character{Name: "Van", Vehicle: true, At: cell(3, 2), Cells: []grid.Cell{cell(3, 2), cell(2, 2)}}
	table.Characters = []view.Character{giant, van}
	for _, name := range []string{"A", "B", "C", "D", "E"} {
		table.Characters = append(table.Characters, view.Character{Name: name, At: van.At, Aboard: "Van"})
		v := showing(table)
		want := map[image.Point]string{v.pointOn(3.8, 2.5): "Van", v.pointOn(7.1, 9.9): "Giant", v.pointOn(6.9, 8.5): ""}
		for _, who := range table.Characters[2:] {
			at, _ := v.CounterPosition(who.Name)
			if on, _ := v.CellAt(at); !slices.Contains(van.Cells, on) || want[at] != "" {
				t.Errorf("%s sits in %v, at %v", who.Name, on, at)
			}
			want[at] = who.Name
		}
		for at, who := range want {
			if got, _ := v.CounterAt(at); got != who {
				t.Errorf("with %s aboard, a click on %q picks %q", name, who, got)
			}
		}
	}
}
