package prop

import (
	"image/color"

	"knockback/render/internal/art/ink"
)

// Furniture has its back to the top, where a wall may be.

var seat = ink.RGB(0x4c6a78)

func desk(s *sketch) {
	middles, length := along(-s.half, s.half, 1.1)
	for _, x := range middles {
		s.inked(seat, box(x-0.19, 0.05, x+0.19, 0.5, 0.13))
		s.inked(s.paint, box(x-length/2, -0.48, x+length/2, 0.2, 0.04))
		s.flat(tyre, box(x-0.12, -0.36, x+0.32, -0.25, 0.02))
		s.inked(cream, box(x-0.1, -0.1, x+0.3, 0.05, 0.02))
		s.inked(white, ink.Bar(ink.P(x-0.3, -0.26), ink.P(x-0.35, 0.04), 0.2))
	}
}

func table(s *sketch) {
	chairs, _ := along(-s.half+0.08, s.half-0.08, 0.5)
	for _, x := range chairs {
		s.inked(seat, band(x-0.15, x+0.15, 1, 0.1))
	}
	s.inked(s.paint, band(-s.half, s.half, 0.64, 0.16))
	s.flat(s.shade(0.18), band(-s.half+0.08, s.half-0.08, 0.46, 0.12))
	for i, x := range chairs {
		s.inked(white, disc(x, 0.1*sides[i%2], 0.08))
	}
}

func counter(s *sketch) {
	h := s.half
	s.inked(s.paint, band(-h, h, 1, 0.06))
	s.inked(cream, box(-h+0.08, -0.4, h-0.08, 0.26, 0.03))
	s.inked(slate, box(h-0.68, -0.3, h-0.22, 0.14, 0.04))
	s.flat(glass, box(h-0.61, -0.23, h-0.29, -0.1, 0))
	plates, _ := along(-h+0.1, h-0.75, 0.9)
	for _, x := range plates {
		s.inked(white, disc(x, -0.07, 0.16))
		s.flat(red, disc(x, -0.07, 0.07))
	}
}

func shelves(s *sketch) {
	h := s.half
	s.inked(s.paint, band(-h, h, 1, 0.02))
	s.flat(s.shade(-0.55), band(-h+0.1, h-0.1, 0.74, 0))
	spines := []color.NRGBA{red, gold, glass, leaf, cream, blue}
	books, length := along(-h+0.12, h-0.12, 0.2)
	for i, x := range books {
		spine := spines[(i+int(2*s.noise(i)))%len(spines)]
		s.flat(spine, box(x-0.42*length, -0.33, x+0.42*length, 0.08+0.25*s.noise(i+50), 0))
	}
}

func sofa(s *sketch) {
	h := s.half
	s.inked(s.shade(-0.15), band(-h, h, 1, 0.18))
	cushions, length := along(-h+0.22, h-0.22, 0.7)
	for _, x := range cushions {
		s.inked(s.shade(0.14), box(x-length/2, -0.2, x+length/2, 0.5, 0.1))
	}
}

func piano(s *sketch) {
	body := ink.Pts(-0.55, 0.3, -0.55, -0.55, 0.02, -0.55, 0.14, -0.12, 0.55, -0.05, 0.55, 0.3)
	s.inked(s.paint, ink.Rounded(body, 0.22))
	s.flat(s.shade(0.3), ink.Bar(ink.P(-0.38, 0), ink.P(-0.2, -0.38), 0.07))
	s.inked(s.paint, box(-0.55, 0.14, 0.55, 0.5, 0.03))
	s.flat(white, box(-0.48, 0.25, 0.48, 0.46, 0))
	for i := range 10 {
		if x := -0.42 + 0.093*float64(i); i%7 != 2 && i%7 != 6 {
			s.flat(line, box(x-0.022, 0.25, x+0.022, 0.38, 0))
		}
	}
}

func safe(s *sketch) {
	middles, length := along(-s.half, s.half, 1.1)
	for _, x := range middles {
		s.inked(s.shade(-0.2), band(x-length/2, x+length/2, 1, 0.08))
		s.inked(s.paint, band(x-length/2+0.12, x+length/2-0.12, 0.76, 0.05))
		s.flat(line, ink.Star(ink.P(x, 0), 0.31, 0.09, 6))
		s.inked(gold, disc(x, 0, 0.15))
	}
}

func bullion(s *sketch) {
	s.inked(ink.Shade(wood, -0.2), band(-s.half, s.half, 1, 0.02))
	for i := range 6 {
		x, y := sides[i%2]*0.25, float64(i/2-1)*0.3
		s.inked(s.paint, box(x-0.22, y-0.12, x+0.22, y+0.12, 0.03))
		s.flat(s.shade(0.55), box(x-0.15, y-0.07, x+0.12, y-0.02, 0))
	}
}

func curtain(s *sketch) {
	folds, length := along(-s.half, s.half, 0.3)
	for i, x := range folds {
		y := 0.08 * sides[i%2]
		s.inked(s.shade(0.12*sides[i%2]), box(x-0.6*length, y-0.42, x+0.6*length, y+0.42, 0.18))
	}
	s.inked(gold, band(-s.half, s.half, 0.12, 0.04))
}
