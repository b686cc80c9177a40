package device

import (
	"math"
	"time"
)

// A wheel gathers turning into whole steps. A gesture makes its first step at once, since a
// Mac's mouse sends one tenth for a slow notch; the second comes when two notches have gone by.
type wheel struct {
	last time.Time
	// turned is how far this gesture has gone beyond the steps that were given for it.
	turned float64
	way    float64
}

// pause ends a gesture.
const pause = 250 * time.Millisecond

// nearlyANotch is the least that a browser sends for one notch of a mouse.
const nearlyANotch = 0.75

func (w *wheel) steps(notches float64, now time.Time) int {
	if notches == 0 {
		return 0
	}
	way, far := math.Copysign(1, notches), math.Abs(notches)
	if far >= nearlyANotch {
		far = math.Round(far)
	}
	fresh := now.Sub(w.last) > pause
	if fresh || way != w.way {
		w.turned = 0
	}
	w.last, w.way = now, way
	w.turned += far
	whole := max(math.Floor(w.turned+1e-6), 0)
	if fresh {
		whole = max(whole, 1)
	}
	w.turned -= whole
	return int(way * whole)
}

// pageNotches turns a browser's wheel event, which counts downwards in pixels, lines or pages, into notches.
func pageNotches(delta float64, mode int) float64 {
	const pixels, lines = 0, 1
	switch mode {
	case pixels:
		return -delta / 120
	case lines:
		return -delta / 3
	}
	return -delta
}
