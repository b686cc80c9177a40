// Package stage draws the battle mat and all that stands on it, and says what lies under a point. It knows no rule,
// and of input only what moves its camera. A View joins the parts, which are the packages below this one.
//
// Each tick, call Show and Update; call Draw when NeedsDraw says so or the
// Overlay has changed. Points are screen pixels throughout.
package stage

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/acting"
	"knockback/render/internal/stage/camera"
	"knockback/render/internal/stage/easel"
	"knockback/render/internal/stage/scene"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// A View is one window onto a table. Make a new one for each battle.
type View struct {
	camera.Camera
	wardrobe
	effects
	painter
	scene scene.Scene
	// following says that the storey in view goes with whoever is being acted out.
	following bool
}

// An Overlay is what the player is pointing at or planning.
type Overlay = easel.Overlay

// A Ruler is an Overlay's measured line.
type Ruler = easel.Ruler

// A Ghost is an Overlay's counter that is being dragged.
type Ghost = easel.Ghost

// New makes a view with nothing to show yet.
func New() *View { return &View{Camera: camera.New(), effects: effects{shake: true, lettering: true}} }

// Show says where the view is, the interface scale (1 for 100%) and what is on
// the table. It costs nothing while they stay the same. The first table, and any
// on a different grid, is framed as by Home.
func (v *View) Show(rect image.Rectangle, scale float64, table *view.Table) {
	if table == nil || table.Map == nil || rect.Empty() {
		return
	}
	fresh := v.scene.Table == nil || v.scene.Grid() != table.Map.Grid
	if table != v.scene.Table {
		v.scene.Table = table
		if fresh {
			v.scene.Timeline = nil
		} else if v.scene.Timeline != nil {
			v.scene.Timeline.LeadTo(table)
		}
	}
	if v.dress(table) {
		v.scene.Counters, v.stale = v.album.Counters(table), true
	}
	v.Place(rect, scale, table.Map.Grid)
	if fresh {
		v.Home()
	}
}

// ShowIn is Show, for a box in logical units.
func (v *View) ShowIn(box ui.Box, scale float64, table *view.Table) {
	v.Show(ui.Canvas{Scale: scale}.Pixels(box), scale, table)
}

// Home shows the whole mat if it can be played on at that size, and otherwise the part where the characters are.
func (v *View) Home() { v.FindAction(v.scene.Table) }

// Counters are those of the table on show, by name.
func (v *View) Counters() map[string]paint.Counter { return v.scene.Counters }

// SetStorey brings an altitude into view: 0 for the street. It need have no floor yet, as in the editor.
func (v *View) SetStorey(altitude int) {
	v.stale = v.stale || v.scene.Storey != max(0, altitude)
	v.scene.Storey = max(0, altitude)
}

// Storey is the altitude in view.
func (v *View) Storey() int { return v.scene.Storey }

// NeedsDraw reports whether the picture has changed, the Overlay aside. While it is true, keep the ticks coming.
func (v *View) NeedsDraw() bool {
	return v.outdated(v.Camera) || v.scene.Timeline != nil || v.Drifting()
}

// Draw paints the whole of the view's rectangle.
func (v *View) Draw(screen *ebiten.Image, overlay Overlay) {
	v.DrawUnder(screen, overlay, func() []image.Rectangle { return nil })
}

// DrawUnder is Draw for a screen with panels over the map. It calls drawPanels, which gives the pixels that they
// took, and then sets the plates, tags and labels in what is left, so that none is cut by a panel.
func (v *View) DrawUnder(screen *ebiten.Image, overlay Overlay, drawPanels func() []image.Rectangle) {
	v.stale, v.last.camera = false, v.Camera
	if v.scene.Table == nil {
		drawPanels()
		return
	}
	if v.Busy() {
		overlay = Overlay{HideBars: overlay.HideBars}
	}
	eye := v.Lens()
	if v.scene.Timeline != nil && v.shake {
		eye = v.Jolted(v.scene.Timeline.Shake().Mul(eye.Px(6)))
	}
	e := easel.New(paint.Clip(screen, eye.Rect), eye, &v.scene, overlay, v.style.growth())
	signs := v.drawMap(screen, e, v.pictures)
	if v.scene.Timeline == nil {
		v.last.panels = drawPanels()
		v.letter(e, signs)
		return
	}
	// Effects go over the signs and under the panels. Another frame follows at once, so the last one's panels will do.
	v.letter(e, signs)
	acting.DrawOver(e, v.lettering)
	v.last.panels = drawPanels()
}
