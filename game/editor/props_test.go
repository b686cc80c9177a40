package editor

import (
	"slices"
	"strings"
	"testing"

	"knockback/game/internal/node"
	"knockback/game/internal/sight"
	"knockback/game/internal/testbed"
	"knockback/rules"
	"knockback/rules/grid"
)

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

func TestALongPropIsPointedMovedAndTurned(t *testing.T) {
	e := blank(t, "hero6", false)
	testbed.Must(t, e.typed("gm terrain A5:T8 look=road"))
	e.Use(Prop)
	entry(t, e.Options(), "Prop").Set("bus")
	lies := func(head string, facing grid.Heading) {
		t.Helper()
		if bus := e.blockAt(t, testbed.Cell(t, head)); bus.Cell.String() != head || bus.Facing != facing || bus.Behind != 4 {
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

func TestACarLiesAlongTheStreetOnEitherGrid(t *testing.T) {
	for _, c := range []struct {
		hex        bool
		cell, look string
		facing     grid.Heading
	}{{true, "S5", "road", grid.N}, {true, "U13", "crossing", grid.N}, {false, "E14", "road", grid.E}} {
		g, err := Start{Rules: "hero5", Hex: c.hex, Columns: "24", Rows: "18", Ground: "A street"}.Blank()
		testbed.Must(t, err)
		e, cell := New(g), testbed.Cell(t, c.cell)
		e.drag(Prop, e.scene.Grid().Centre(cell))
		if car := e.blockAt(t, cell); car.Facing != c.facing || e.topPatch(cell).Look != c.look {
			t.Errorf("on the %s at %s it faces %s", e.topPatch(cell).Look, cell, car.Facing)
		}
	}
}

func TestAnObjectIsMovedChangedAndErased(t *testing.T) {
	e := blank(t, "hero6", false)
	testbed.Must(t, e.scene.Revise(e.scene.Written().With("object", node.TableOf("name", "Van", "at", "C3"))))
	e.drag(Select, e.at(2.5, 2.5), e.at(5.5, 2.5))
	if f := e.drag(Select, e.at(5.5, 2.5)); f == nil || entry(t, f.Groups(), "Cell").Value != "F3" {
		t.Fatalf("the van is not at F3: %s", e.Notice())
	}
	e.drag(Eraser, e.at(5.5, 2.5))
	testbed.Must(t, e.Afresh())
	if left := e.Table().Map.Sections; slices.ContainsFunc(left, sight.Standing) {
		t.Errorf("%+v is left: %s", left, e.Notice())
	}
}

func TestALongPropIsNotLaidOverTheEdge(t *testing.T) {
	e := blank(t, "hero5", false)
	e.Use(Prop)
	entry(t, e.Options(), "Prop").Set("bus")
	e.drag(Prop, e.at(0.5, 5.5), e.at(3.5, 5.5))
	if len(e.Table().Map.Sections) > 0 || e.Notice() != "Part of it would be off the map." {
		t.Errorf("there are %d sections, and the notice is %q", len(e.Table().Map.Sections), e.Notice())
	}
}
