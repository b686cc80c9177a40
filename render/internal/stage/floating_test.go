package stage

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestFloatingFiguresNeverCoverEachOther(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, crowd := range []image.Point{window.Min, {500, 300}, window.Max.Sub(image.Pt(200, 90))} {
		var taken []image.Rectangle
		for range 15 {
			wanted := image.Rect(0, 0, 60+random.IntN(80), 24).Add(crowd)
			wanted = wanted.Add(image.Pt(random.IntN(60), random.IntN(60)))
			box := clearOf(taken, wanted, window)
			if slices.ContainsFunc(taken, box.Overlaps) || !box.In(window) || box.Size() != wanted.Size() {
				t.Fatalf("%v is put at %v, among %v", wanted, box, taken)
			}
			if !slices.ContainsFunc(taken, wanted.Overlaps) && box != wanted {
				t.Fatalf("%v had room, and was moved to %v", wanted, box)
			}
			taken = append(taken, box)
		}
	}
}
