package writing

import (
	"slices"
	"testing"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func TestFromFarOffALabelGivesWayToALargerOne(t *testing.T) {
	marks := []view.Mark{
		{Text: "Manager’s office", Size: "small", Points: []grid.Inches{{X: 5, Y: 5}}},
		{Text: "Bank", Size: "large", Points: []grid.Inches{{X: 8, Y: 5}}},
		{Text: "Park", Points: []grid.Inches{{X: 8, Y: 15}}},
	}
	for zoom, want := range map[float64][]string{60: {"Bank", "Park", "Manager’s office"}, 13: {"Bank", "Park"}} {
		var got []string
		at := func(m view.Mark) ink.Pt { return ink.Pt(m.Points[0]).Mul(zoom) }
		for _, m := range (Signwriter{Zoom: zoom, Scale: 1}).fitting(marks, at) {
			got = append(got, m.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("at %v pixels to a cell: %q, want %q", zoom, got, want)
		}
	}
}
