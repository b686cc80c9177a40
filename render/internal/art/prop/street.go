package prop

import (
	"image/color"

	"knockback/render/internal/art/ink"
)

// What is found in streets, parks and halls.

var stone = ink.RGB(0xd5d0c6)

func pillar(s *sketch) {
	s.inked(s.shade(-0.14), band(-0.5, 0.5, 1, 0.04))
	s.inked(s.paint, lobed(0, 0, 0.45, 12, 0))
	s.inked(s.shade(0.4), disc(0, 0, 0.28))
}

func statue(s *sketch) {
	s.inked(stone, ink.Regular(ink.Pt{}, 0.54, 8, 0.393))
	s.flat(ink.Shade(stone, -0.14), disc(0, 0, 0.41))
	s.inked(s.shade(-0.25), ink.Rounded(ink.Pts(-0.22, 0, -0.32, -0.36, 0, -0.28, 0.32, -0.36, 0.22, 0), 0.05))
	s.inked(s.paint, ink.Rounded(ink.Bar(ink.P(0.22, -0.04), ink.P(0.32, 0.38), 0.14), 0.07))
	s.inked(s.paint, box(-0.32, -0.14, 0.32, 0.12, 0.13))
	s.inked(s.shade(0.3), disc(0, 0.03, 0.145))
}

func pylon(s *sketch) {
	s.inked(slate, ink.Regular(ink.Pt{}, 0.54, 8, 0.393))
	for i, paint := range []color.NRGBA{s.paint, white, s.paint, lamp} {
		s.inked(paint, disc(-0.02*float64(i), -0.025*float64(i), 0.43-0.11*float64(i)))
	}
}

func tree(s *sketch) {
	turn, size := 6*s.noise(1), 0.44+0.06*s.noise(2)
	s.inked(s.shade(-0.24), lobed(0, 0, size, 10, turn))
	s.flat(s.paint, lobed(-0.04, -0.045, 0.84*size, 9, turn+1))
	s.flat(s.shade(0.2), lobed(-0.11, -0.13, 0.45*size, 6, turn))
	for i := range 16 {
		dot := ink.Polar(size*(0.56+0.16*float64(i%2)), 0.13*float64(i)-0.2)
		s.flat(s.shade(-0.42), disc(dot.X, dot.Y, 0.014))
	}
}

func planter(s *sketch) {
	s.inked(ink.RGB(0xc2795a), band(-0.46, 0.46, 0.92, 0.14))
	s.flat(ink.RGB(0x5c4030), band(-0.37, 0.37, 0.74, 0.1))
	s.inked(s.shade(-0.2), ink.Rounded(ink.Star(ink.Pt{}, 0.56, 0.24, 7), 0.07))
	s.inked(s.shade(0.15), ink.Rounded(ink.Star(ink.Pt{}, 0.34, 0.14, 5), 0.05))
}

func boulder(s *sketch) {
	s.inked(s.shade(-0.18), s.ragged(ink.Pt{}, 0.52, 9, 1))
	s.flat(s.paint, s.ragged(ink.P(-0.04, -0.05), 0.38, 9, 1))
	s.flat(s.shade(0.3), s.ragged(ink.P(-0.1, -0.12), 0.18, 5, 20))
	s.rule(line, 0.08, 0.06, 0.2, 0.3)
}

func bench(s *sketch) {
	h := s.half
	for _, side := range sides {
		s.inked(slate, band(side*(h-0.16), side*(h-0.32), 1.06, 0.03))
	}
	for i, y := range []float64{-0.46, -0.12, 0.18} {
		s.inked(s.shade(0.12*float64(min(i, 1))-0.08), box(-h, y, h, y+0.26, 0.04))
	}
}

func kiosk(s *sketch) {
	s.inked(cream, band(-s.half, s.half, 1, 0.04))
	stripes, length := along(-s.half+0.02, s.half-0.02, 0.16)
	for i := 0; i < len(stripes); i += 2 {
		s.flat(s.paint, band(stripes[i]-length/2, stripes[i]+length/2, 0.96, 0))
	}
	s.flat(ink.Fade(line, 0.2), box(-s.half, 0, s.half, 0.5, 0))
	s.rule(line, -s.half, 0, s.half, 0)
}

func lampPost(s *sketch) {
	s.flat(ink.Fade(lamp, 0.4), disc(0.28, 0, 0.56))
	s.inked(tyre, band(-0.4, 0.1, 0.08, 0))
	s.inked(s.paint, disc(-0.42, 0, 0.19))
	s.inked(lamp, band(0, 0.56, 0.32, 0.16))
}

func hydrant(s *sketch) {
	s.inked(steel, band(-0.6, 0.6, 0.3, 0.05))
	s.inked(steel, box(-0.19, 0, 0.19, 0.58, 0.05))
	s.inked(s.paint, disc(0, 0, 0.42))
	s.inked(cream, ink.Regular(ink.Pt{}, 0.18, 6, 0))
}

func postBox(s *sketch) {
	s.inked(s.paint, band(-0.5, 0.5, 1, 0.24))
	s.flat(line, box(-0.28, 0.24, 0.28, 0.34, 0.03))
	s.inked(white, box(-0.27, -0.28, 0.27, 0.1, 0))
	s.rule(line, -0.27, -0.28, 0, -0.06)
	s.rule(line, 0.27, -0.28, 0, -0.06)
}
