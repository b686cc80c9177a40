package editor

import "testing"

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

func TestAnUndoDropsADragThatIsUnderWay(t *testing.T) {
	e := blank(t, "hero5", false)
	e.drag(Wall, e.at(2, 2), e.at(5, 2))
	e.Point(e.at(2, 6), true)
	e.Press()
	e.Point(e.at(5, 6), true)
	e.undo(t)
	if e.Release(); e.count("wall") > 0 || !e.Game().CanRedo() {
		t.Errorf("letting go has built %d sections", e.count("wall"))
	}
}
