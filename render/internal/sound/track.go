package sound

import (
	"math"
	"math/rand/v2"
)

// A track is a noise in the making. Times are in seconds and pitches in hertz.
type track struct {
	samples []float64
	// size stretches every time, and lowers every pitch.
	size float64
	luck *rand.Rand
}

// add mixes in a wave, which is given its share of the way through, from 0 to 1.
func (t *track) add(start, length float64, wave func(share float64) float64) {
	first, count := int(start*t.size*rate), int(length*t.size*rate)
	if more := first + count - len(t.samples); more > 0 {
		t.samples = append(t.samples, make([]float64, more)...)
	}
	const onset = rate / 1000 // Any quicker is a click.
	for i := range count {
		t.samples[first+i] += min(1, float64(i)/onset) * wave(float64(i)/float64(count))
	}
}

func dying(share float64) float64 { return (1 - share) * math.Exp(-3*share) }

func swelling(share float64) float64 { return math.Pow(math.Sin(math.Pi*math.Pow(share, 0.6)), 2) }

// step is the radians to a sample, that share of the way from one pitch to another.
func (t *track) step(from, to, share float64) float64 {
	return 2 * math.Pi * from * math.Pow(to/from, share) / t.size / rate
}

// tone is a note that slides and dies away.
func (t *track) tone(start, length, from, to, level float64) {
	phase := 0.0
	t.add(start, length, func(share float64) float64 {
		phase += t.step(from, to, share)
		return level * dying(share) * math.Sin(phase)
	})
}

// warble is a note that swells, with its pitch shaken so many times a second.
func (t *track) warble(length, pitch, shakes, depth, level float64) {
	phase := 0.0
	t.add(0, length, func(share float64) float64 {
		phase += t.step(pitch, pitch, 0) * (1 + depth*math.Sin(2*math.Pi*shakes*length*share))
		return level * swelling(share) * math.Sin(phase)
	})
}

// bell is struck metal, whose overtones are out of tune.
func (t *track) bell(start, length, pitch, level float64) {
	for i, overtone := range []float64{1, 1.59, 2.76, 4.07, 5.4} {
		fall := 1 + 0.4*float64(i)
		t.tone(start, length/fall, pitch*overtone, pitch*overtone, level/fall)
	}
}

// band is white noise through a filter that slides from one pitch to another.
func (t *track) band(from, to float64) func(share float64) float64 {
	var low, middle float64
	return func(share float64) float64 {
		k := min(0.9, t.step(from, to, share))
		low += k * middle
		middle += k * (2*t.luck.Float64() - 1 - low - middle)
		return 0.6 * middle / math.Sqrt(k)
	}
}

// hiss is noise that dies away.
func (t *track) hiss(start, length, from, to, level float64) {
	noise := t.band(from, to)
	t.add(start, length, func(share float64) float64 { return level * dying(share) * noise(share) })
}

// swell is noise that comes and goes.
func (t *track) swell(length, from, to, level float64) {
	noise := t.band(from, to)
	t.add(0, length, func(share float64) float64 { return level * swelling(share) * noise(share) })
}

func (t *track) shot(start float64) {
	t.hiss(start, 0.14, 3200, 400, 1.5)
	t.tone(start, 0.09, 220, 70, 0.7)
}

// scatter adds so many bits within a time, thickest at its start. Luck is from 0 to 1.
func (t *track) scatter(count int, within float64, bit func(at, luck float64)) {
	for range count {
		bit(within*math.Pow(t.luck.Float64(), 1.6), t.luck.Float64())
	}
}
