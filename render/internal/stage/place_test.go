package stage

import (
	"image"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/stage/camera"
	"knockback/render/internal/stage/easel"
	"knockback/render/internal/stage/pixel"
	"knockback/render/internal/stage/place"
)

func TestFloatingFiguresNeverCoverEachOther(t *testing.T) {
	crowds := []image.Point{window.Min, {500, 300}, window.Max.Sub(image.Pt(200, 90))}
	rapid.Check(t, func(t *rapid.T) {
		crowd := rapid.SampledFrom(crowds).Draw(t, "crowd")
		var taken []image.Rectangle
		for range rapid.IntRange(1, 15).Draw(t, "figures") {
			wanted := image.Rect(0, 0, rapid.IntRange(60, 139).Draw(t, "width"), 24).Add(crowd)
			wanted = wanted.Add(pointIn(image.Rect(0, 0, 60, 60)).Draw(t, "offset"))
			box := place.ClearOf(taken, wanted, window)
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

func TestALabelStaysInViewAndOffTheLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := easel.Easel{Lens: camera.Lens{Rect: window, Scale: 1}}
		anchor := pixel.Pt(pointIn(window).Draw(t, "anchor"))
		way := ink.Polar(1, float64(rapid.IntRange(-36, 36).Draw(t, "angle"))*math.Pi/36)
		e.Avoid(anchor, 20, 20)
		e.AvoidLine([]ink.Pt{anchor, anchor.Add(way.Mul(200))}, 10)
		box, _ := e.Clutter.Find(image.Pt(260, 60), anchor, 26, window)
		for along := 0.0; along < 200; along += 4 {
			if on := pixel.Of(anchor.Add(way.Mul(along))); !box.In(window) || on.In(box.Inset(1)) {
				t.Fatalf("the label for %v is at %v, over %v", anchor, box, on)
			}
		}
	})
}
