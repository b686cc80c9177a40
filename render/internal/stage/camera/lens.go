package camera

import (
	"image"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/pixel"
	"knockback/rules/grid"
)

// A Lens is how a camera has the mat at one moment.
type Lens struct {
	// Rect is the whole view, and Room the part of it that no panel covers.
	Rect, Room image.Rectangle
	// Scale is the interface's, and Zoom the pixels to an inch.
	Scale, Zoom float64
	// Origin is where the mat's corner falls: on a whole pixel, to keep tiles sharp. Size is the mat's, in inches.
	Origin, Size ink.Pt
}

// Lens is the camera as it stands.
func (c *Camera) Lens() *Lens { return c.Jolted(ink.Pt{}) }

// Jolted is the Lens, moved by so many pixels.
func (c *Camera) Jolted(by ink.Pt) *Lens {
	origin := pixel.Of(paint.Middle(c.rect).Sub(c.centre.Mul(c.zoom)).Sub(by))
	return &Lens{Rect: c.rect, Room: c.room(), Scale: c.scale, Zoom: c.zoom, Origin: pixel.Pt(origin), Size: c.size}
}

// ToScreen is where a spot of the mat is drawn.
func (l *Lens) ToScreen(spot ink.Pt) ink.Pt { return spot.Mul(l.Zoom).Add(l.Origin) }

// ToMat is the spot of the mat at a point.
func (l *Lens) ToMat(p ink.Pt) ink.Pt { return p.Sub(l.Origin).Mul(1 / l.Zoom) }

// Inches is the spot on the mat under a pixel.
func (l *Lens) Inches(p image.Point) grid.Inches { return grid.Inches(l.ToMat(pixel.Pt(p))) }

// Shown is the part of the mat in view.
func (l *Lens) Shown() ink.Bounds {
	return ink.Around(l.ToMat(pixel.Pt(l.Rect.Min)), l.ToMat(pixel.Pt(l.Rect.Max)))
}

// Sees reports whether anything within margin of a point is in view.
func (l *Lens) Sees(p ink.Pt, margin float64) bool { return pixel.Of(p).In(l.Rect.Inset(-int(margin))) }

// Px is a length at the interface scale.
func (l *Lens) Px(n float64) float64 { return n * l.Scale }

// Inch is a length on the mat, but never less than least pixels at the interface scale.
func (l *Lens) Inch(inches, least float64) float64 { return max(inches*l.Zoom, l.Px(least)) }

// CounterRadius is that of someone who has a cell to themselves.
func (l *Lens) CounterRadius() float64 { return l.Inch(0.43, 4.5) }

// CellSize is the pixels across one cell.
func (c *Camera) CellSize() float64 { return c.zoom }

// Position is the middle of a cell on the screen.
func (c *Camera) Position(cell grid.Cell) image.Point {
	if !c.placed() {
		return image.Point{}
	}
	return pixel.Of(c.Lens().ToScreen(ink.Pt(c.grid.Centre(cell))))
}

// Inches is the spot on the mat at a point.
func (c *Camera) Inches(p image.Point) grid.Inches { return c.Lens().Inches(p) }

// CellAt is the cell at a point, if the point is in the view and on the map.
func (c *Camera) CellAt(p image.Point) (grid.Cell, bool) {
	cell := c.grid.CellAt(c.Inches(p))
	return cell, p.In(c.rect) && c.grid.Contains(cell)
}
