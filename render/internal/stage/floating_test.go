package stage

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestFloatingFiguresNeverCoverEachOther(t *testing.T) {
	crowds := []image.Point{window.Min, {500, 300}, window.Max.Sub(image.Pt(200, 90))}
	rapid.Check(t, func(t *rapid.T) {
		crowd := rapid.SampledFrom(crowds).Draw(t, "crowd")
		var taken []image.Rectangle
		for range rapid.IntRange(1, 15).Draw(t, "figures") {
			wanted := image.Rect(0, 0, rapid.IntRange(60, 139).Draw(t, "width"), 24).Add(crowd)
			wanted = wanted.Add(pointIn(image.Rect(0, 0, 60, 60)).Draw(t, "offset"))
			box := clearOf(taken, wanted, window)
			if slices.ContainsFunc(taken, box.Overlaps) || !box.In(window) || box.Size() != wanted.Size() {
				t.Fatalf("%v is put at %v, among %v", wanted, box, taken)
			}
			if !slices.ContainsFunc(taken, wanted.Overlaps) && box != wanted {
				t.Fatalf("%v had room, and was moved to %v", wanted, box)
			}
			taken = append(taken, box)
		}
	})
}
