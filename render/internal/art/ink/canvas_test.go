package ink

import (
	"math"
	"slices"
	"testing"
)

func covered(c *Canvas) float64 {
	area := 0.0
	for i := 3; i < len(c.Image.Pix); i += 4 {
		area += float64(c.Image.Pix[i]) / 255
	}
	return area
}

func TestShapesCoverTheirArea(t *testing.T) {
	red, hole := RGB(0xff0000), Box(20, 20, 10, 10)
	slices.Reverse(hole)
	for _, test := range []struct {
		name string
		draw func(*Canvas)
		want float64
	}{
		{"disc", func(c *Canvas) { c.Disc(red, P(50, 50), 20) }, math.Pi * 400},
		{"over the edge", func(c *Canvas) { c.Fill(red, Box(-50, -50, 60, 70)) }, 200},
		{"out of sight", func(c *Canvas) { c.Fill(red, Box(-50, -50, 10, 10), nil) }, 0},
		{"hole", func(c *Canvas) { c.Fill(red, Box(10, 10, 30, 30), hole) }, 800},
		{"there and back", func(c *Canvas) { c.Stroke(Fade(red, 0.5), 10, Pts(20, 50, 80, 50, 20, 50)) },
			(600 + math.Pi*25) / 2},
		{"clipped", func(c *Canvas) { c.Within([][]Pt{hole}, func() { c.Fill(red, Box(25, 0, 75, 100)) }) }, 50},
	} {
		c := New(100, 100)
		test.draw(c)
		if got := covered(c); math.Abs(got-test.want) > 0.02*test.want {
			t.Errorf("%s covers %.1f pixels, want %.1f", test.name, got, test.want)
		}
	}
}
