// Package shell is the window that every screen lives in: its layers, its input and its frames. The packages below it
// are the parts that all screens share, such as dialogs, remarks, the settings and the way to files. It knows no screen.
package shell

import (
	"image"
	"io/fs"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/shell/await"
	"knockback/render/internal/shell/chore"
	"knockback/render/internal/shell/dialog"
	"knockback/render/internal/shell/files"
	"knockback/render/internal/shell/menu"
	"knockback/render/internal/shell/remark"
	"knockback/render/internal/shell/settings"
	"knockback/render/internal/ui"
)

// A Timed screen moves by itself, under a dialog too. If it changes, it calls Redraw.
type Timed interface {
	// Tick passes time, and reports whether it has used up this tick's input.
	Tick(elapsed time.Duration, in *ui.Input) (swallowed bool)
}

// An Owner is the program that the window shows.
type Owner interface {
	// Tend is called at the end of each tick.
	Tend()
	// OpenFiles is given the files that have been dropped on the window.
	OpenFiles(paths []string)
	// WhereKept says where the battle in play is safe, for the message after a fault.
	WhereKept() string
}

// A Window is the Ebiten game: a screen, with any dialogs over it.
type Window struct {
	Dialogs  *dialog.Stack
	Drafts   *dialog.Guard
	Remarks  *remark.Board
	Chores   *chore.Queue
	Waiter   *await.Waiter
	Settings *settings.Store
	ViewMenu settings.ViewMenu
	Opener   *files.Opener
	Saver    *files.Saver
	chooser  *files.Chooser

	owner  Owner
	screen ui.Layer

	input     ui.Input
	lastClick lastClick
	zones     ui.Zones
	scale     float64
	// size is in pixels, and outside in the desktop's own units.
	size, outside [2]int
	// rested is outside as it was at first, or when it was last kept.
	rested [2]int

	tip        hoverTip
	photograph bool
	drawAhead  bool

	closed             bool
	stale              bool
	doze               Doze
	lastTick, lastBusy time.Time
}

// longestStep is the most time that one tick passes, however late it comes.
const longestStep = time.Second / 8

// New makes a window, with the user's settings. It needs a screen to Show.
func New(owner Owner) *Window {
	w := &Window{owner: owner, scale: 1, lastTick: time.Now()}
	w.assemble()
	return w
}

// Show changes screen, and closes every dialog.
func (w *Window) Show(screen ui.Layer, title string) {
	w.screen, w.drawAhead = screen, true
	w.Dialogs.CloseAll()
	if title != "" {
		title += " — "
	}
	setTitle(title + "Knockback")
	w.Redraw()
}

// Screen is the screen on show.
func (w *Window) Screen() ui.Layer { return w.screen }

// OpenMenu opens a menu over everything else.
func (w *Window) OpenMenu(list ui.Menu) {
	w.Dialogs.Open(menu.New(list, w.input.Mouse, w.Dialogs.Close))
}

// Top is the layer that gets the input.
func (w *Window) Top() ui.Layer {
	if over := w.Dialogs.Layers(); len(over) > 0 {
		return over[len(over)-1]
	}
	return w.screen
}

// Covered reports whether a dialog or a menu lies over the screen.
func (w *Window) Covered() bool { return len(w.Dialogs.Layers()) > 0 }

// Scale is the pixels to a logical unit.
func (w *Window) Scale() float64 { return w.scale }

// Mouse is where the mouse is, in logical units.
func (w *Window) Mouse() image.Point { return w.input.Mouse }

// Pixel is where the mouse is, in pixels.
func (w *Window) Pixel() image.Point { return w.input.Pixel }

// Answer gives the mouse to the zone under it, for a screen that is about to swallow this tick's input.
func (w *Window) Answer(in *ui.Input) bool { return w.zones.Answer(in) }

// Redraw asks for a new frame.
func (w *Window) Redraw() {
	w.stale = true
	w.StayAwake()
}

// Stale reports whether a new frame has been asked for.
func (w *Window) Stale() bool { return w.stale }

// StayAwake keeps ticks coming, for something that is waiting on the clock.
func (w *Window) StayAwake() { w.lastBusy = time.Now() }

// Dozing reports whether the ticks have stopped until the next input.
func (w *Window) Dozing() bool { return w.doze.On() }

// Update takes a tick's input from Ebiten, and keeps it waiting. A Minder does not.
func (w *Window) Update() error {
	if w.closed {
		return ebiten.Termination
	}
	w.tick(listen(&w.input, w.scale), w.Step)
	return nil
}

// A happening is what comes from outside in one tick.
type happening struct {
	input   ui.Input
	dropped fs.FS
	closing bool
}

// listen reads the next input on from the last.
func listen(last *ui.Input, scale float64) happening {
	last.Read(scale)
	return happening{*last, ebiten.DroppedFiles(), ebiten.IsWindowBeingClosed()}
}

// matters reports whether it has something that a later one would not tell again.
func (h happening) matters() bool {
	in := &h.input
	return in.Acted() || in.Left.Released || in.Right.Released || in.Middle.Released || h.dropped != nil || h.closing
}

func (w *Window) tick(h happening, step func(time.Duration, *ui.Input)) {
	defer w.survive()
	w.Waiter.Live = true
	now := time.Now()
	elapsed := now.Sub(w.lastTick)
	w.lastTick = now
	step(elapsed, &h.input)
	if paths := files.Dropped(h.dropped); len(paths) > 0 {
		w.Drop(paths)
	}
	if h.closing {
		w.Drafts.Interrupt(func() { w.closed = true })
	}
	w.Drafts.WatchClosing()
	if w.doze.After(now.Sub(w.lastBusy)) {
		w.keepShape()
	}
}

// Drop hands the owner files that have been dropped on the window.
func (w *Window) Drop(paths []string) {
	w.Drafts.Interrupt(func() { w.owner.OpenFiles(paths) })
	w.Redraw()
}

// Step passes time, and hands a tick's input to the top layer.
func (w *Window) Step(elapsed time.Duration, input *ui.Input) {
	w.input = *input
	in := &w.input // Gestures keep pointers to its buttons from tick to tick.
	if in.Any() {
		w.Redraw()
	}
	w.hear(elapsed)
	elapsed = min(elapsed, longestStep)
	w.windowKeys(in)
	if screen, timed := w.screen.(Timed); !timed || !screen.Tick(elapsed, in) {
		top := w.Top()
		if overZone := w.zones.Answer(in); w.Top() == top {
			top.Update(in, overZone)
		}
	}
	w.Chores.Deliver()
	w.chooser.TellOfDownloads()
	w.owner.Tend()
	if zone, _ := w.zones.At(in.Mouse); w.tip.pass(elapsed, zone, in.Acted()) {
		w.Redraw()
	}
	if w.Remarks.Pass(elapsed) {
		w.StayAwake()
	}
}

func (w *Window) windowKeys(in *ui.Input) {
	if in.Pressed(ebiten.KeyF11) {
		settings.ToggleFullScreen()
	}
	if in.Pressed(ebiten.KeyF12) {
		w.Photograph()
	}
}
