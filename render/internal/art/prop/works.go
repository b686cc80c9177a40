package prop

import "knockback/render/internal/art/ink"

// What is found in yards, factories and laboratories.

func crate(s *sketch) {
	s.inked(s.paint, band(-s.half, s.half, 1, 0.03))
	s.inked(s.shade(-0.16), band(-s.half+0.14, s.half-0.14, 0.72, 0))
	for _, y := range []float64{-0.18, 0, 0.18} {
		s.rule(s.shade(-0.42), -s.half+0.16, y, s.half-0.16, y)
	}
	s.inked(s.shade(0.12), ink.Pts(-0.36, 0.36, -0.36, 0.25, 0.25, -0.36, 0.36, -0.36, 0.36, -0.25, -0.25, 0.36))
	for _, nail := range ink.Box(-0.43, -0.43, 0.86, 0.86) {
		s.flat(s.shade(-0.6), disc(nail.X, nail.Y, 0.025))
	}
}

func barrel(s *sketch) {
	s.inked(s.shade(0.2), disc(0, 0, 0.5))
	s.inked(s.paint, disc(0, 0, 0.39))
	s.flat(s.shade(-0.2), append(ink.Arc(ink.Pt{}, 0.37, 2.4, 5.5, 10), ink.Arc(ink.P(0.08, 0.08), 0.37, 5.3, 2.6, 10)...))
	s.inked(steel, disc(0.15, 0.12, 0.09))
}

func dumpster(s *sketch) {
	h := s.half
	s.inked(slate, band(-h-0.07, h+0.07, 0.4, 0.03))
	s.inked(s.paint, band(-h, h, 1, 0.06))
	for _, side := range sides {
		s.inked(s.shade(-0.22), box(side*0.03, -0.36, side*(h-0.09), 0.42, 0.04))
		for _, share := range []float64{0.28, 0.5, 0.72} {
			s.rule(s.shade(0.2), side*share*(h-0.06), -0.24, side*share*(h-0.06), 0.3)
		}
	}
}

func girder(s *sketch) {
	h := s.half
	s.inked(s.shade(-0.25), band(-h, h, 1, 0))
	for _, side := range sides {
		s.inked(s.shade(0.12), box(-h, side*0.26, h, side*0.5, 0))
	}
	rivets, _ := along(-h, h, 0.6)
	for _, x := range rivets {
		s.flat(s.shade(0.5), disc(x, 0, 0.09))
	}
}

func tank(s *sketch) {
	middles, _ := along(-s.half, s.half, 1)
	s.inked(slate, band(middles[0], middles[len(middles)-1]+0.01, 0.16, 0))
	for _, x := range middles {
		s.inked(s.shade(-0.15), disc(x, 0, 0.49))
		s.flat(s.paint, disc(x-0.03, -0.03, 0.41))
		s.flat(s.shade(0.45), disc(x-0.16, -0.18, 0.12))
		for _, rivet := range ink.Regular(ink.P(x, 0), 0.42, 12, 0) {
			s.flat(s.shade(-0.55), disc(rivet.X, rivet.Y, 0.018))
		}
		s.inked(red, disc(x, 0, 0.13))
		s.rule(line, x-0.12, 0, x+0.12, 0)
		s.rule(line, x, -0.12, x, 0.12)
	}
}

func machine(s *sketch) {
	h := s.half
	s.inked(s.paint, band(-h, h, 1, 0.07))
	s.inked(slate, disc(-h+0.44, 0, 0.31))
	s.flat(steel, ink.Star(ink.P(-h+0.44, 0), 0.27, 0.07, 4))
	vents, _ := along(-h+0.84, h-0.1, 0.12)
	for _, x := range vents {
		s.rule(line, x, -0.12, x, 0.34)
	}
	s.inked(red, disc(h-0.2, -0.3, 0.07))
}

func console(s *sketch) {
	s.inked(s.paint, band(-s.half, s.half, 1, 0.1))
	middles, length := along(-s.half+0.06, s.half-0.06, 0.7)
	for _, x := range middles {
		s.inked(ink.RGB(0x7fe8d0), box(x-0.42*length, -0.38, x+0.42*length, 0.08, 0.04))
		s.rule(white, x-0.28*length, -0.22, x+0.2*length, -0.22)
		s.rule(white, x-0.28*length, -0.08, x, -0.08)
		s.flat(red, disc(x-0.26*length, 0.28, 0.065))
		s.flat(gold, disc(x, 0.28, 0.065))
		s.flat(glass, disc(x+0.26*length, 0.28, 0.065))
	}
}

func speaker(s *sketch) {
	s.inked(s.paint, band(-s.half, s.half, 1, 0.1))
	s.inked(steel, disc(0, 0, 0.39))
	s.inked(slate, disc(0, 0, 0.3))
	s.inked(glass, disc(0, 0, 0.11))
}

func anchor(s *sketch) {
	s.inked(s.paint, band(-0.38, -0.27, 0.62, 0.04))
	s.inked(s.paint, append(ink.Arc(ink.P(0.08, 0), 0.5, -1.5, 1.5, 12), ink.Arc(ink.P(0.06, 0), 0.36, 1.5, -1.5, 12)...))
	s.inked(s.shade(0.15), band(-0.45, 0.52, 0.14, 0.04))
	for _, side := range sides {
		s.inked(s.shade(0.15), ink.Pts(-0.1, side*0.44, 0.17, side*0.27, 0.2, side*0.57))
	}
	s.inked(s.paint, disc(-0.5, 0, 0.12))
	s.flat(line, disc(-0.5, 0, 0.05))
}
