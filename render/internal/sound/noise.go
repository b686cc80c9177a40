// Package sound makes the noises of a battle from arithmetic, and plays them if there is anything to play them on.
package sound

import (
	"math"
	"math/rand/v2"
)

// A Noise is the sound of one happening.
type Noise struct {
	Kind Kind
	// Force runs from 0 to 1. The greater, the louder, deeper and longer.
	Force float64
}

// A Kind is what a Noise is the sound of.
type Kind int

// The kinds. The zero value is silence.
const (
	Punch Kind = iota + 1
	Whoosh
	Zap
	Crackle
	Roar
	Hum
	Wail
	Shot
	Rattle
	Boom
	Warp
	// Thud, Knock and Clang are of masonry or ground, of wood or glass, and of metal that hold.
	Thud
	Knock
	Clang
	// Crumble, Splinter, Shatter and Crunch are of masonry, wood, glass and metal that break.
	Crumble
	Splinter
	Shatter
	Crunch
)

var recipes = map[Kind]func(t *track){
	Punch: func(t *track) {
		t.tone(0, 0.2, 190, 55, 1)
		t.hiss(0, 0.07, 2600, 600, 1.1)
	},
	Whoosh: func(t *track) { t.swell(0.24, 500, 1900, 0.6) },
	Zap: func(t *track) {
		t.tone(0, 0.38, 1500, 170, 0.5)
		t.tone(0, 0.38, 2270, 250, 0.25)
		t.hiss(0, 0.2, 3000, 700, 0.3)
	},
	Crackle: func(t *track) {
		t.scatter(26, 0.35, func(at, luck float64) { t.hiss(at, 0.03, 2500+4000*luck, 2000, 0.8) })
		t.warble(0.45, 120, 60, 0.9, 0.35)
	},
	Roar: func(t *track) {
		t.swell(0.55, 900, 220, 1.6)
		t.scatter(8, 0.4, func(at, _ float64) { t.hiss(at, 0.012, 3500, 3000, 0.3) })
	},
	Hum: func(t *track) {
		t.warble(0.7, 392, 7, 0.03, 0.35)
		t.warble(0.7, 554, 5, 0.03, 0.25)
	},
	Wail: func(t *track) {
		t.warble(0.5, 880, 18, 0.07, 0.35)
		t.warble(0.5, 1320, 18, 0.07, 0.15)
	},
	Shot: func(t *track) { t.shot(0) },
	Rattle: func(t *track) {
		for i := range 5 {
			t.shot(0.07 * float64(i))
		}
	},
	Boom: func(t *track) {
		t.tone(0, 0.8, 110, 32, 1)
		t.hiss(0, 1, 1100, 70, 2.2)
	},
	Warp: func(t *track) {
		t.tone(0, 0.25, 1200, 300, 0.35)
		t.tone(0.18, 0.3, 350, 1500, 0.35)
	},
	Thud: func(t *track) {
		t.tone(0, 0.3, 125, 42, 1)
		t.hiss(0, 0.16, 600, 140, 1.3)
	},
	Knock: func(t *track) {
		t.tone(0, 0.16, 240, 190, 0.8)
		t.tone(0, 0.09, 540, 500, 0.4)
		t.hiss(0, 0.04, 1700, 900, 0.7)
	},
	Clang: func(t *track) {
		t.bell(0, 0.9, 260, 0.5)
		t.hiss(0, 0.04, 3200, 1500, 0.7)
	},
	Crumble: func(t *track) {
		t.tone(0, 0.5, 115, 36, 1)
		t.hiss(0, 0.7, 1300, 140, 1.7)
		t.scatter(22, 0.8, func(at, luck float64) { t.hiss(at+0.08, 0.05, 500+1500*luck, 400, 0.8*(1-at)) })
	},
	Splinter: func(t *track) {
		t.tone(0, 0.22, 180, 75, 0.8)
		t.scatter(14, 0.22, func(at, luck float64) { t.hiss(at, 0.05, 1200+2400*luck, 900, 1) })
		t.scatter(6, 0.4, func(at, luck float64) { t.tone(at+0.2, 0.06, 350+450*luck, 330+420*luck, 0.25) })
	},
	Shatter: func(t *track) {
		t.hiss(0, 0.3, 6000, 3500, 0.7)
		t.scatter(28, 0.6, func(at, luck float64) {
			t.tone(at, 0.16, 2400+4600*luck, 2400+4600*luck, 0.22*(1-at))
		})
	},
	Crunch: func(t *track) {
		t.tone(0, 0.4, 130, 45, 0.9)
		t.hiss(0, 0.45, 2400, 400, 1)
		t.scatter(4, 0.45, func(at, luck float64) { t.bell(at, 0.5, 200+420*luck, 0.22) })
	},
}

// rate is in samples a second.
const rate = 44100

// samples works a noise out, from −1 to 1. It is the same every time.
func (n Noise) samples() []float32 {
	recipe := recipes[n.Kind]
	if recipe == nil {
		return nil
	}
	force := max(0, min(1, n.Force))
	t := track{size: 0.8 + 0.45*force, luck: rand.New(rand.NewPCG(uint64(n.Kind), 1))} //nolint:gosec // It is hiss.
	recipe(&t)
	samples := make([]float32, len(t.samples))
	for i, sample := range t.samples {
		samples[i] = float32((0.3 + 0.4*force) * math.Tanh(sample))
	}
	return samples
}
