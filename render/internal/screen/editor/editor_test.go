package editor

import (
	"testing"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui/uitest"
)

func TestADragBuildsARoomAndUndoTakesItAway(t *testing.T) {
	w, g, played := shelltest.Window(t), paneltest.Alley(t).Game(), false
	s := New(w, g, stage.New(), Links{Play: func() { played = true }})
	s.Show()
	u := uitest.At(t, w)
	sections := func() int { return len(s.editor.Table().Map.Sections) }
	before := sections()
	u.Type("2")
	u.Drag(s.stage.Position(paneltest.Cell(t, "A1")), s.stage.Position(paneltest.Cell(t, "C3")))
	if sections() <= before {
		t.Fatal("no room was built")
	}
	u.Click("Undo")
	u.Click("Play")
	if sections() != before || !played {
		t.Errorf("there are %d sections, not %d; play has begun: %v", sections(), before, played)
	}
}

func TestAFormPutAsideToPointIsStillADraft(t *testing.T) {
	w := shelltest.Window(t)
	s := New(w, paneltest.Alley(t).Game(), stage.New(), Links{})
	s.Show()
	u := uitest.At(t, w)
	u.Click("Story and goals…")
	u.Click("+  Add goal")
	u.Click("Point…")
	u.Sees("Click it on the map")
	w.Drop([]string{"other.toml"})
	u.Sees("Throw your changes away?")
}

func TestANewMapIsOfTheSizeAskedFor(t *testing.T) {
	w := shelltest.Window(t)
	AskNewMap(w, func(g *game.Game) *Screen {
		s := New(w, g, stage.New(), Links{})
		s.Show()
		return s
	})
	u := uitest.At(t, w)
	u.Click("plus")
	u.Click("Create")
	u.Sees("24 × 19 hexes")
}

func TestTheGalleryStaysPutFromPropToProp(t *testing.T) {
	w := shelltest.Window(t)
	New(w, paneltest.Alley(t).Game(), stage.New(), Links{}).Show()
	u := uitest.At(t, w)
	u.Type("p")
	before := u.Find("Tree")
	u.Click("Tree")
	u.SeesNo("Facing")
	if now := u.Find("Tree"); now != before {
		t.Errorf("the tree has moved from %v to %v", before, now)
	}
}
