package chart

import (
	"slices"
	"testing"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/rules/view"
)

func TestBusySlotsTakeRoomFromQuietOnes(t *testing.T) {
	widths := slotWidths([]view.Slot{{}, {Who: make([]string, 6)}, {}}, 18, 140)
	if !slices.Equal(widths, []int{30, 80, 30}) {
		t.Errorf("the widths are %v", widths)
	}
}

func TestThoseWithNoRoomInASlotAreCounted(t *testing.T) {
	u := paneltest.Show(t, New(), game.NewSitting(paneltest.Open(t, "bank-job")), 520, 60)
	u.Sees("11 12 +")
}
