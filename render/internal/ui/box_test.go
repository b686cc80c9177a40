package ui_test

import (
	"slices"
	"testing"

	"knockback/render/internal/ui"
)

func TestCuttingABoxLosesNoneOfIt(t *testing.T) {
	box := ui.Box{X: 10, Y: 20, W: 100, H: 50}
	got := []ui.Box{box.CutTop(5), box.CutBottom(10), box.CutLeft(20), box.CutRight(30)}
	want := []ui.Box{
		{X: 10, Y: 20, W: 100, H: 5}, {X: 10, Y: 60, W: 100, H: 10},
		{X: 10, Y: 25, W: 20, H: 35}, {X: 80, Y: 25, W: 30, H: 35},
	}
	if !slices.Equal(got, want) || box != (ui.Box{X: 30, Y: 25, W: 50, H: 35}) {
		t.Errorf("the strips are %v, and %v is left", got, box)
	}
}
