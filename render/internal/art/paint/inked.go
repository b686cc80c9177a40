package paint

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
)

// Shapes with an edge of ink. They are drawn in every frame of a pan, so no pixel is painted more often than it must be.

// Sheet draws a rounded box with an edge so wide, and a hard shadow that falls so far down and right.
func Sheet(dst *ebiten.Image, box image.Rectangle, radius float64, width, drop int, edge, ground color.Color) {
	shadow, inner := box.Add(image.Pt(drop, drop)), box.Inset(width)
	_, _, _, opacity := ground.RGBA()
	if rim := 1.5*float64(drop) + 1; opacity == 0xffff && rim < radius && 2*radius < float64(min(box.Dx(), box.Dy())) {
		RoundRectOutline(dst, shadow, radius, rim, Shadow)
		RoundRectOutline(dst, box, radius, float64(width)+1, edge)
	} else {
		RoundRect(dst, shadow, radius, Shadow)
		RoundRect(dst, box, radius, edge)
	}
	RoundRect(dst, inner, max(radius-float64(width), 1), ground)
}

// InkedOutline is Outline with ink of that weight on both sides. It may run far out of view at little cost.
func InkedOutline(dst *ebiten.Image, points []Pt, width, weight float64, c color.NRGBA) {
	n, core := len(points), max(0, width-1)/2
	across := [...]struct {
		off   float64
		color color.NRGBA
	}{
		{core + weight + 1, color.NRGBA{}}, {core + max(1, weight), Ink}, {core, c},
		{-core, c}, {-core - max(1, weight), Ink}, {-core - weight - 1, color.NRGBA{}},
	}
	view := dst.Bounds()
	seen := ink.Around(P(view.Min.X, view.Min.Y), P(view.Max.X, view.Max.Y)).Grown(3 * across[0].off)
	rib := func(i int) {
		out := mitre(points[(i+n-1)%n], points[i%n], points[(i+1)%n])
		for _, step := range across {
			scratch.coloured(points[i%n].Add(out.Mul(step.off)), step.color)
		}
	}
	joined := false
	for i := range points {
		if !ink.Around(points[i], points[(i+1)%n]).Meets(seen) {
			joined = false
			continue
		}
		if !joined {
			rib(i)
		}
		rib(i + 1)
		joined = true
		for k, to := 0, len(scratch.vertices)-len(across); k < len(across)-1; k++ {
			from := to - len(across)
			scratch.quad(from+k, from+k+1, to+k+1, to+k)
		}
	}
	scratch.draw(dst)
}
