package paint

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
)

// Shapes are plain triangles with a fringe, one pixel wide, that fades to
// nothing. That smooths them at no cost, and they batch with text and sprites.

// A Pt is a point on the screen.
type Pt = ink.Pt

// P makes a point.
func P[N int | float64](x, y N) Pt { return ink.P(float64(x), float64(y)) }

// Middle is the centre of a box.
func Middle(box image.Rectangle) Pt { return P(box.Min.X+box.Max.X, box.Min.Y+box.Max.Y).Mul(0.5) }

// mitre is the offset at a corner that moves both of its edges one pixel left.
func mitre(before, corner, after Pt) Pt {
	in, out := corner.Sub(before).Unit().Left(), after.Sub(corner).Unit().Left()
	if in == (Pt{}) || out == (Pt{}) {
		return in.Add(out)
	}
	return in.Add(out).Mul(1 / max(0.35, 1+in.Dot(out)))
}

// Rect fills a box.
func Rect(dst *ebiten.Image, box image.Rectangle, c color.Color) {
	if box.Empty() {
		return
	}
	for _, p := range ink.Box(float64(box.Min.X), float64(box.Min.Y), float64(box.Dx()), float64(box.Dy())) {
		scratch.vertex(p, 1)
	}
	scratch.quad(0, 1, 2, 3)
	scratch.flush(dst, c)
}

// Polygon fills a convex or star-shaped polygon.
func Polygon(dst *ebiten.Image, points []Pt, c color.Color) {
	n := len(points)
	if n < 3 {
		return
	}
	var centre Pt
	area := 0.0
	for i, p := range points {
		centre = centre.Add(p.Mul(1 / float64(n)))
		area += p.Dot(points[(i+1)%n].Left())
	}
	for i, p := range points {
		out := mitre(points[(i+n-1)%n], p, points[(i+1)%n]).Mul(math.Copysign(0.5, area))
		scratch.vertex(p.Sub(out), 1)
		scratch.vertex(p.Add(out), 0)
		next := (i + 1) % n
		scratch.quad(2*i, 2*i+1, 2*next+1, 2*next)
		scratch.indices = append(scratch.indices, uint32(2*n), uint32(2*i), uint32(2*next))
	}
	scratch.vertex(centre, 1)
	scratch.flush(dst, c)
}

func stroke(dst *ebiten.Image, points []Pt, closed bool, width float64, c color.Color) {
	n := len(points)
	if n < 2 {
		return
	}
	opacity, core := min(1, width), max(0, width-1)/2
	for i, p := range points {
		before, after := max(0, i-1), min(n-1, i+1)
		if closed {
			before, after = (i+n-1)%n, (i+1)%n
		}
		out := mitre(points[before], p, points[after])
		scratch.vertex(p.Add(out.Mul(core+1)), 0)
		scratch.vertex(p.Add(out.Mul(core)), opacity)
		scratch.vertex(p.Sub(out.Mul(core)), opacity)
		scratch.vertex(p.Sub(out.Mul(core+1)), 0)
		for k := 0; k < 3 && after != i; k++ {
			scratch.quad(4*i+k, 4*i+k+1, 4*after+k+1, 4*after+k)
		}
	}
	scratch.flush(dst, c)
}

// Line draws a straight line.
func Line(dst *ebiten.Image, from, to Pt, width float64, c color.Color) {
	stroke(dst, []Pt{from, to}, false, width, c)
}

// Polyline draws a line through points.
func Polyline(dst *ebiten.Image, points []Pt, width float64, c color.Color) {
	stroke(dst, points, false, width, c)
}

// Outline draws a polygon's edges.
func Outline(dst *ebiten.Image, points []Pt, width float64, c color.Color) {
	stroke(dst, points, true, width, c)
}

// Dashed draws a line through points in dashes, with gaps a little shorter.
func Dashed(dst *ebiten.Image, points []Pt, width, dash float64, c color.Color) {
	dash = max(1, dash)
	start := 0.0
	for i := 1; i < len(points); i++ {
		from, leg := points[i-1], points[i].Sub(points[i-1])
		length, way := leg.Len(), leg.Unit()
		for ; start < length; start += 1.7 * dash {
			if start+dash > 0 {
				Line(dst, from.Add(way.Mul(max(0, start))), from.Add(way.Mul(min(length, start+dash))), width, c)
			}
		}
		start -= length + 1.7*dash
	}
}

func pieces(radius float64) int { return 2 + int(1.3*math.Sqrt(max(0, radius))) }

// Circle fills a circle.
func Circle(dst *ebiten.Image, centre Pt, radius float64, c color.Color) {
	Polygon(dst, ink.Regular(centre, radius, 4*pieces(radius), 0), c)
}

// Ring draws a circle's edge.
func Ring(dst *ebiten.Image, centre Pt, radius, width float64, c color.Color) {
	Outline(dst, ink.Regular(centre, radius, 4*pieces(radius), 0), width, c)
}

func roundBox(box image.Rectangle, inset, radius float64) []Pt {
	radius = max(0.6, min(radius, float64(min(box.Dx(), box.Dy()))/2-0.01)-inset)
	in := inset + radius
	var points []Pt
	width, height := float64(box.Dx())-2*in, float64(box.Dy())-2*in
	for i, centre := range ink.Box(float64(box.Min.X)+in, float64(box.Min.Y)+in, width, height) {
		from := math.Pi * (1 + float64(i)/2)
		points = append(points, ink.Arc(centre, radius, from, from+math.Pi/2, pieces(radius))...)
	}
	return points
}

// RoundRect fills a box with round corners. A large radius makes a pill.
func RoundRect(dst *ebiten.Image, box image.Rectangle, radius float64, c color.Color) {
	if radius < 1 || min(box.Dx(), box.Dy()) < 2 {
		Rect(dst, box, c)
		return
	}
	Polygon(dst, roundBox(box, 0, radius), c)
}

// RoundRectOutline draws the edge of a RoundRect, inside the box.
func RoundRectOutline(dst *ebiten.Image, box image.Rectangle, radius, width float64, c color.Color) {
	if !box.Empty() {
		Outline(dst, roundBox(box, width/2, radius), width, c)
	}
}

// Gauge draws a bar that is value out of most full. Anything above 0 shows.
func Gauge(dst *ebiten.Image, box image.Rectangle, value, most int, c color.Color) {
	const tooThinToRound = 4
	radius := float64(box.Dy())
	if radius <= tooThinToRound {
		radius = 0
	}
	RoundRect(dst, box, radius, Backdrop)
	if value > 0 && most > 0 {
		box.Max.X = box.Min.X + min(box.Dx(), max(box.Dy(), box.Dx()*min(value, most)/most))
		RoundRect(dst, box, radius, c)
	}
}

// Die draws a die's face in a square box: pips for 1 to 6, a number otherwise.
func Die(dst *ebiten.Image, box image.Rectangle, face int, body color.NRGBA) {
	size, centre := float64(box.Dx()), Middle(box)
	RoundRect(dst, box, size/5, body)
	if face < 1 || face > 6 {
		Bold(size*0.6).DrawCentred(dst, strconv.Itoa(face), centre, On(body))
		return
	}
	if face%2 == 1 {
		Circle(dst, centre, size*0.105, On(body))
	}
	for _, pip := range ink.Pts(1, -1, 1, 1, 1, 0)[:face/2] {
		Circle(dst, centre.Add(pip.Mul(size*0.255)), size*0.105, On(body))
		Circle(dst, centre.Sub(pip.Mul(size*0.255)), size*0.105, On(body))
	}
}

// Tint fills shapes of four corners each with no smoothing, so that they meet with no seam.
func Tint(dst *ebiten.Image, quads [][4]Pt, c color.Color) {
	for i, quad := range quads {
		for _, corner := range quad {
			scratch.vertex(corner, 1)
		}
		scratch.quad(4*i, 4*i+1, 4*i+2, 4*i+3)
	}
	scratch.flush(dst, c)
}
