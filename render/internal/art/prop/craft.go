package prop

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"knockback/render/internal/art/ink"
)

// craft are the looks that only a vehicle has, by the words of its name.
var craft = map[string]string{
	"jet": "aircraft", "plane": "aircraft", "aeroplane": "aircraft", "airplane": "aircraft", "fighter": "aircraft",
	"shuttle": "aircraft", "rocket": "aircraft", "spaceship": "aircraft", "starship": "aircraft", "flyer": "aircraft",
	"helicopter": "helicopter", "copter": "helicopter", "chopper": "helicopter", "gunship": "helicopter",
	"tank": "tracked", "bulldozer": "tracked", "crawler": "tracked",
}

// Vehicle is the prop for one of so many cells: the look that it has if that can be driven,
// or what its name suggests, or else whatever suits its length.
func Vehicle(name, look string, cells int) Prop {
	if designs[look].habit != Drives && look != "boat" {
		look = []string{"motorbike", "car", "van", "lorry"}[max(0, min(cells, 4)-1)]
		words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
		if i := slices.IndexFunc(words, func(word string) bool { return craft[word] != "" }); i >= 0 {
			look = craft[words[i]]
		}
	}
	p, _ := OneCell(look)
	long := p.Lengthened(float64(max(0, cells-1)))
	if cells <= 1 {
		long.Width = p.Width
	}
	return long
}

func aircraft(s *sketch) {
	h := s.half
	for _, side := range sides {
		s.inked(s.shade(-0.15), ink.Pts(0.35*h, 0, -0.35*h, side*0.92, -0.55*h, side*0.92, -0.35*h, 0))
		s.inked(s.shade(-0.15), ink.Pts(-0.6*h, 0, -0.9*h, side*0.5, -h, side*0.5, -0.9*h, 0))
		s.flat(cream, disc(-0.27*h, side*0.55, 0.09))
	}
	s.inked(slate, band(-h, -0.8*h, 0.3, 0.04))
	s.inked(s.paint, ink.Rounded(ink.Pts(-0.9*h, -0.2, 0.45*h, -0.28, h+0.1, 0, 0.45*h, 0.28, -0.9*h, 0.2), 0.2))
	s.inked(glass, taper(0.4*h, 0.3, 0.75*h, 0.14, 0.1))
}

func helicopter(s *sketch) {
	h := s.half
	for _, side := range sides {
		s.inked(steel, box(-0.1*h, side*0.46, 0.75*h, side*0.52, 0.02))
	}
	s.inked(s.shade(-0.15), taper(-h, 0.1, 0, 0.26, 0.03))
	s.inked(s.shade(-0.15), band(-h, -h+0.14, 0.56, 0.03))
	s.inked(s.paint, band(-0.25*h, h, 0.78, 0.38))
	s.inked(glass, taper(0.62*h, 0.62, h-0.06, 0.36, 0.16))
	hub := ink.P(0.25*h, 0)
	for blade := range 4 {
		s.inked(slate, ink.Bar(hub, hub.Add(ink.Polar(min(1.1, h), (float64(blade)+0.5)*math.Pi/2)), 0.07))
	}
	s.inked(steel, disc(hub.X, 0, 0.1))
}

func tracked(s *sketch) {
	h := s.half
	s.inked(tyre, band(-h, 0.85*h, 1.1, 0.08))
	links, _ := along(-h, 0.85*h, 0.14)
	for _, x := range links {
		s.rule(slate, x, -0.53, x, 0.53)
	}
	s.inked(s.paint, band(-0.94*h, 0.8*h, 0.72, 0.08))
	s.inked(s.shade(-0.25), band(0, h, 0.13, 0.02))
	s.inked(s.shade(0.16), ink.Rounded(ink.Regular(ink.P(-0.1*h, 0), 0.4, 6, 0), 0.08))
	s.inked(s.shade(-0.2), disc(-0.1*h-0.06, 0, 0.13))
}
