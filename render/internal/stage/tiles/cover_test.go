package tiles

import (
	"image"
	"slices"
	"testing"

	"knockback/render/internal/art/ink"
)

func TestEveryPixelThatIsNotCoveredIsPaintedOnce(t *testing.T) {
	box := image.Rect(0, 0, 12, 12)
	panels := []image.Rectangle{image.Rect(-3, 1, 20, 3), image.Rect(4, 2, 8, 7), image.Rect(6, 6, 15, 15), {}}
	parts := uncovered(box, panels)
	for i := range 14 * 14 {
		p, times, want := image.Pt(i%14-1, i/14-1), 0, 0
		for _, part := range parts {
			if p.In(part) {
				times++
			}
		}
		if p.In(box) && !slices.ContainsFunc(panels, p.In) {
			want = 1
		}
		if times != want {
			t.Fatalf("%v is painted %d times, want %d", p, times, want)
		}
	}
}

func TestAPanEndsWithAWholeFrame(t *testing.T) {
	var g Ground
	g.LieUnder([]image.Rectangle{image.Rect(0, 0, 50, 50)})
	for x := range 2 {
		if len(g.cover.hidden(ink.P(float64(x+1), 0))) != 0 {
			t.Error("a new view leaves unpainted what the panels of the last screen covered")
		}
	}
	if len(g.cover.hidden(ink.P(3, 0))) != 1 || !g.Unfinished() {
		t.Error("a pan paints under the panel, or asks for no further frame")
	}
	if len(g.cover.hidden(ink.P(3, 0))) != 0 || g.Unfinished() {
		t.Error("a view at rest leaves something unpainted, or goes on drawing")
	}
}
