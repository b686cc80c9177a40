package ui_test

import (
	"slices"
	"testing"

	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
)

func TestALongNameKeepsItsEnd(t *testing.T) {
	uitest.Before(t, func(c ui.Canvas) {
		c.Name(ui.Label, "Agent of the Secret Order of the Viper 12", ui.Box{W: 80, H: 26})
	}).Sees("Agent of", "Viper 12")
}

func TestCapitalsSignsAndCountsAreWrittenForPeople(t *testing.T) {
	got := []string{ui.Capital("élan"), ui.Capital(""), ui.Signed(-3), ui.Counted(1, "roll"), ui.Counted(0, "roll")}
	if want := []string{"Élan", "", "−3", "1 roll", "0 rolls"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
