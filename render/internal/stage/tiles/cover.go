package tiles

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
)

// A cover is the panels that lie over the view. The ground is the dearest part of a frame, so a pan spares itself
// what they hide.
type cover struct {
	// panels are likely to be solid in the next frame.
	panels []image.Rectangle
	// origin is where the mat's corner was in the last frame.
	origin ink.Pt
	// frames counts those drawn. In the first two, the panels are likely to be those of the screen before.
	frames int
	// spared says that the last frame left out what the panels hide.
	spared bool
}

// hidden is what a frame need not paint. A panel may have gone, so the last frame of a pan is always whole.
func (c *cover) hidden(origin ink.Pt) []image.Rectangle {
	c.frames++
	c.spared, c.origin = c.frames > 2 && origin != c.origin && len(c.panels) > 0, origin
	if !c.spared {
		return nil
	}
	return c.panels
}

// uncovered cuts a box into the parts that lie under none of some others.
func uncovered(box image.Rectangle, by []image.Rectangle) (parts []image.Rectangle) {
	if box.Empty() {
		return nil
	}
	for i, other := range by {
		hole := box.Intersect(other)
		if hole.Empty() {
			continue
		}
		for _, part := range [...]image.Rectangle{
			image.Rect(box.Min.X, box.Min.Y, box.Max.X, hole.Min.Y), image.Rect(box.Min.X, hole.Max.Y, box.Max.X, box.Max.Y),
			image.Rect(box.Min.X, hole.Min.Y, hole.Min.X, hole.Max.Y), image.Rect(hole.Max.X, hole.Min.Y, box.Max.X, hole.Max.Y),
		} {
			parts = append(parts, uncovered(part, by[i+1:])...)
		}
		return parts
	}
	return []image.Rectangle{box}
}

// blitAround copies a picture to a place, but for what is hidden.
func blitAround(dst, picture *ebiten.Image, corner image.Point, hidden []image.Rectangle) {
	for _, part := range uncovered(picture.Bounds().Add(corner).Intersect(dst.Bounds()), hidden) {
		var vertices [4]ebiten.Vertex
		for i, p := range [...]image.Point{part.Min, {part.Max.X, part.Min.Y}, part.Max, {part.Min.X, part.Max.Y}} {
			vertices[i] = ebiten.Vertex{
				DstX: float32(p.X), DstY: float32(p.Y), SrcX: float32(p.X - corner.X), SrcY: float32(p.Y - corner.Y),
				ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1,
			}
		}
		dst.DrawTriangles32(vertices[:], []uint32{0, 1, 2, 0, 2, 3}, picture,
			&ebiten.DrawTrianglesOptions{Blend: ebiten.BlendCopy})
	}
}
