package editor

import (
	"slices"
	"testing"

	"knockback/game"
	"knockback/game/editor/internal/geometry"
	"knockback/game/internal/node"
	"knockback/game/internal/sight"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func blank(t testing.TB, ruleSet string, hex bool) *Editor {
	t.Helper()
	g, err := Start{Rules: ruleSet, Hex: hex, Columns: "20", Rows: "14"}.Blank()
	must(t, err)
	return New(g)
}

func opened(t testing.TB, name string) *Editor {
	t.Helper()
	g, err := game.Open(name, new(int64(1)))
	must(t, err)
	return New(g)
}

func onBothGrids(t *testing.T, test func(t *testing.T, e *Editor)) {
	t.Helper()
	t.Run("hexes", func(t *testing.T) { test(t, blank(t, "champions1", true)) })
	t.Run("squares", func(t *testing.T) { test(t, blank(t, "champions1", false)) })
}

// typed gives lines as the console would, as one step.
func (e *Editor) typed(lines ...string) error {
	orders := make([]command.Command, len(lines))
	for i, line := range lines {
		order, err := e.scene.Battle().Parse(line)
		if err != nil {
			return err
		}
		orders[i] = order
	}
	return e.scene.Do(orders...)
}

// drag presses at the first spot and lets go at the last.
func (e *Editor) drag(tool Tool, spots ...grid.Inches) *Form {
	if e.Tool() != tool {
		e.Use(tool)
	}
	e.Point(spots[0], true)
	e.Press()
	for _, spot := range spots[1:] {
		e.Point(spot, true)
	}
	return e.Release()
}

// at is a spot measured in the boxes that walls snap to.
func (e *Editor) at(column, row float64) grid.Inches {
	l := geometry.LatticeOf(e.scene.Grid())
	return grid.Inches{X: l.Origin.X + column*l.Across, Y: l.Origin.Y + row}
}

func (e *Editor) count(kind string) (n int) {
	for _, s := range e.Table().Map.Sections {
		if sight.Standing(s) && s.Kind == kind {
			n++
		}
	}
	return n
}

// entry finds the last entry with a label.
func entry(t testing.TB, groups []Group, label string) Entry {
	t.Helper()
	for _, group := range slices.Backward(groups) {
		if i := slices.IndexFunc(group.Entries, func(e Entry) bool { return e.Label == label }); i >= 0 {
			return group.Entries[i]
		}
	}
	t.Fatalf("there is no entry %q", label)
	return Entry{}
}

func TestRoomsShareAWallAndADoorLeadsThrough(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		e.drag(Room, e.at(2, 2), e.at(6, 5))
		e.drag(Room, e.at(9, 6), e.at(6, 3))
		if got := e.count("wall"); got != 14+12-2 || len(e.Spoilt()) > 0 {
			t.Fatalf("%d sections, spoiling %v", got, e.Spoilt())
		}
		e.drag(Counter, e.at(5.5, 3.5))
		must(t, e.Finish())
		reaches := func(cell grid.Cell) bool {
			reach, err := e.scene.Battle().FreshReach("move Bruiser")
			must(t, err)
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
		_, err := e.Game().Do("undo")
		must(t, err)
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
		must(t, f.Accept())
		e.drag(Select, e.at(3.5, 2), e.at(4.5, 6))
		sections := slices.DeleteFunc(slices.Clone(e.Table().Map.Sections), func(s view.Section) bool { return s.Gone })
		s := sections[0]
		if len(sections) != 3 || s.Mark != "12" || s.Height != 1 || geometry.Distance(s.From, e.at(3, 6)) > 0.01 {
			t.Errorf("got %+v", sections)
		}
	})
}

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

func TestEveryArchetypeCanPlay(t *testing.T) {
	for _, ruleSet := range rules.RuleSets() {
		e := blank(t, ruleSet, true)
		e.Use(Counter)
		names := node.Names(maps.Archetypes(ruleSet))
		for i, name := range names {
			entry(t, e.Options(), "Character").Choose(name)
			e.drag(Counter, e.at(float64(i%5*4)+1.5, float64(i/5*3)+2.5))
		}
		must(t, e.Duplicate("Thug"))
		must(t, e.Finish())
		cast := e.Table().Characters
		if len(names) < 6 || len(cast) != len(names)+1 || cast[len(names)].Name != "Thug 2" {
			t.Errorf("%s: %d of %v: %s", ruleSet, len(cast), names, e.Notice())
		}
	}
}

func TestTheClockRestartsOnlyIfNobodyHasActed(t *testing.T) {
	e := blank(t, "champions1", true)
	e.drag(Counter, e.at(2.5, 2.5))
	entry(t, e.Options(), "Character").Choose("Speedster")
	entry(t, e.Options(), "Side").Choose("villains")
	e.drag(Counter, e.at(6.5, 2.5))
	must(t, e.Finish())
	if table := e.Table(); !slices.Equal(table.Clock.Now, []string{"Speedster"}) || table.Winner != "" {
		t.Fatalf("%v begins, and %q has won", table.Clock.Now, table.Winner)
	}
	must(t, e.typed("end Speedster"))
	e = New(e.Game())
	e.drag(Room, e.at(8, 8), e.at(10, 10))
	must(t, e.Finish())
	if now := e.Table().Clock.Now; !e.Underway() || !slices.Equal(now, []string{"Bruiser"}) {
		t.Errorf("after an edit in mid-battle, %v acts", now)
	}
}

func TestADoorInMidBattleKeepsTheRubble(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		e.drag(Room, e.at(2, 2), e.at(8, 6))
		must(t, e.typed("gm wall break D2/D3"))
		e.drag(Door, e.at(6.5, 2))
		e.drag(Window, e.at(8, 3.5), e.at(8, 4.5))
		if !slices.ContainsFunc(e.Table().Map.Sections, func(s view.Section) bool { return s.Broken }) ||
			e.count("door") != 1 || e.count("window") != 2 {
			t.Errorf("got %+v", e.Table().Map.Sections)
		}
	})
}

func TestAnObjectIsMovedChangedAndErased(t *testing.T) {
	e := blank(t, "hero6", false)
	must(t, e.scene.Revise(e.scene.Written().With("object", node.TableOf("name", "Van", "at", "C3"))))
	e.drag(Select, e.at(2.5, 2.5), e.at(5.5, 2.5))
	if f := e.drag(Select, e.at(5.5, 2.5)); f == nil || entry(t, f.Groups(), "Cell").Value != "F3" {
		t.Fatalf("the van is not at F3: %s", e.Notice())
	}
	e.drag(Eraser, e.at(5.5, 2.5))
	must(t, e.Afresh())
	if left := e.Table().Map.Sections; slices.ContainsFunc(left, sight.Standing) {
		t.Errorf("%+v is left: %s", left, e.Notice())
	}
}

func TestInHero6AToolTakesItsHeightInMetres(t *testing.T) {
	e := blank(t, "hero6", false)
	e.Use(Wall)
	entry(t, e.Options(), "Height").Set("8")
	e.drag(Wall, e.at(12, 8), e.at(14, 8))
	if got := e.Table().Map.Sections[0].Height; got != 4 {
		t.Errorf("a wall of 8 m is %d cells high: %s", got, e.Notice())
	}
}

func TestAToolThatThereIsNoneOfIsNotPickedUp(t *testing.T) {
	e := blank(t, "hero6", false)
	e.drag("Trowel", e.at(2, 2), e.at(4, 4))
	if e.Tool() != Room {
		t.Errorf("the %s is in hand", e.Tool())
	}
}
