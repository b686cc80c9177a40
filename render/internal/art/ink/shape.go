// Package ink draws smooth shapes into images in memory. Whatever is drawn once
// and shown often is made here, since software OpenGL is slow at smoothing.
package ink

import "math"

// A Pt is a point or a vector.
type Pt struct{ X, Y float64 }

// P makes a point.
func P(x, y float64) Pt { return Pt{x, y} }

// Polar is the vector of that length, at an angle clockwise from the right.
func Polar(length, angle float64) Pt {
	sin, cos := math.Sincos(angle)
	return Pt{length * cos, length * sin}
}

// Add is p + q.
func (p Pt) Add(q Pt) Pt { return Pt{p.X + q.X, p.Y + q.Y} }

// Off is p moved by x and y.
func (p Pt) Off(x, y float64) Pt { return Pt{p.X + x, p.Y + y} }

// Sub is p − q.
func (p Pt) Sub(q Pt) Pt { return Pt{p.X - q.X, p.Y - q.Y} }

// Mul is p scaled by k.
func (p Pt) Mul(k float64) Pt { return Pt{p.X * k, p.Y * k} }

// Dot is the inner product.
func (p Pt) Dot(q Pt) float64 { return p.X*q.X + p.Y*q.Y }

// Len is the vector's length.
func (p Pt) Len() float64 { return math.Sqrt(p.Dot(p)) }

// Angle undoes Polar.
func (p Pt) Angle() float64 { return math.Atan2(p.Y, p.X) }

// Left is the vector turned a quarter to the left.
func (p Pt) Left() Pt { return Pt{p.Y, -p.X} }

// Lerp is the point that share of the way from p to q.
func (p Pt) Lerp(q Pt, share float64) Pt { return p.Add(q.Sub(p).Mul(share)) }

// Unit is the vector scaled to length 1; the zero vector stays zero.
func (p Pt) Unit() Pt {
	if length := p.Len(); length > 0 {
		return p.Mul(1 / length)
	}
	return p
}

// DistanceTo is how far p is from the nearest point between a and b.
func (p Pt) DistanceTo(a, b Pt) float64 {
	way := b.Sub(a)
	share := max(0, min(1, p.Sub(a).Dot(way)/max(way.Dot(way), 1e-12)))
	return p.Sub(a.Lerp(b, share)).Len()
}

// Pts makes points of x, y pairs.
func Pts(xy ...float64) []Pt {
	points := make([]Pt, len(xy)/2)
	for i := range points {
		points[i] = Pt{xy[2*i], xy[2*i+1]}
	}
	return points
}

// Box is the corners of a rectangle, clockwise.
func Box(x, y, width, height float64) []Pt {
	return Pts(x, y, x+width, y, x+width, y+height, x, y+height)
}

// Bar is the corners of a thick line with square ends.
func Bar(a, b Pt, width float64) []Pt {
	side := b.Sub(a).Unit().Left().Mul(width / 2)
	return []Pt{a.Add(side), b.Add(side), b.Sub(side), a.Sub(side)}
}

// Regular is a regular polygon whose first corner is at that angle.
func Regular(centre Pt, radius float64, corners int, angle float64) []Pt {
	points := make([]Pt, corners)
	for i := range points {
		points[i] = centre.Add(Polar(radius, angle+2*math.Pi*float64(i)/float64(corners)))
	}
	return points
}

// Star is a star with one tip straight up.
func Star(centre Pt, outer, inner float64, tips int) []Pt {
	points := Regular(centre, outer, 2*tips, -math.Pi/2)
	for i := 1; i < len(points); i += 2 {
		points[i] = centre.Lerp(points[i], inner/outer)
	}
	return points
}

// Arc is part of a circle, in that many straight pieces.
func Arc(centre Pt, radius, from, to float64, pieces int) []Pt {
	points := make([]Pt, pieces+1)
	for i := range points {
		points[i] = centre.Add(Polar(radius, from+(to-from)*float64(i)/float64(pieces)))
	}
	return points
}

// Rounded rounds a polygon's corners, from cut before each to cut after it.
func Rounded(polygon []Pt, cut float64) []Pt {
	const pieces = 4
	n := len(polygon)
	points := make([]Pt, 0, n*(pieces+1))
	for i, corner := range polygon {
		toward := func(q Pt) Pt { return corner.Lerp(q, min(0.49, cut/max(q.Sub(corner).Len(), 1e-9))) }
		a, b := toward(polygon[(i+n-1)%n]), toward(polygon[(i+1)%n])
		for k := range pieces + 1 {
			t := float64(k) / pieces
			points = append(points, a.Lerp(corner, t).Lerp(corner.Lerp(b, t), t))
		}
	}
	return points
}

// Noise is a number from 0 up to 1 that depends only on its keys, so that
// scattered art stays put from one drawing to the next.
func Noise(a, b, c int) float64 {
	h := uint64(a)*0x9E3779B97F4A7C15 + uint64(b)*0xC2B2AE3D27D4EB4F + uint64(c)*0x165667B19E3779F9 + 1
	h = (h ^ h>>31) * 0xBF58476D1CE4E5B9
	h = (h ^ h>>29) * 0x94D049BB133111EB
	return float64((h^h>>32)>>11) / (1 << 53)
}
