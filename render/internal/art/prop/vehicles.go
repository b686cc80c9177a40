package prop

import "knockback/render/internal/art/ink"

func (s *sketch) wheels(axles ...float64) {
	for _, x := range axles {
		s.flat(tyre, band(x-0.17, x+0.17, 1.12, 0.05))
	}
}

func (s *sketch) lights() {
	for _, side := range sides {
		s.flat(lamp, box(s.half-0.14, side*0.16, s.half-0.05, side*0.36, 0.04))
		s.flat(ink.Shade(red, -0.15), box(-s.half+0.04, side*0.16, -s.half+0.11, side*0.36, 0.03))
	}
}

// windscreen is glass that narrows from its foot to the roof, with a glint.
func (s *sketch) windscreen(foot, top float64) {
	s.inked(glass, taper(foot, 0.8, top, 0.64, 0.07))
	s.flat(white, ink.Bar(ink.P(foot+0.25*(top-foot), -0.24), ink.P(foot+0.7*(top-foot), -0.08), 0.05))
}

func car(s *sketch) {
	h := s.half
	s.wheels(-0.58*h, 0.58*h)
	s.inked(s.paint, band(-h, h, 1, 0.36))
	s.flat(s.shade(0.16), taper(0.5*h, 0.56, h-0.16, 0.42, 0.06))
	for _, side := range sides {
		s.flat(ink.Shade(glass, -0.3), box(-0.36*h, side*0.35, 0.2*h, side*0.43, 0.02))
	}
	s.windscreen(0.46*h, 0.16*h)
	s.inked(glass, taper(-0.66*h, 0.74, -0.42*h, 0.62, 0.07))
	s.inked(s.shade(0.2), band(-0.42*h, 0.16*h, 0.62, 0.06))
	s.lights()
}

func taxi(s *sketch) {
	car(s)
	s.inked(white, band(-0.13*s.half-0.09, -0.13*s.half+0.09, 0.38, 0.03))
	for i := range 6 {
		x, y := 0.62*s.half+0.07*float64(i%2), float64(i-3)*0.08
		s.flat(line, box(x, y, x+0.07, y+0.08, 0))
	}
}

func policeCar(s *sketch) {
	car(s)
	x := -0.1 * s.half
	s.inked(white, band(-0.42*s.half, 0.16*s.half, 0.62, 0.06))
	s.inked(red, box(x-0.09, -0.3, x+0.09, 0, 0.03))
	s.inked(blue, box(x-0.09, 0, x+0.09, 0.3, 0.03))
	s.flat(white, ink.Star(ink.P(0.7*s.half, 0), 0.14, 0.06, 5))
}

func van(s *sketch) {
	h := s.half
	s.wheels(-h+0.4, h-0.42)
	s.inked(s.paint, band(-h, h, 1, 0.22))
	s.windscreen(h-0.26, h-0.54)
	s.inked(s.shade(0.14), band(-h+0.14, h-0.54, 0.78, 0.06))
	ribs, _ := along(-h+0.2, h-0.62, 0.22)
	for _, x := range ribs {
		s.rule(s.shade(-0.25), x, -0.28, x, 0.28)
	}
	s.lights()
}

func bus(s *sketch) {
	h := s.half
	s.wheels(-h+0.55, h-0.55)
	s.inked(s.paint, band(-h, h, 1, 0.18))
	windows, length := along(-h+0.14, h-0.42, 0.42)
	for _, x := range windows {
		s.inked(glass, band(x-0.4*length, x+0.4*length, 0.86, 0.02))
	}
	s.windscreen(h-0.14, h-0.36)
	s.inked(cream, band(-h+0.12, h-0.38, 0.58, 0.06))
	s.inked(steel, band(-h+0.22, -h+0.62, 0.38, 0.04))
	s.inked(slate, disc(-h+0.42, 0, 0.11))
	hatches, _ := along(-h+0.7, h-0.45, 0.75)
	for _, x := range hatches {
		s.inked(ink.Shade(cream, -0.12), band(x-0.14, x+0.14, 0.28, 0.03))
	}
	s.lights()
}

func lorry(s *sketch) {
	h := s.half
	s.wheels(-h+0.3, -h+0.68, h-0.36)
	s.flat(tyre, band(0, h-0.3, 0.5, 0))
	s.inked(s.paint, band(h-0.66, h, 0.92, 0.18))
	s.windscreen(h-0.15, h-0.36)
	s.lights()
	s.inked(white, band(-h, h-0.74, 1, 0.04))
	ribs, _ := along(-h, h-0.74, 0.2)
	for _, x := range ribs {
		s.rule(steel, x, -0.45, x, 0.45)
	}
	s.flat(s.paint, band(-h+0.1, h-0.84, 0.42, 0))
	s.flat(white, ink.Pts(-h+0.3, -0.05, h-1.3, -0.05, h-1.3, -0.15, h-0.98, 0, h-1.3, 0.15, h-1.3, 0.05, -h+0.3, 0.05))
}

func motorbike(s *sketch) {
	h := s.half
	s.inked(tyre, band(-h, h, 0.22, 0.11))
	s.inked(steel, band(0.5*h, 0.5*h+0.13, 1, 0.05))
	s.inked(s.paint, taper(-0.75*h, 0.36, 0.5*h, 0.62, 0.2))
	s.inked(soot, band(-0.6*h, 0, 0.36, 0.14))
	s.inked(lamp, disc(0.5*h+0.22, 0, 0.13))
}

func boat(s *sketch) {
	h := s.half
	hull := ink.Pts(-h, -0.38, -0.2*h, -0.52, 0.5*h, -0.44, h+0.1, 0, 0.5*h, 0.44, -0.2*h, 0.52, -h, 0.38)
	s.inked(s.paint, ink.Rounded(hull, 0.2))
	s.inked(s.shade(-0.3), ink.Rounded(ink.Swollen(hull, -0.11), 0.16))
	seats, _ := along(-0.85*h, 0.55*h, 0.55)
	for _, x := range seats {
		s.inked(s.shade(0.25), band(x-0.09, x+0.09, 0.72, 0))
	}
}
