package editor

import (
	"image"
	"testing"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui/uitest"
)

// A builder sits at the editor, with the alley in it.
type builder struct {
	*uitest.User
	*Screen
	t *testing.T
}

func build(t *testing.T) builder {
	w := shelltest.Window(t)
	s := New(w, paneltest.Alley(t).Game(), stage.New(), Links{})
	s.Show()
	return builder{uitest.At(t, w), s, t}
}

func (b builder) at(cell string) image.Point { return b.stage.Position(paneltest.Cell(b.t, cell)) }

func TestADragBuildsARoomAndUndoTakesItAway(t *testing.T) {
	b, played := build(t), false
	b.links.Play = func() { played = true }
	sections := func() int { return len(b.editor.Table().Map.Sections) }
	before := sections()
	b.Type("2")
	b.Drag(b.at("A1"), b.at("C3"))
	if sections() <= before {
		t.Fatal("no room was built")
	}
	b.Click("Undo")
	b.Click("Play")
	if sections() != before || !played {
		t.Errorf("there are %d sections, not %d; play has begun: %v", sections(), before, played)
	}
}

func TestAFormPutAsideToPointIsStillADraft(t *testing.T) {
	b := build(t)
	b.Click("Story and goals…")
	b.Click("+  Add goal")
	b.Click("Point…")
	b.Sees("Click it on the map")
	b.window.Drop([]string{"other.toml"})
	b.Sees("Throw your changes away?")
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
