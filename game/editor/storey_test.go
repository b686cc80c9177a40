package editor

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"knockback/game"
	"knockback/game/editor/internal/storey"
	"knockback/game/internal/node"
	"knockback/game/internal/sight"
	"knockback/game/internal/testbed"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func TestOneDragMakesABuilding(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		e.tower()
		walls, floors := e.standing(false), e.standing(true)
		if len(walls) != 3 || walls[4] != 28 || len(floors) != 3 || floors[6] != 47 || e.count("door") != 1 || e.count("window") != 24 {
			t.Errorf("walls %v, floors %v, %d doors, %d windows: %s", walls, floors, e.count("door"), e.count("window"), e.Notice())
		}
		if all := e.Storeys(); len(all) != 4 || all[3].Name != "Roof" || e.Underway() {
			t.Errorf("the storeys are %v", all)
		}
		e.climbs(t, e.at(6.5, 6.5), 6)
		e.undo(t)
		if len(e.standing(true))+len(e.standing(false))+len(e.Table().Map.Stairs)+len(e.Storeys()) > 0 {
			t.Error("one undo did not take it all back")
		}
	})
}

func TestABuildingOfAnyShapeCanBeClimbed(t *testing.T) {
	for _, ruleSet := range rules.RuleSets() {
		for _, to := range [][2]float64{{6, 6}, {7, 7}, {3, 3}, {4, 9}, {9, 2}, {1, 8}} {
			for _, hex := range []bool{true, false} {
				e := blank(t, ruleSet, hex)
				e.drag(Building, e.at(5, 5), e.at(to[0], to[1]))
				if e.sound(t); len(e.Table().Map.Stairs) != 3 {
					t.Fatalf("%s to %v: %s", ruleSet, to, e.Notice())
				}
				if ruleSet != "faserip" {
					e.climbs(t, e.at((5+to[0])/2-0.1, (5+to[1])/2-0.1), 6)
				}
			}
		}
	}
}

func TestABuildingOutlastsTheGridTheSizeAndSaving(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		e.tower()
		e.SetStorey(4)
		e.drag(Counter, e.at(6.5, 4.5))
		e.drag(Prop, e.at(7.5, 6.5))
		for label, value := range map[string]string{"Rows": "30", "Grid": map[bool]string{true: "squares", false: "hexes"}[e.scene.Grid().Hex]} {
			fillIn(t, e.Map(), label, value)
		}
		path := filepath.Join(t.TempDir(), "tower.toml")
		_, err := e.Save(path, false)
		testbed.Must(t, err)
		g, err := game.Open(path, nil)
		testbed.Must(t, err)
		again := New(g)
		again.climbs(t, again.scene.Grid().Centre(again.Table().Characters[0].At), 6)
		car := slices.IndexFunc(again.Table().Map.Sections, func(s view.Section) bool { return s.Look == "car" && s.Base == 4 })
		if floors := again.standing(true); floors[6] < 40 || car < 0 || again.Table().Characters[0].Altitude != 4 {
			t.Errorf("floors %v, car %d, and %+v", floors, car, again.Table().Characters[0])
		}
	})
}

func TestToolsKeepToTheStoreyInView(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		e.tower()
		e.drag(Counter, e.at(7.5, 5.5))
		e.drag(Terrain, e.at(8.5, 6.5))
		e.SetStorey(2)
		e.drag(Wall, e.at(6, 2), e.at(6, 8))
		e.drag(Door, e.at(6, 4.5))
		e.drag(Block, e.at(8.5, 3.5))
		e.drag(Terrain, e.at(8.5, 6.5))
		e.drag(Counter, e.at(7.5, 5.5))
		for _, s := range e.Table().Map.Sections {
			if !s.Floor && s.Height != storey.Height {
				t.Fatalf("%+v", s)
			}
		}
		if walls, cast := e.standing(false), e.Table().Characters; walls[0] != 28 || walls[2] != 35 || cast[1].Altitude != 2 {
			t.Fatalf("walls %v, and %+v", walls, cast)
		}
		e.drag(Select, e.at(6, 2.5), e.at(5, 2.5))
		for _, spot := range []grid.Inches{e.at(7.5, 5.5), e.at(10, 4.5), e.at(8.5, 3.5), e.at(8.5, 6.5), e.at(8.5, 6.5)} {
			e.drag(Eraser, spot)
		}
		walls, floors, cast := e.standing(false), e.standing(true), e.Table().Characters
		if walls[0] != 28 || walls[2] != 33 || walls[4] != 28 || floors[2] != 46 || floors[4] != 47 || len(cast) != 1 || cast[0].Altitude != 0 {
			t.Errorf("walls %v, floors %v, and %+v", walls, floors, cast)
		}
		if under := e.topPatch(grid.Cell{Column: 8, Row: 6}); under.Look != "planks" || under.Altitude != 0 {
			t.Errorf("the ground has %+v", under)
		}
		e.sound(t)
	})
}

func TestAFloorEndsTheWallsUnderItAndStairsLeadUp(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		e.drag(Room, e.at(2, 2), e.at(6, 6))
		e.drag(Wall, e.at(12, 2), e.at(12, 3))
		if e.drag(Stairs, e.at(3.5, 3.5)); e.Notice() == "" {
			t.Error("stairs to nowhere were not refused")
		}
		e.drag(Floor, e.at(2.5, 2.5), e.at(5.5, 5.5))
		e.drag(Stairs, e.at(3.5, 3.5))
		e.AddStorey()
		e.drag(Room, e.at(2, 2), e.at(6, 6))
		e.SetStorey(2)
		e.Use(Stairs)
		entry(t, e.Options(), "Build").Set("ladder")
		e.drag(Stairs, e.at(5.5, 5.5))
		e.climbs(t, e.at(4.5, 4.5), 4)
		topless := slices.DeleteFunc(slices.Clone(e.Table().Map.Sections), func(s view.Section) bool { return s.Gone || s.Floor || s.Height > 0 })
		if floors := e.standing(true); len(topless) != 1 || floors[2] != 15 || floors[4] != 16 || e.Underway() {
			t.Errorf("floors %v, and %d walls with no top", floors, len(topless))
		}
	})
}

func TestAHoleTakesItsStairsAndSetsPeopleDown(t *testing.T) {
	e := blank(t, "hero5", false)
	e.tower()
	e.SetStorey(6)
	e.drag(Counter, e.at(4.5, 3.5))
	e.Use(Floor)
	entry(t, e.Options(), "Lay").Set("hole")
	e.drag(Floor, e.at(2.5, 3.5), e.at(4.5, 3.5))
	entry(t, e.Options(), "Lay").Set("skylight")
	e.drag(Floor, e.at(6.5, 5.5), e.at(7.5, 5.5))
	who := e.Table().Characters[0]
	if len(e.Table().Map.Stairs) != 2 || e.standing(true)[6] != 44 || e.count("window") != 26 || who.Altitude != 4 || who.Is("prone") {
		t.Errorf("stairs %v, floors %v, and %+v", e.Table().Map.Stairs, e.standing(true), who)
	}
	e.sound(t)
}

func TestADoorInATallWallLeavesTheOtherStoreys(t *testing.T) {
	e := blank(t, "hero5", false)
	testbed.Must(t, e.typed("gm wall points=2/2,3/2 height=6 material=stone", "gm floor cells=C3 altitude=2", "gm floor cells=C3 altitude=4"))
	e.SetStorey(2)
	e.drag(Door, e.at(2.5, 2))
	var got []string
	for _, s := range e.Table().Map.Sections {
		if sight.Standing(s) && !s.Floor && s.Height == 2 {
			got = append(got, fmt.Sprint(s.Base, s.Material))
		}
	}
	if slices.Sort(got); !slices.Equal(got, []string{"0stone", "2wooden door", "4stone"}) {
		t.Errorf("got %v: %s", got, e.Notice())
	}
}

func TestStairsStillLeadUpOnTheOtherGrid(t *testing.T) {
	for i := range 32 {
		e := blank(t, "hero5", i%2 == 0)
		left, right, top, bottom := float64(1+i/2%8), float64(7+i/2%8), 2.0, 8.0
		if i >= 16 {
			left, right, top, bottom = right, left, bottom, top
		}
		e.drag(Building, e.at(left, top), e.at(right, bottom))
		inside := e.at((left+right)/2, 5)
		fillIn(t, e.Map(), "Grid", map[bool]string{true: "squares", false: "hexes"}[e.scene.Grid().Hex])
		t.Run(fmt.Sprint(i), func(t *testing.T) { e.climbs(t, inside, 6) })
	}
}

func TestSelectFetchesPeopleMovesStairsAndRemovesAFloor(t *testing.T) {
	e := blank(t, "hero5", false)
	e.tower()
	e.drag(Counter, e.at(6.5, 6.5))
	e.SetStorey(6)
	e.drag(Select, e.at(6.5, 6.5), e.at(7.5, 6.5))
	e.drag(Select, e.at(2.5, 3.5), e.at(8.5, 3.5))
	if moved := e.Table().Map.Stairs[2]; moved.To.String() != "I4@6" || !e.tools.Here().Site.Stairwell(moved.From.Cell, 6) || e.standing(true)[6] != 47 {
		t.Errorf("the stairs are %v, under %v", moved, e.standing(true))
	}
	if who := e.Table().Characters[0]; who.Altitude != 6 {
		t.Errorf("he is at %d", who.Altitude)
	}
	testbed.Must(t, e.drag(Select, e.at(5.5, 5.5)).Remove())
	if e.sound(t); e.standing(true)[6] > 0 || e.Table().Characters[0].Altitude != 4 {
		t.Errorf("floors %v, and he is at %d", e.standing(true), e.Table().Characters[0].Altitude)
	}
}

func TestErasedStairsLeaveNoStairwellAndNoLedge(t *testing.T) {
	e := blank(t, "hero5", false)
	e.tower()
	e.drag(Stairs, e.at(10.5, 5.5), e.at(9.5, 5.5))
	for _, foot := range []grid.Inches{e.at(10.5, 5.5), e.at(2.5, 2.5)} {
		e.drag(Eraser, foot)
	}
	if floors, stairs := e.standing(true), e.Table().Map.Stairs; floors[2] != 48 || floors[4] != 47 || len(stairs) != 2 {
		t.Errorf("the floors are %v, and the stairs %v: %s", floors, stairs, e.Notice())
	}
}

func TestAnyWorkAmongStoreysLeavesASceneThatOpens(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		e := blank(testbed.Trial{TB: t, Rapid: rt}, rapid.SampledFrom(rules.RuleSets()).Draw(rt, "rules"), rapid.Bool().Draw(rt, "hexes"))
		e.drag(Building, e.at(1, 1), e.at(6, 5))
		spot := rapid.Custom(func(rt *rapid.T) grid.Inches {
			return e.at(float64(rapid.IntRange(0, 16).Draw(rt, "column"))/2, float64(rapid.IntRange(0, 12).Draw(rt, "row"))/2)
		})
		for range 20 {
			e.SetStorey(storey.Height * rapid.IntRange(0, 4).Draw(rt, "storey"))
			e.Use(rapid.SampledFrom(Tools()).Draw(rt, "tool"))
			for _, entry := range e.Options()[0].Entries {
				if slices.Contains([]string{"Lay", "Build", "Drag to", "Character"}, entry.Label) {
					entry.Set(rapid.SampledFrom(entry.Choices).Draw(rt, entry.Label))
				}
			}
			if f := e.drag(e.Tool(), rapid.SliceOfN(spot, 1, 2).Draw(rt, "trail")...); f != nil {
				f.Groups()
			}
			if rapid.Bool().Draw(rt, "turn") {
				e.Turn()
			}
			if _, err := rules.Open(e.scene.Written()); err != nil || e.Underway() {
				rt.Fatalf("the scene is under way, or does not open: %v", err)
			}
		}
	})
}

func TestTheMapsCeilingRisesOverANewFloor(t *testing.T) {
	e := opened(t, testbed.File(t, "cellar.toml", "rules = 'hero5'\nmap = {grid = 'inch', columns = 9, rows = 9, ceiling = 2}"))
	e.drag(Floor, e.at(2.5, 2.5), e.at(5.5, 5.5))
	if mat, _ := e.scene.Written().Get("map"); node.Text(mat, "ceiling") != "4" || e.standing(true)[2] != 16 {
		t.Errorf("the ceiling is at %q, over the floors %v: %s", node.Text(mat, "ceiling"), e.standing(true), e.Notice())
	}
}

func TestAFlyerStaysWhereAHoleIsMade(t *testing.T) {
	e := blank(t, "hero5", false)
	e.tower()
	testbed.Must(t, e.typed("gm add Kite G6@6 flight=10", "gm condition Kite +flying"))
	e.SetStorey(6)
	e.Use(Floor)
	entry(t, e.Options(), "Lay").Set("hole")
	e.drag(Floor, e.at(6.5, 5.5))
	if kite := e.Table().Characters[0]; kite.Altitude != 6 || e.standing(true)[6] != 46 {
		t.Errorf("Kite is at %d, with the floors %v", kite.Altitude, e.standing(true))
	}
}
