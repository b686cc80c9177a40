package editor

import (
	"slices"
	"strings"
	"testing"

	"knockback/game/internal/sight"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func (e *Editor) blockAt(t *testing.T, c grid.Cell) view.Section {
	t.Helper()
	for _, s := range e.Table().Map.Sections {
		if s.Block && sight.Standing(s) && slices.Contains(s.Cells(e.scene.Grid()), c) {
			return s
		}
	}
	t.Fatalf("nothing stands at %s. The notice is %q", c, e.Notice())
	return view.Section{}
}

// topPatch is the last that covers a cell.
func (e *Editor) topPatch(c grid.Cell) view.Patch {
	for _, p := range slices.Backward(e.Table().Map.Terrain) {
		if slices.Contains(p.Cells, c) {
			return p
		}
	}
	return view.Patch{}
}

func TestAPropTakesTheFiguresTypedUntilAnotherIsChosen(t *testing.T) {
	e := blank(t, "hero5", false)
	e.Use(Prop)
	entry(t, e.Options(), "Length").Set("1")
	entry(t, e.Options(), "BODY").Set("31")
	entry(t, e.Options(), "Colour").Set("#d9574a")
	e.drag(Prop, e.at(0.5, 0.5), e.at(2.5, 0.5))
	last := e.blockAt(t, grid.Cell{Column: 2})
	if last.Wall != "Car 3" || last.Color != "#d9574a" || !strings.Contains(last.Summary, "31 BODY") {
		t.Errorf("the last of a row is %+v", last)
	}
	entry(t, e.Options(), "Prop").Set("crate")
	e.drag(Prop, e.at(0.5, 1.5))
	if crate := e.blockAt(t, grid.Cell{Row: 1}); crate.Color != "" || !strings.Contains(crate.Summary, "4 BODY") {
		t.Errorf("the crate is %+v", crate)
	}
}

func TestAPropIsNotPutOnACounter(t *testing.T) {
	e := blank(t, "hero5", false)
	e.drag(Counter, e.at(0.5, 0.5))
	e.drag(Prop, e.at(0.5, 0.5))
	if len(e.Table().Map.Sections) > 0 || !strings.Contains(e.Notice(), "taken") {
		t.Errorf("there are %d sections, and the notice is %q", len(e.Table().Map.Sections), e.Notice())
	}
}

func TestABlockThatLooksLikeABusIsStraightAndAsTough(t *testing.T) {
	for _, ruleSet := range rules.RuleSets() {
		e := blank(t, ruleSet, true)
		e.Use(Block)
		entry(t, e.Options(), "Looks like").Set("bus")
		e.drag(Block, e.at(2.5, 1.5), e.at(3.5, 3), e.at(2.5, 4.5))
		bus := e.blockAt(t, grid.Cell{Column: 2, Row: 4})
		if len(e.Table().Map.Sections) != 4 || bus.Look != "bus" || bus.Material != "steel" || bus.Height != 2 {
			t.Errorf("in %s there are %d cells of %+v", ruleSet, len(e.Table().Map.Sections), bus)
		}
	}
}

func TestARoomBringsItsFloorAndLeavesTerrain(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		must(t, e.typed("gm terrain C3 kind=fire"))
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
			must(t, err)
			e := New(g)
			for i := range e.scene.Grid().Count() {
				if p := e.topPatch(e.scene.Grid().Cell(i)); p.Look+p.Kind == "" {
					t.Fatalf("%s, %s across: %s is bare", title, size, e.scene.Grid().Cell(i))
				}
			}
		}
	}
}

func TestALongPropIsPointedMovedAndTurned(t *testing.T) {
	e := blank(t, "hero6", false)
	must(t, e.typed("gm terrain A5:T8 look=road"))
	e.Use(Prop)
	entry(t, e.Options(), "Prop").Set("bus")
	lies := func(head string, facing grid.Heading) {
		t.Helper()
		if bus := e.blockAt(t, cellNamed(t, head)); bus.Cell.String() != head || bus.Facing != facing || bus.Behind != 4 {
			t.Fatalf("the bus is %+v: %s", bus, e.Notice())
		}
	}
	e.drag(Prop, e.at(5.5, 5.5))
	lies("H6", grid.E)
	e.drag(Select, e.at(3.5, 5.5), e.at(3.5, 7.5))
	lies("H8", grid.E)
	e.Point(e.at(4.5, 7.5), true)
	e.Turn()
	lies("H10", grid.SE)
	e.drag(Prop, e.at(15.5, 5.5), e.at(15.5, 8.5))
	lies("P8", grid.S)
	e.drag(Eraser, e.at(15.5, 3.5))
	e.drag(Wall, e.at(14, 2), e.at(14, 9))
	if e.drag(Prop, e.at(14.5, 2.5), e.at(17, 2.5)); e.count("wall") != 1+7 || !strings.Contains(e.Notice(), "wall") {
		t.Errorf("%d sections stand, and the notice is %q", e.count("wall"), e.Notice())
	}
}

func TestSomeoneIsDraggedIntoAVehicleAndGetsOut(t *testing.T) {
	for _, ruleSet := range []string{"champions1", "hero6"} {
		e := blank(t, ruleSet, false)
		e.drag(Counter, e.at(1.5, 1.5))
		entry(t, e.Options(), "Character").Choose("Van")
		e.drag(Counter, e.at(5.5, 5.5), e.at(9, 5.5))
		e.drag(Select, e.at(1.5, 1.5), e.at(4.5, 5.5))
		e.drag(Select, e.at(4.5, 5.5), e.at(4.5, 8.5))
		must(t, e.Finish())
		if van, _ := e.Table().Character("Van"); van.Driver != "Bruiser" || van.Facing != grid.E || van.At.String() != "G9" {
			t.Fatalf("the van is %+v: %s", van, e.Notice())
		}
		must(t, e.Disembark("Bruiser"))
		if who, _ := e.Table().Character("Bruiser"); who.Aboard != "" || e.scene.Grid().Distance(who.At, cellNamed(t, "G9")) > 1 {
			t.Errorf("he is at %s, aboard %q", who.At, who.Aboard)
		}
	}
}

func TestACarLiesAlongTheStreetOnEitherGrid(t *testing.T) {
	for _, c := range []struct {
		hex        bool
		cell, look string
		facing     grid.Heading
	}{{true, "S5", "road", grid.N}, {true, "U13", "crossing", grid.N}, {false, "E14", "road", grid.E}} {
		g, err := Start{Rules: "hero5", Hex: c.hex, Columns: "24", Rows: "18", Ground: "A street"}.Blank()
		must(t, err)
		e, cell := New(g), cellNamed(t, c.cell)
		e.drag(Prop, e.scene.Grid().Centre(cell))
		if car := e.blockAt(t, cell); car.Facing != c.facing || e.topPatch(cell).Look != c.look {
			t.Errorf("on the %s at %s it faces %s", e.topPatch(cell).Look, cell, car.Facing)
		}
	}
}
