package shell

import (
	"image"
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/shell/menu"
	"knockback/render/internal/ui"
)

// Draw draws a frame, if anything has changed.
func (w *Window) Draw(screen *ebiten.Image) {
	if w.stale {
		w.Paint(screen, nil)
	} else if w.doze.On() {
		ShowAgain(screen)
	}
}

// ShowAgain has Ebiten put an unchanged frame on the display once more. Whatever wakes a dozing window may have
// uncovered it, and a desktop with no compositor has kept nothing of what was there.
func ShowAgain(screen *ebiten.Image) { paint.Rect(screen, image.Rect(0, 0, 1, 1), color.Transparent) }

// Paint draws a frame, and lists its words if it is given a record.
func (w *Window) Paint(screen *ebiten.Image, record *ui.Record) {
	w.stale = false
	c := ui.NewCanvas(screen, w.scale, w.input.Mouse, &w.zones).Recording(record)
	for _, layer := range append([]ui.Layer{w.screen}, w.Dialogs.Layers()...) {
		c.Modal()
		if layer == w.Top() {
			w.drawLayer(layer, c)
		} else {
			w.drawLayer(layer, c.Inert())
		}
	}
	if w.photograph {
		w.photograph = false
		w.Saver.Screenshot(screen)
	}
	zone, _ := w.zones.At(w.input.Mouse)
	w.tip.draw(c, zone)
	w.Remarks.Draw(c, func(usual ui.Box) ui.Box { return w.placeRemark(usual, c.Box) })
}

func (w *Window) drawLayer(layer ui.Layer, c ui.Canvas) {
	defer w.survive()
	layer.Draw(c)
}

// Photograph saves the next frame as a screenshot.
func (w *Window) Photograph() { w.photograph = true }

// A Crowded screen says where a passing remark would hide the least.
type Crowded interface {
	PlaceFor(usual ui.Box, keepOff ...ui.Box) ui.Box
}

// placeRemark moves a remark's box off what the layers show.
func (w *Window) placeRemark(box, screen ui.Box) ui.Box {
	var menus []ui.Box
	for _, layer := range w.Dialogs.Layers() {
		if m, is := layer.(*menu.Layer); is {
			menus = append(menus, m.Box())
		}
	}
	if crowded, is := w.screen.(Crowded); is && len(menus) == len(w.Dialogs.Layers()) {
		return crowded.PlaceFor(box, menus...)
	}
	if w.Covered() {
		// A dialog has its words in the middle, and its buttons in the corners.
		box.Y = screen.H - box.H - ui.InkWidth*3
		if w.zones.ClickableIn(box) {
			box.Y = ui.InkWidth * 3
		}
	}
	return box
}

// DrawAhead says that the next frame has slow parts, such as painting a vast map afresh.
func (w *Window) DrawAhead() { w.drawAhead = true }

// StepAhead is Step. After DrawAhead or a change of screen, it then draws a frame that nobody sees, so that the
// slow parts of the next are done and kept.
func (w *Window) StepAhead(elapsed time.Duration, in *ui.Input) {
	w.Step(elapsed, in)
	if !w.drawAhead || w.photograph || w.size == [2]int{} {
		return
	}
	w.drawAhead = false
	unseen := ebiten.NewImageWithOptions(image.Rect(0, 0, w.size[0], w.size[1]), &ebiten.NewImageOptions{Unmanaged: true})
	defer unseen.Deallocate()
	w.Paint(unseen, new(ui.Record)) // What a panel keeps has its words too, should the next frame want them.
	w.Redraw()
}
