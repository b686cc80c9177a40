package battle

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/panel/paneltest"
	"knockback/rules/view"
)

func TestTheGMCoversAndUncoversByHand(t *testing.T) {
	h := broadcasting(t)
	want := func(cell string, sight view.Sight) {
		t.Helper()
		m := h.sitting.Table().Map
		if got := m.Fog.Cells[m.Grid.Index(paneltest.Cell(t, cell))]; got != sight {
			t.Errorf("%s is %d, not %d", cell, got, sight)
		}
	}
	h.Click("tv", "Fog in this battle")
	h.Click("fog")
	h.Click("Cover")
	h.Drag(h.at("C9"), h.at("A7"))
	want("B8", view.Unseen)
	want("D8", view.InSight)
	h.Click("Uncover")
	h.ClickAt(h.at("B8"))
	want("B8", view.InSight)
	want("A8", view.Unseen)
	h.Ctrl(ebiten.KeyZ)
	want("B8", view.Unseen)
	h.Click("By sight")
	h.Click("The whole map")
	want("A8", view.InSight)
	h.Press(ebiten.KeyEscape)
	h.SeesNo("By sight")
}
