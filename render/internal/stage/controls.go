package stage

import (
	"image"
	"math"

	"knockback/render/internal/stage/pixel"
	"knockback/render/internal/ui"
)

// Notch is how much one notch of the wheel, or one press of +, magnifies.
const Notch = 1.2

// PanPerTick is how far a held key pans, in logical units.
const PanPerTick = 12

// Wheel zooms at the mouse, by as much as the wheel has turned.
func (v *View) Wheel(in *ui.Input) { v.Zoom(in.Pixel, math.Pow(Notch, max(min(in.Wheel, 3), -3))) }

// PanKeys pans by W, A, S and D, and by the arrows if they are free for it.
func (v *View) PanKeys(in *ui.Input, arrows bool) {
	push := pixel.Pt(in.Pan(arrows)).Mul(-PanPerTick * v.Lens().Scale)
	v.Pan(push.X, push.Y)
}

// ZoomKeys answers +, − and F, keeping a point still.
func (v *View) ZoomKeys(in *ui.Input, at image.Point) {
	switch {
	case in.Typed("+="):
		v.Zoom(at, Notch)
	case in.Typed("-_"):
		v.Zoom(at, 1/Notch)
	case in.Typed("f"):
		v.Fit()
	}
}

// A Grip pans a view for as long as a mouse button is held.
type Grip struct {
	button *ui.MouseButton
	last   image.Point
}

// Take begins to pan, with a button that has just gone down.
func (g *Grip) Take(in *ui.Input, button *ui.MouseButton) { *g = Grip{button, in.Pixel} }

// Held reports whether the view is being panned.
func (g *Grip) Held() bool { return g.button != nil }

// Pull moves the view after the mouse.
func (g *Grip) Pull(in *ui.Input, v *View) {
	if g.button == nil {
		return
	}
	v.Pan(float64(in.Pixel.X-g.last.X), float64(in.Pixel.Y-g.last.Y))
	g.last = in.Pixel
	if !g.button.Held {
		g.button = nil
	}
}
