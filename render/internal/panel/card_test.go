package panel_test

import (
	"testing"

	"knockback/game"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
)

func TestATallCardLeavesRoomForTheLogAndARefusal(t *testing.T) {
	for refused, want := range map[*game.Refused]int{nil: 88, {}: 130} {
		var card panel.Card[string]
		column := ui.Box{W: 300, H: 400}
		uitest.Before(t, func(c ui.Canvas) {
			card.Set(c, column, "tall", func(_ ui.Canvas, column *ui.Box) { column.CutTop(1000) })
			card.Draw(c, &column, refused)
		})
		if column.H != want {
			t.Errorf("%d is left, not %d", column.H, want)
		}
	}
}
