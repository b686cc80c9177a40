package shell

import (
	"time"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/shell/menu"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

const (
	tipDelay  = 350 * time.Millisecond
	toastTime = 4 * time.Second
	// timePerLetter keeps a long remark up until it can have been read.
	timePerLetter = 50 * time.Millisecond
)

var toastStyle = ui.Label.Sized(14).In(paint.Ink).Centred()

// A hoverTip waits for the mouse to rest on a zone.
type hoverTip struct {
	about  ui.Box
	rested time.Duration
}

// A toast is a passing remark that needs no answer.
type toast struct {
	text string
	left time.Duration
}

// Saying is the passing remark on show, if there is one.
func (w *Window) Saying() string {
	if w.toast.left <= 0 {
		return ""
	}
	return w.toast.text
}

// Say makes a passing remark that needs no answer.
func (w *Window) Say(text string) {
	w.toast = toast{text, max(toastTime, time.Duration(len(text))*timePerLetter)}
	w.Redraw()
}

func (w *Window) passNotes(elapsed time.Duration) {
	zone, _ := w.zones.At(w.input.Mouse)
	switch {
	case zone.Box != w.tip.about:
		w.tip = hoverTip{about: zone.Box}
	case w.input.Acted():
		w.tip.rested = -time.Hour // put away until the mouse comes to something else
	case w.tip.rested < tipDelay:
		w.tip.rested += elapsed
		if w.tip.rested >= tipDelay && zone.Tip != (ui.Tip{}) {
			w.Redraw()
		}
	}
	if w.toast.left > 0 {
		w.StayAwake()
		w.toast.left -= elapsed
		if w.toast.left <= 0 {
			w.Redraw()
		}
	}
}

// A Crowded screen says where a passing remark would hide the least.
type Crowded interface {
	PlaceFor(usual ui.Box, keepOff ...ui.Box) ui.Box
}

// menus gives the boxes of those that are open.
func (w *Window) menus() (boxes []ui.Box) {
	for _, dialog := range w.dialogs {
		if m, is := dialog.(*menu.Layer); is {
			boxes = append(boxes, m.Box())
		}
	}
	return boxes
}

func (w *Window) drawNotes(c ui.Canvas) {
	zone, _ := w.zones.At(w.input.Mouse)
	if zone.Box == w.tip.about && w.tip.rested >= tipDelay && zone.Tip != (ui.Tip{}) {
		widget.Tooltip(c, zone.Tip, zone.Box)
	}
	if w.toast.left <= 0 {
		return
	}
	flow := func(c ui.Canvas, column *ui.Box) { c.Paragraph(toastStyle, w.toast.text, column) }
	width := min(c.Width(toastStyle, w.toast.text)+4, c.Box.W/2)
	box := c.Box.Centred(width+32, c.Height(width, flow)+20)
	box.Y = c.Box.H*3/4 - box.H
	if crowded, is := w.screen.(Crowded); is && len(w.menus()) == len(w.dialogs) {
		box = crowded.PlaceFor(box, w.menus()...)
	} else if w.Covered() {
		// A dialog has its words in the middle, and its buttons in the corners.
		box.Y = c.Box.H - box.H - ui.InkWidth*3
		if w.zones.ClickableIn(box) {
			box.Y = ui.InkWidth * 3
		}
	}
	c.Sheet(box, paint.Cream)
	inside := box.Inset(16, 10)
	flow(c, &inside)
}
