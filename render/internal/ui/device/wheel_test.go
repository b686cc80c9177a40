package device

import (
	"slices"
	"testing"
	"time"
)

func TestTheWheelMakesWholeSteps(t *testing.T) {
	const tick = time.Second / 60
	times := func(count int, notches float64) []float64 { return slices.Repeat([]float64{notches}, count) }
	for _, c := range []struct {
		name  string
		sent  []float64
		apart time.Duration
		want  int
	}{
		{"a mouse", times(3, 1), tick, 3},
		{"a mouse spun fast", []float64{-4}, tick, -4},
		{"ten tenths of a trackpad", times(10, 0.1), tick, 1},
		{"thirty tenths", times(30, -0.1), tick, -3},
		{"a finger that trembles", slices.Repeat([]float64{0.1, -0.1}, 20), tick, 1},
		{"a Mac's mouse, notch by notch", times(3, 0.1), time.Second, 3},
		{"there and back", []float64{1, -1, -1}, tick, -1},
		{"a browser's 120 pixels", times(2, pageNotches(120, 0)), tick, -2},
		{"a browser's 100 pixels", times(6, pageNotches(-100, 0)), tick, 6},
		{"a browser's three lines", times(2, pageNotches(3, 1)), tick, -2},
		{"a trackpad in a browser", times(60, pageNotches(-4, 0)), tick, 2},
	} {
		var w wheel
		now, got := time.Unix(1000, 0), 0
		for _, notches := range c.sent {
			now = now.Add(c.apart)
			got += w.steps(notches, now)
		}
		if got != c.want {
			t.Errorf("%s: %d steps, want %d", c.name, got, c.want)
		}
	}
}
