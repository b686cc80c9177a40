package prop

import (
	"slices"

	"knockback/render/internal/art/ink"
)

// drawDamage stoves one side in, and cracks it from there.
func (s *sketch) drawDamage(c *ink.Canvas, p pose, silhouette [][]ink.Pt) {
	hit := ink.P(0.3*s.half, 0.14)
	var cracks [][]ink.Pt
	for k := range 5 {
		way := ink.Polar(0.45+0.25*s.noise(k), 1.26*float64(k)+s.noise(k+5))
		kink := way.Left().Mul(0.14)
		crack := []ink.Pt{hit, hit.Add(way.Mul(0.45)).Add(kink), hit.Add(way.Mul(0.65)).Sub(kink), hit.Add(way)}
		cracks = append(cracks, p.place(crack))
	}
	c.Within(silhouette, func() {
		c.Fill(ink.Fade(soot, 0.35), p.place(s.ragged(hit, 0.38, 9, 20)))
		c.Stroke(ink.Fade(white, 0.7), nib(c), ink.Moved(cracks, ink.P(0.015, 0.02))...)
		c.Stroke(line, 1.1*nib(c), cracks...)
		c.Fill(line, p.place(ink.Star(hit, 0.19, 0.09, 6)))
	})
	s.drawChips(c, p, 3)
}

func (s *sketch) drawChips(c *ink.Canvas, p pose, count int) {
	for k := range count {
		spot := p.at(ink.P((2*s.noise(40+k)-1)*s.half, sides[k%2]*(0.42+0.2*s.noise(60+k))))
		chip := s.ragged(spot, 0.04+0.04*s.noise(80+k), 4, 100+5*k)
		c.Inked(s.shade(0.3*s.noise(k)-0.2), line, 0.8*nib(c), chip)
	}
}

// drawWreck lays the prop flat, in pieces that have slid apart: what is left stops nobody.
func (s *sketch) drawWreck(c *ink.Canvas, p pose, burnt bool) {
	sooty, stain := 0.22, ink.Fade(soot, 0.16)
	if burnt {
		sooty, stain = 0.55, ink.Fade(line, 0.3)
	}
	blot := ink.Star(ink.Pt{}, 0.72, 0.52, 11)
	for i := range blot {
		blot[i].X *= (s.half + 0.2) / 0.7
	}
	c.Fill(stain, p.place(blot))
	middles, length := along(-s.half, s.half, min(s.half, 1.1))
	for i, middle := range middles {
		back, front := s.tear(middle-length/2, i), s.tear(middle+length/2, i+1)
		tears := [][]ink.Pt{back, front}
		if i == 0 {
			back, tears = ink.Pts(-s.half-1, -1, -s.half-1, 1), tears[1:]
		}
		if i == len(middles)-1 {
			front, tears = ink.Pts(s.half+1, -1, s.half+1, 1), tears[:len(tears)-1]
		}
		skew := sides[i%2] * (0.16 + 0.2*s.noise(i))
		piece := pose{forward: ink.Polar(0.8*p.forward.Len(), p.forward.Angle()+skew)}
		piece.centre = p.at(ink.P(middle, 0.06*sides[i%2])).Sub(piece.forward.Mul(middle))
		c.Within([][]ink.Pt{piece.place(slices.Concat(front, ink.Reversed(back)))}, func() {
			s.draw(c, piece, sooty)
			c.Within(s.silhouette(piece), func() {
				for _, tear := range tears {
					c.Stroke(line, 2.4*nib(c), piece.place(tear))
				}
			})
		})
	}
	s.drawChips(c, p, 5+2*len(middles))
}

// tear is a jagged line across the prop.
func (s *sketch) tear(x float64, key int) (points []ink.Pt) {
	for i := range 11 {
		points = append(points, ink.P(x+sides[i%2]*(0.03+0.09*s.noise(200+11*key+i)), float64(i-5)*0.17))
	}
	return points
}
