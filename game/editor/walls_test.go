package editor

import (
	"slices"
	"testing"

	"knockback/game/editor/internal/geometry"
	"knockback/game/internal/sight"
	"knockback/game/internal/testbed"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func TestRoomsShareAWallAndADoorLeadsThrough(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		e.drag(Room, e.at(2, 2), e.at(6, 5))
		e.drag(Room, e.at(9, 6), e.at(6, 3))
		if got := e.count("wall"); got != 14+12-2 || len(e.Spoilt()) > 0 {
			t.Fatalf("%d sections, spoiling %v", got, e.Spoilt())
		}
		e.drag(Counter, e.at(5.5, 3.5))
		testbed.Must(t, e.Finish())
		reaches := func(cell grid.Cell) bool {
			reach, err := e.scene.Battle().FreshReach("move Bruiser")
			testbed.Must(t, err)
			return reach.Cells[cell] > 0
		}
		beyond := grid.Cell{Column: 7, Row: 4}
		if reaches(beyond) {
			t.Error("the room leaks")
		}
		e.Use(Door)
		entry(t, e.Options(), "Starts open").Set("true")
		e.drag(Door, e.at(6, 3.5))
		if e.count("wall") != 23 || e.count("door") != 1 || !reaches(beyond) {
			t.Errorf("%d walls and %d doors, and the way through is %v",
				e.count("wall"), e.count("door"), reaches(beyond))
		}
		e.undo(t)
		if e.count("wall") != 24 || e.count("door") != 0 {
			t.Error("one undo did not take the door back")
		}
	})
}

func TestAnySectionCanBeErasedAlone(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		e.drag(Room, e.at(0, 0), e.at(3, 2))
		e.drag(Block, e.at(1.5, 0.5), e.at(2.5, 0.5))
		built := e.Game().Position()
		for _, s := range e.Table().Map.Sections {
			spot := geometry.Middle(s)
			if s.Block {
				spot = e.at(float64(s.Cell.Column)+0.5, float64(s.Cell.Row)+0.5)
			}
			e.drag(Eraser, spot)
			remains := func(o view.Section) bool { return sight.Standing(o) && geometry.Same(s, o) }
			if e.count("wall") != 11 || slices.ContainsFunc(e.Table().Map.Sections, remains) {
				t.Errorf("erasing at %v left %d sections: %s", spot, e.count("wall"), e.Notice())
			}
			e.Game().Seek(built)
		}
	})
}

func TestAWallThroughCentresIsPointedOut(t *testing.T) {
	e := blank(t, "hero5", false)
	e.drag(Wall, e.at(1, 1), e.at(3, 3))
	want := []grid.Cell{{Column: 1, Row: 1}, {Column: 2, Row: 2}}
	if !slices.Equal(e.Spoilt(), want) || e.Warning() == "" {
		t.Errorf("spoilt: %v, with the warning %q", e.Spoilt(), e.Warning())
	}
}

func TestSelectChangesAndMovesAWall(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		e.drag(Wall, e.at(2, 2), e.at(5, 2))
		f := e.drag(Select, e.at(3.5, 2))
		entry(t, f.Groups(), "BODY").Set("12")
		entry(t, f.Groups(), "Height").Step(1)
		testbed.Must(t, f.Accept())
		e.drag(Select, e.at(3.5, 2), e.at(4.5, 6))
		sections := slices.DeleteFunc(slices.Clone(e.Table().Map.Sections), func(s view.Section) bool { return s.Gone })
		s := sections[0]
		if len(sections) != 3 || s.Mark != "12" || s.Height != 1 || geometry.Distance(s.From, e.at(3, 6)) > 0.01 {
			t.Errorf("got %+v", sections)
		}
	})
}

func TestADoorInMidBattleKeepsTheRubble(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		e.drag(Room, e.at(2, 2), e.at(8, 6))
		testbed.Must(t, e.typed("gm wall break D2/D3"))
		e.drag(Door, e.at(6.5, 2))
		e.drag(Window, e.at(8, 3.5), e.at(8, 4.5))
		if !slices.ContainsFunc(e.Table().Map.Sections, func(s view.Section) bool { return s.Broken }) ||
			e.count("door") != 1 || e.count("window") != 2 {
			t.Errorf("got %+v", e.Table().Map.Sections)
		}
	})
}
