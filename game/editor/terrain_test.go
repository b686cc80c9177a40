package editor

import (
	"testing"

	"knockback/game/internal/testbed"
	"knockback/rules/grid"
)

func TestTheEraserTakesTerrainOffItsFloor(t *testing.T) {
	e := blank(t, "hero6", false)
	e.drag(Terrain, e.at(1.5, 1.5), e.at(3.5, 2.5))
	entry(t, e.Options(), "Terrain").Choose("fire")
	e.drag(Terrain, e.at(1.5, 1.5), e.at(2.5, 1.5))
	e.drag(Eraser, e.at(1.5, 1.5))
	p := e.Table().Map.Terrain
	if len(p) != 2 || len(p[0].Cells) != 6 || p[1].Kind != "fire" || p[1].Look != "" || len(p[1].Cells) != 1 {
		t.Errorf("got %+v", p)
	}
}

func TestARoomBringsItsFloorAndLeavesTerrain(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		testbed.Must(t, e.typed("gm terrain C3 kind=fire"))
		e.Use(Room)
		entry(t, e.Options(), "Colour").Set("#a9c4e4")
		e.drag(Room, e.at(1, 1), e.at(4, 4))
		inside, outside := e.topPatch(grid.Cell{Column: 3, Row: 3}), e.topPatch(grid.Cell{Column: 4, Row: 3})
		if inside.Look != "marble" || inside.Color != "#a9c4e4" || outside.Look != "" {
			t.Errorf("inside is %+v, and outside %+v", inside, outside)
		}
		if fire := e.topPatch(grid.Cell{Column: 2, Row: 2}); fire.Kind != "fire" {
			t.Errorf("the fire is now %+v", fire)
		}
		if wall := e.Table().Map.Sections[0]; wall.Color != "" {
			t.Errorf("the wall is painted %s", wall.Color)
		}
	})
}

func TestGroundCanBePaintedFromBeyondTheEdge(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		e.drag(Terrain, e.at(-2, -1), e.at(30, 30))
		if got := len(e.topPatch(grid.Cell{}).Cells); got != e.scene.Grid().Count() {
			t.Errorf("%d cells were painted", got)
		}
	})
}

func TestEveryGroundFitsAnyMap(t *testing.T) {
	for _, title := range Grounds() {
		for _, size := range []string{"1", "2", "7", "40"} {
			g, err := Start{Rules: "hero6", Columns: size, Rows: size, Ground: title}.Blank()
			testbed.Must(t, err)
			e := New(g)
			for i := range e.scene.Grid().Count() {
				if p := e.topPatch(e.scene.Grid().Cell(i)); p.Look+p.Kind == "" {
					t.Fatalf("%s, %s across: %s is bare", title, size, e.scene.Grid().Cell(i))
				}
			}
		}
	}
}
