// Package shell is the window that every screen lives in: its layers, menus,
// messages and tooltips, the settings, and the way to files. It knows no screen.
package shell

import (
	"image"
	"image/color"
	"io/fs"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/shell/menu"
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
	// Settings are the user's. Call KeepSettings after changing them.
	Settings game.Settings

	owner   Owner
	screen  ui.Layer
	dialogs []ui.Layer
	chores  chores

	input     ui.Input
	lastClick lastClick
	zones     ui.Zones
	scale     float64
	// size is in pixels, and outside in the desktop's own units.
	size, outside [2]int
	// rested is outside as it was at first, or when it was last kept.
	rested [2]int

	tip        hoverTip
	toast      toast
	photograph bool
	drawAhead  bool

	// guarded says that the desktop is to ask before it closes the window.
	guarded, closed    bool
	running            bool
	stale, dozing      bool
	lastTick, lastBusy time.Time
}

// DozeAfter is how long the window keeps polling after anything last happened.
const DozeAfter = time.Second

// longestStep is the most time that one tick passes, however late it comes.
const longestStep = time.Second / 8

// New makes a window, with the user's settings. It needs a screen to Show.
func New(owner Owner) *Window {
	w := &Window{owner: owner, scale: 1, lastTick: time.Now()}
	w.loadSettings()
	return w
}

// Show changes screen, and closes every dialog.
func (w *Window) Show(screen ui.Layer, title string) {
	w.screen, w.dialogs, w.drawAhead = screen, nil, true
	if title != "" {
		title += " — "
	}
	setTitle(title + "Knockback")
	w.Redraw()
}

// Screen is the screen on show.
func (w *Window) Screen() ui.Layer { return w.screen }

// Open puts a dialog on top.
func (w *Window) Open(dialog ui.Layer) {
	w.dialogs = append(w.dialogs, dialog)
	w.Redraw()
}

// OpenMenu opens a menu over everything else.
func (w *Window) OpenMenu(list ui.Menu) { w.Open(menu.New(list, w.input.Mouse, w.Close)) }

// Close takes the top dialog away.
func (w *Window) Close() {
	w.dialogs = w.dialogs[:max(len(w.dialogs)-1, 0)]
	w.Redraw()
}

// Top is the layer that gets the input.
func (w *Window) Top() ui.Layer {
	if w.Covered() {
		return w.dialogs[len(w.dialogs)-1]
	}
	return w.screen
}

// Covered reports whether a dialog or a menu lies over the screen.
func (w *Window) Covered() bool { return len(w.dialogs) > 0 }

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
func (w *Window) Dozing() bool { return w.dozing }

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
	w.running = true
	now := time.Now()
	elapsed := now.Sub(w.lastTick)
	w.lastTick = now
	step(elapsed, &h.input)
	w.takeDrops(h.dropped)
	w.guardClosing(h.closing)
	w.doze(now.Sub(w.lastBusy) > DozeAfter)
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
	w.chores.finish()
	w.tellOfDownloads()
	w.owner.Tend()
	w.passNotes(elapsed)
}

func (w *Window) windowKeys(in *ui.Input) {
	if in.Pressed(ebiten.KeyF11) {
		toggleFullScreen()
	}
	if in.Pressed(ebiten.KeyF12) {
		w.Photograph()
	}
}

// doze stops the ticks until the next input. Dozing all the time would lose quick clicks.
//
//nolint:staticcheck // Nothing that replaces SetFPSMode waits for input.
func (w *Window) doze(idle bool) {
	if idle == w.dozing {
		return
	}
	w.dozing = idle
	if idle {
		w.keepShape()
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
	} else {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOn)
	}
}

// Draw draws a frame, if anything has changed.
func (w *Window) Draw(screen *ebiten.Image) {
	if w.stale {
		w.Paint(screen, nil)
	} else if w.dozing {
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
	for _, layer := range append([]ui.Layer{w.screen}, w.dialogs...) {
		c.Modal()
		if layer == w.Top() {
			w.drawLayer(layer, c)
		} else {
			w.drawLayer(layer, c.Inert())
		}
	}
	if w.photograph {
		w.photograph = false
		w.saveScreenshot(screen)
	}
	w.drawNotes(c)
}

func (w *Window) drawLayer(layer ui.Layer, c ui.Canvas) {
	defer w.survive()
	layer.Draw(c)
}
