package editor

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/editor/internal/storey"
	"knockback/game/internal/node"
	"knockback/game/internal/sight"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func cellNamed(t *testing.T, name string) grid.Cell {
	t.Helper()
	c, err := grid.ParseCell(name)
	must(t, err)
	return c
}

// tower is a building of three storeys from C3 to J8, with its stairs in C3:D4.
func (e *Editor) tower() { e.drag(Building, e.at(2, 2), e.at(10, 8)) }

// standing counts the floors' sections, or the others, by their altitudes.
func (e *Editor) standing(floors bool) map[int]int {
	counts := map[int]int{}
	for _, s := range e.Table().Map.Sections {
		if sight.Standing(s) && s.Floor == floors {
			counts[s.Base]++
		}
	}
	return counts
}

// sound fails unless the scene opens without warnings.
func (e *Editor) sound(t *testing.T) {
	t.Helper()
	opening, err := rules.Open(e.scene.Written())
	must(t, err)
	if warnings := opening.Battle.Warnings(); len(warnings) > 0 {
		t.Fatal(warnings)
	}
}

// climbs fails unless a runner can get from a cell on the ground to an altitude.
func (e *Editor) climbs(t *testing.T, from grid.Inches, altitude int) {
	t.Helper()
	e.sound(t)
	step, err := e.scene.Battle().Rewrite("", node.TableOf("name", "Runner", "running", "200", "at", e.scene.Grid().CellAt(from).String()))
	must(t, err)
	reach, err := step.Battle.FreshReach("move Runner")
	must(t, err)
	for place := range reach.Places {
		if place.Altitude == altitude {
			return
		}
	}
	t.Errorf("there is no way up to %d by %v", altitude, e.Table().Map.Stairs)
}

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
		_, err := e.Game().Do("undo")
		must(t, err)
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
			f := e.Map()
			entry(t, f.Groups(), label).Set(value)
			must(t, f.Accept())
		}
		path := filepath.Join(t.TempDir(), "tower.toml")
		_, err := e.Save(path, false)
		must(t, err)
		g, err := game.Open(path, nil)
		must(t, err)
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
	must(t, e.typed("gm wall points=2/2,3/2 height=6 material=stone", "gm floor cells=C3 altitude=2", "gm floor cells=C3 altitude=4"))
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

func TestAFloorIsChangedAndItsTriggerFollows(t *testing.T) {
	e := opened(t, "high-rise")
	e.SetStorey(8)
	f := e.drag(Select, e.at(9.5, 4.5))
	entry(t, f.Groups(), "Name").Set("Dome")
	must(t, f.Accept())
	if when := node.Text(node.Items(e.scene.Written(), "trigger")[0], "when"); when != "broken:Dome" {
		t.Errorf("the trigger waits for %q", when)
	}
	e.Use(Floor)
	entry(t, e.Options(), "Lay").Set("hole")
	e.drag(Floor, e.at(9.5, 4.5), e.at(11.5, 6.5))
	if e.sound(t); !strings.Contains(e.Notice(), "1 trigger") {
		t.Errorf("the notice is %q", e.Notice())
	}
}

func TestCellsPointedOutHaveTheirStorey(t *testing.T) {
	e := opened(t, "high-rise")
	groups := e.Scene().Groups()
	for _, c := range []struct {
		storey      int
		label, want string
		column      float64
	}{{4, "Cells", "H3:I4@4", 7.5}, {0, "Cells", "H3:I4@0", 7.5}, {0, "Cells", "R3:S4", 17.5}, {2, "Cells", "H3:I4@2", 7.5}} {
		e.SetStorey(c.storey)
		pointed := entry(t, groups, c.label)
		if _, got := e.Pointed(pointed, e.at(c.column, 2.5), e.at(c.column+1, 3.5)); got != c.want || !pointed.OnMap {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAPictureGoesOnTheFloorInView(t *testing.T) {
	e := blank(t, "hero5", false)
	e.tower()
	e.SetStorey(2)
	picture, err := maps.Import("../../maps/testdata/tan.webp")
	must(t, err)
	must(t, e.Receive(picture))
	if m := e.Table().Map; m.Picture.Name != "" || len(m.FloorPictures) != 1 || m.FloorPictures[0].Altitude != 2 {
		t.Fatalf("the map has %+v, and the floors %+v", m.Picture, m.FloorPictures)
	}
	must(t, e.RemovePicture())
	if left := e.Picture(); left.Name != "" {
		t.Errorf("%+v is left", left)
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
		inside, f := e.at((left+right)/2, 5), e.Map()
		entry(t, f.Groups(), "Grid").Set(map[bool]string{true: "squares", false: "hexes"}[e.scene.Grid().Hex])
		must(t, f.Accept())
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
	must(t, e.drag(Select, e.at(5.5, 5.5)).Remove())
	if e.sound(t); e.standing(true)[6] > 0 || e.Table().Characters[0].Altitude != 4 {
		t.Errorf("floors %v, and he is at %d", e.standing(true), e.Table().Characters[0].Altitude)
	}
}
