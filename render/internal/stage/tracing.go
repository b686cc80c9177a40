package stage

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/camera"
	"knockback/render/internal/stage/loose"
	"knockback/render/internal/stage/writing"
	"knockback/render/internal/ui"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Tracing is for a screen's own marks over the map, placed in its inches.
type Tracing struct {
	ui.Canvas
	Grid grid.Grid
	// Zoom is the pixels to an inch.
	Zoom   float64
	origin paint.Pt
}

// Tracing lays a canvas over the view as it now stands.
func (v *View) Tracing(c ui.Canvas) Tracing { return tracing(c, v.scene.Grid(), v.Lens()) }

func tracing(c ui.Canvas, g grid.Grid, eye *camera.Lens) Tracing {
	return Tracing{Canvas: c, Grid: g, Zoom: eye.Zoom, origin: eye.Origin}
}

// At is where a point of the map is on the screen.
func (t Tracing) At(p grid.Inches) paint.Pt { return ink.Pt(p).Mul(t.Zoom).Add(t.origin) }

// Centre is where a cell is on the screen.
func (t Tracing) Centre(c grid.Cell) paint.Pt { return t.At(t.Grid.Centre(c)) }

// InView reports whether any of a cell may show.
func (t Tracing) InView(c grid.Cell) bool {
	p := t.Centre(c)
	return image.Pt(int(p.X), int(p.Y)).In(t.Image.Bounds().Inset(-int(t.Zoom)))
}

// Sign draws a label as the map would.
func (t Tracing) Sign(m view.Mark) {
	writing.Signwriter{Dst: t.Image, Zoom: t.Zoom, Scale: t.Scale}.Write(m, t.At(m.Points[0]))
}

// DrawProp draws a block away from its cell, as on a button. Inch is in pixels.
func DrawProp(dst *ebiten.Image, s view.Section, centre paint.Pt, inch, angle float64) {
	loose.Draw(dst, s, centre, inch, angle)
}

// Prop draws a block on its cells, as the map would.
func (t Tracing) Prop(s view.Section) {
	placed, _ := mat.Placed(t.Grid, s)
	loose.Draw(t.Image, s, placed.Centre.Mul(t.Zoom).Add(t.origin), t.Zoom, placed.Angle)
}
