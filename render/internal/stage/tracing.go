package stage

import (
	"image"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/grid"
)

// A Tracing is for a screen's own marks over the map, placed in its inches.
type Tracing struct {
	ui.Canvas
	Grid grid.Grid
	// Zoom is the pixels to an inch.
	Zoom float64
	// Text is the pixels to a logical unit of lettering: Scale, grown for a TV.
	Text   float64
	origin paint.Pt
}

// Tracing lays a canvas over the view as it now stands.
func (v *View) Tracing(c ui.Canvas) Tracing { return v.tracing(c, &v.camera) }

func (v *View) tracing(c ui.Canvas, eye *camera) Tracing {
	return Tracing{Canvas: c, Grid: v.grid(), Zoom: eye.zoom, Text: eye.scale * v.style.growth(), origin: eye.origin()}
}

// At is where a point of the map is on the screen.
func (t Tracing) At(p grid.Inches) paint.Pt { return pt(p).Mul(t.Zoom).Add(t.origin) }

// Centre is where a cell is on the screen.
func (t Tracing) Centre(c grid.Cell) paint.Pt { return t.At(t.Grid.Centre(c)) }

// InView reports whether any of a cell may show.
func (t Tracing) InView(c grid.Cell) bool {
	p := t.Centre(c)
	return image.Pt(int(p.X), int(p.Y)).In(t.Image.Bounds().Inset(-int(t.Zoom)))
}
