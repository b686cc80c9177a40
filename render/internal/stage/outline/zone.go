// Package outline draws the zones of a reach or an area, and keeps them from frame to frame.
package outline

import (
	"image/color"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/art/storey"
	"knockback/render/internal/stage/contour"
	"knockback/render/internal/stage/easel"
	"knockback/render/internal/stage/pixel"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Zone is some cells, outlined once and drawn in every frame.
type Zone struct {
	contour.Contour
	Color color.NRGBA
	// tint is the inside, of a zone that has one, and cells its size.
	tint  [][4]ink.Pt
	cells int
	// Label names it, at the first of Spots that is free.
	Label string
	Spots []ink.Pt
}

// mostTinted are the cells beyond which a zone has only its outline.
const mostTinted = 700

// Draw draws the outline, and tints the inside so strongly.
func (z *Zone) Draw(e *easel.Easel, tint float64) {
	// Blending is what software rendering is slowest at.
	const mostOfView = 0.12
	size := pixel.Pt(e.Rect.Size())
	if len(z.tint) > 0 && float64(z.cells)*e.Zoom*e.Zoom < mostOfView*size.X*size.Y {
		quads := slices.Clone(z.tint)
		for i := range quads {
			for k, corner := range quads[i] {
				quads[i][k] = e.ToScreen(corner)
			}
		}
		paint.Tint(e.Dst, quads, ink.Fade(z.Color, tint))
	}
	seen := e.Shown()
	width := min(e.Px(3.6), e.Inch(0.062, 2))
	for _, loop := range z.Loops {
		if !ink.Around(loop...).Meets(seen) {
			continue
		}
		points := make([]ink.Pt, len(loop))
		for i, p := range loop {
			points[i] = e.ToScreen(p)
		}
		paint.InkedOutline(e.Dst, points, width, e.Px(1.1), z.Color)
	}
}

// An Area keeps the zone of the last area that was shown.
type Area struct {
	cells []grid.Cell
	on    *view.Map
	band  storey.Band
	zone  Zone
}

// Of is the zone of some cells on one storey of a map.
func (o *Area) Of(cells []grid.Cell, m *view.Map, band storey.Band) Zone {
	if m == o.on && band == o.band && slices.Equal(cells, o.cells) {
		return o.zone
	}
	var whole ink.Bounds
	set := map[grid.Cell]bool{}
	for _, cell := range cells {
		set[cell], whole = true, whole.With(ink.Pt(m.Grid.Centre(cell)))
	}
	z := Zone{Contour: contour.Trace(m.Grid, set, 0.03, contour.WallsIn(m, whole.Grown(2), band)), cells: len(set)}
	if len(set) <= mostTinted {
		z.tint = z.Inside()
	}
	*o = Area{slices.Clone(cells), m, band, z}
	return z
}
