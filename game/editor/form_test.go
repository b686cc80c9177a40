package editor

import (
	"slices"
	"strings"
	"testing"

	"knockback/game/editor/internal/geometry"
	"knockback/game/internal/testbed"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func TestABadValueIsMarkedAndNothingTypedIsLost(t *testing.T) {
	e := blank(t, "hero5", true)
	e.drag(Counter, e.at(2.5, 2.5))
	f := e.drag(Select, e.at(2.5, 2.5))
	entry(t, f.Groups(), "DEX").Set("33")
	entry(t, f.Groups(), "SPD").Set("fast")
	spd, dex := entry(t, f.Groups(), "SPD"), entry(t, f.Groups(), "DEX")
	if f.Accept() == nil || len(f.Problems()) != 1 || !spd.Faulty || spd.Value != "fast" || dex.Faulty {
		t.Fatalf("problems %q, with %+v", f.Problems(), spd)
	}
	spd.Set("")
	testbed.Must(t, f.Accept())
	if got := e.Table().Characters[0].Summary; !strings.Contains(got, "SPD 4") || !strings.Contains(got, "DEX 33") {
		t.Errorf("the sheet says %q", got)
	}
}

func TestWhateverAFormAddsIsAcceptedAsItIs(t *testing.T) {
	for _, ruleSet := range rules.RuleSets() {
		e := blank(t, ruleSet, false)
		e.drag(Counter, e.at(2.5, 2.5))
		for _, open := range []func() *Form{e.Scene, func() *Form { return e.Sheet("Bruiser") }} {
			added := 0
			for _, group := range open().Groups() {
				if f := open(); group.Add != nil {
					added++
					f.Groups()[slices.IndexFunc(f.Groups(), func(g Group) bool { return g.ID == group.ID })].Add()
					if before := e.Game().Position(); f.Accept() != nil || e.Game().Position() != before+1 {
						t.Errorf("%s: %s: %q", ruleSet, group.AddLabel, f.Problems())
					}
				}
			}
			if added == 0 {
				t.Errorf("%s: %s has nothing to add", ruleSet, open().Title)
			}
		}
	}
}

func TestSwitchingTheGridKeepsTheGround(t *testing.T) {
	e := blank(t, "champions1", false)
	e.drag(Room, e.at(15, 2), e.at(19, 6))
	e.drag(Counter, e.at(17.5, 3.5))
	f := e.Map()
	entry(t, f.Groups(), "Grid").Choose("hexes")
	testbed.Must(t, f.Accept())
	g := e.scene.Grid()
	if g != (grid.Grid{Hex: true, Columns: 23, Rows: 14}) || e.count("wall") < 16 || len(e.Spoilt()) > 0 {
		t.Errorf("%+v with %d sections, spoiling %v", g, e.count("wall"), e.Spoilt())
	}
	if at := g.Centre(e.Table().Characters[0].At); geometry.Distance(at, grid.Inches{X: 17.5, Y: 3.5}) > 0.6 {
		t.Errorf("the character is at %v", at)
	}
}

func TestATriggersWallCanBePointedOut(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		e.drag(Wall, e.at(2, 2), e.at(8, 2))
		f := e.Scene()
		f.Groups()[slices.IndexFunc(f.Groups(), func(g Group) bool { return g.AddLabel == "Add trigger" })].Add()
		entry(t, f.Groups(), "Then do").Choose("Break a wall or a prop")
		sketch, steps := e.Pointed(entry(t, f.Groups(), "Which"), e.at(3.5, 2), e.at(4.5, 2))
		testbed.Must(t, e.typed("gm wall break "+steps))
		if len(sketch.Sections) != 2 || e.count("wall") != 4 {
			t.Errorf("%q is %d sections, and leaves %d standing", steps, len(sketch.Sections), e.count("wall"))
		}
	})
}

func TestCellsCanBePointedOut(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		sketch, value := e.Pointed(Entry{Holds: view.List}, e.at(4.5, 3.5), e.at(2.5, 2.5))
		if value != "C3:E4" || len(sketch.Cells) != 6 {
			t.Errorf("%q, with %v", value, sketch.Cells)
		}
	})
}

func TestCellsPointedOutHaveTheirStorey(t *testing.T) {
	e := opened(t, "high-rise")
	groups := e.Scene().Groups()
	for _, c := range []struct {
		storey      int
		label, want string
		column      float64
	}{
		{4, "Cells", "H3:I4@4", 7.5}, {0, "Cells", "H3:I4@0", 7.5}, {0, "Cells", "R3:S4", 17.5}, {2, "Cells", "H3:I4@2", 7.5},
		{2, "Cells", "R3:S4", 17.5}, // The street, seen past the edge.
	} {
		e.SetStorey(c.storey)
		pointed := entry(t, groups, c.label)
		if _, got := e.Pointed(pointed, e.at(c.column, 2.5), e.at(c.column+1, 3.5)); got != c.want || !pointed.OnMap {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
