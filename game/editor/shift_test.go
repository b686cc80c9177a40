package editor

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"knockback/game/editor/internal/geometry"
	"knockback/game/internal/node"
	"knockback/game/internal/sight"
	"knockback/game/internal/testbed"
	"knockback/rules/grid"
)

func (e *Editor) shift(t *testing.T, job string, from, to grid.Inches) {
	t.Helper()
	e.Use(Building)
	entry(t, e.Options(), "Drag to").Choose(job)
	e.drag(Building, from, to)
}

// furnish builds a tower that far across and down from C3, with something of every sort in it.
func (e *Editor) furnish(t *testing.T, across, down float64) {
	t.Helper()
	at := func(column, row float64) grid.Inches { return e.at(column+across, row+down) }
	e.drag(Building, at(2, 2), at(8, 7))
	e.SetStorey(2)
	e.drag(Wall, at(5, 2), at(5, 7))
	e.drag(Door, at(5, 4.5))
	e.drag(Block, at(7.5, 2.5))
	e.drag(Terrain, at(6.5, 6.5))
	e.drag(Prop, at(6.5, 4.5), at(6.5, 6))
	e.drag(Counter, at(3.5, 5.5))
	e.drag(Eraser, at(7.5, 5.5))
	testbed.Must(t, e.typed("gm label text=Vault at="+e.scene.Grid().CellAt(at(4.5, 4.5)).String()))
	e.SetStorey(0)
}

// inventory counts all that is on the map, by what and where it is.
func (e *Editor) inventory() map[string]int {
	all, table := map[string]int{}, e.Table()
	for _, s := range table.Map.Sections {
		if sight.Standing(s) {
			all[fmt.Sprintf("%s %s %s %s %.1f %d+%d", s.Wall, s.Kind, s.Material, s.Cell, geometry.Middle(s), s.Base, s.Height)]++
		}
	}
	for _, patch := range table.Map.Terrain {
		all[fmt.Sprint(patch.Look, patch.Cells, patch.Altitude)]++
	}
	for _, stairs := range table.Map.Stairs {
		all[fmt.Sprint(stairs)]++
	}
	for _, mark := range table.Map.Marks {
		all[fmt.Sprintf("%s %.1f", mark.Text, mark.Points)]++
	}
	for _, who := range table.Characters {
		all[fmt.Sprint(who.Name, who.At, who.Altitude)]++
	}
	maps.DeleteFunc(all, func(what string, _ int) bool { return strings.HasPrefix(what, "wall ") })
	return all
}

func TestAMovedBuildingIsAsIfBuiltThere(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		e.furnish(t, 0, 0)
		before, steps := e.inventory(), e.Game().Position()
		e.shift(t, "move", e.at(4.5, 4.5), e.at(8.5, 7.5))
		there := blank(t, "champions1", e.scene.Grid().Hex)
		there.furnish(t, 4, 3)
		if diff := cmp.Diff(there.inventory(), e.inventory()); diff != "" || e.Underway() {
			t.Fatal(e.Notice(), diff)
		}
		if got, want := e.standing(false), there.standing(false); !maps.Equal(got, want) {
			t.Errorf("the walls are %v, not %v", got, want)
		}
		e.climbs(t, e.at(8.5, 7.5), 6)
		e.undo(t)
		if e.Game().Position() != steps || !maps.Equal(e.inventory(), before) {
			t.Error("one undo did not take it back")
		}
	})
}

func TestACopyHasThePropsButNotThePeople(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		e.furnish(t, 0, 0)
		walls, floors := e.standing(false), e.standing(true)
		e.shift(t, "copy", e.at(4.5, 4.5), e.at(60, 4.5))
		objects := node.Names(node.Items(e.scene.Written(), "object"))
		if e.standing(false)[2] != 2*walls[2] || e.standing(true)[2] != 2*floors[2] || fmt.Sprint(objects) != "[Car Car 2]" {
			t.Fatalf("walls %v, floors %v, objects %q: %s", e.standing(false), e.standing(true), objects, e.Notice())
		}
		if table := e.Table(); len(table.Characters) != 1 || len(table.Map.Stairs) != 6 || len(table.Map.Marks) != 2 {
			t.Errorf("%d characters, stairs %v and marks %v", len(table.Characters), table.Map.Stairs, table.Map.Marks)
		}
		e.sound(t)
	})
}

func TestNeighboursShareAWallAndEachKeepsIt(t *testing.T) {
	e := blank(t, "hero5", false)
	e.Use(Building)
	entry(t, e.Options(), "Storeys").Set("1")
	e.drag(Building, e.at(1, 1), e.at(5, 5))
	for _, c := range []struct {
		job      string
		from, to float64
		walls    int
	}{{"copy", 2.5, 6.5, 28}, {"move", 7.5, 13.5, 32}, {"move", 2.5, 8.5, 28}} {
		e.shift(t, c.job, e.at(c.from, 3.5), e.at(c.to, 3.5))
		if walls, floors := e.standing(false)[0], e.standing(true)[2]; walls != c.walls || floors != 30 {
			t.Fatalf("%+v leaves %d sections of wall and %d of roof: %s", c, walls, floors, e.Notice())
		}
	}
}

func TestABuildingIsNotPutWhereThereIsNoRoom(t *testing.T) {
	e := blank(t, "hero5", false)
	e.tower()
	e.drag(Prop, e.at(15.5, 4.5))
	built := e.Game().Position()
	for _, c := range []struct {
		job, why string
		from, to float64
	}{
		{"copy", "a building there already", 4.5, 6.5}, {"move", "in the way", 4.5, 14.5},
		{"move", "no building there", 12.5, 13.5}, {"copy", "Hold the button down", 4.5, 4.5},
	} {
		e.shift(t, c.job, e.at(c.from, 4.5), e.at(c.to, 4.5))
		if e.Game().Position() != built || !strings.Contains(e.Notice(), c.why) {
			t.Errorf("%+v: the notice is %q", c, e.Notice())
		}
	}
}

func TestTheHighRiseMovesWholeAndSaysWhatStays(t *testing.T) {
	e := opened(t, "high-rise")
	fillIn(t, e.Map(), "Rows", "60")
	floors := e.standing(true)
	e.shift(t, "move", e.at(9.5, 4.5), e.at(9.5, 40.5))
	if !maps.Equal(e.standing(true), floors) || !strings.Contains(e.Notice(), "Story and goals") {
		t.Errorf("the floors are %v, not %v: %s", e.standing(true), floors, e.Notice())
	}
	for _, s := range e.Table().Map.Sections {
		if sight.Standing(s) && s.Base > 0 && max(float64(s.Cell.Row), s.From.Y) < 30 {
			t.Fatalf("%+v is left in the air", s)
		}
	}
}
