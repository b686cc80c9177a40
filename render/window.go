package render

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/ui"
)

// A layer is a screen, such as the start screen or the battle, or a dialog over
// one. The topmost layer gets the input. One that changes without any input
// calls window.redraw.
type layer interface {
	// update takes one tick's input. The mouse has already been given to the
	// zones of the last draw; overZone says that it was over one.
	update(in *ui.Input, overZone bool)
	draw(c ui.Canvas)
}

// A timed screen moves by itself, under a dialog too.
type timed interface {
	// tick passes time, and reports whether it has used up this tick's input.
	tick(elapsed time.Duration, in *ui.Input) (swallowed bool)
}

// A window is the Ebiten game.
type window struct {
	screen  layer
	dialogs []layer

	settings game.Settings
	desk     desk
	chores   chores

	input     ui.Input
	lastClick lastClick
	zones     ui.Zones
	scale     float64
	// size is in pixels, and outside in the desktop's own units.
	size, outside [2]int

	tip        hoverTip
	toast      toast
	photograph bool

	stale, dozing     bool
	lastTick, stirred time.Time
}

// Panels are laid out for at least this many logical units. A window beyond the
// roomy size scales them up, to be read from across a table.
const (
	leastWidth, leastHeight = 1024, 640
	roomyWidth, roomyHeight = 1536, 864
)

// dozeAfter is how long the window keeps polling after anything last happened.
const dozeAfter = time.Second

func newWindow(g *game.Game) *window {
	w := &window{scale: 1, lastTick: time.Now()}
	w.loadSettings()
	if g == nil {
		w.show(newStart(w, nil), "")
	} else {
		w.play(g)
	}
	return w
}

// show changes screen.
func (w *window) show(screen layer, title string) {
	w.screen, w.dialogs = screen, nil
	if b, playing := screen.(*battle); playing && b.lesson == nil {
		w.adopt(b)
	}
	if title != "" {
		title += " — "
	}
	setTitle(title + "Knockback")
	w.redraw()
}

func (w *window) play(g *game.Game) {
	newScene(w, g).show()
}

// open puts a dialog on top.
func (w *window) open(dialog layer) {
	w.dialogs = append(w.dialogs, dialog)
	w.redraw()
}

// close takes the top dialog away.
func (w *window) close() {
	w.dialogs = w.dialogs[:max(len(w.dialogs)-1, 0)]
	w.redraw()
}

func (w *window) top() layer {
	if len(w.dialogs) > 0 {
		return w.dialogs[len(w.dialogs)-1]
	}
	return w.screen
}

// redraw asks for a new frame.
func (w *window) redraw() {
	w.stale = true
	w.stayAwake()
}

// stayAwake keeps ticks coming, for something that is waiting on the clock.
func (w *window) stayAwake() { w.stirred = time.Now() }

// Layout draws at the display's own resolution.
func (w *window) Layout(width, height int) (int, int) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	size := [2]int{max(int(float64(width)*density), 1), max(int(float64(height)*density), 1)}
	if scale := density * scaleFor(width, height, w.settings.Scale); size != w.size || scale != w.scale {
		w.size, w.outside, w.scale = size, [2]int{width, height}, scale
		if m, open := w.top().(*menu); open {
			m.close() // What it stood beside has moved.
		}
		w.redraw()
	}
	return size[0], size[1]
}

// scaleFor is the interface's scale in a window of that size, in twentieths.
// It follows the setting as far as the panels fit.
func scaleFor(width, height, percent int) float64 {
	fit := func(across, down float64) float64 { return min(float64(width)/across, float64(height)/down) }
	scale := min(max(fit(roomyWidth, roomyHeight), 1)*float64(percent)/100, fit(leastWidth, leastHeight))
	return max(math.Floor(scale*20)/20, 0.25)
}

// Update takes input and passes time.
func (w *window) Update() error {
	defer w.survive()
	in := &w.input
	in.Read(w.scale)
	if in.Stirred() {
		w.redraw()
	}
	now := time.Now()
	if w.hear(now.Sub(w.lastTick)) {
		in.DropKeys()
	}
	elapsed := min(now.Sub(w.lastTick), time.Second/8)
	w.lastTick = now

	w.windowKeys(in)
	stopped := w.passReplay(elapsed, in)
	if screen, ok := w.screen.(timed); (!ok || !screen.tick(elapsed, in)) && !stopped {
		top := w.top()
		if overZone := w.zones.Answer(in); w.top() == top {
			top.update(in, overZone)
		}
	}
	w.tendDesk()
	w.passNotes(elapsed)
	w.doze(now.Sub(w.stirred) > dozeAfter)
	return nil
}

func (w *window) windowKeys(in *ui.Input) {
	if in.Pressed(ebiten.KeyF11) {
		toggleFullScreen()
	}
	if in.Pressed(ebiten.KeyF12) {
		w.photograph = true
	}
}

func toggleFullScreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }

// doze stops the ticks until the next input. Dozing all the time would lose quick clicks.
//
//nolint:staticcheck // Nothing that replaces SetFPSMode waits for input.
func (w *window) doze(idle bool) {
	if idle == w.dozing {
		return
	}
	if w.dozing = idle; idle {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
	} else {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOn)
	}
}

// Draw draws a frame, if anything has changed.
func (w *window) Draw(screen *ebiten.Image) {
	if !w.stale {
		return
	}
	w.stale = false
	c := ui.NewCanvas(screen, w.scale, w.input.Mouse, &w.zones)
	for _, l := range append([]layer{w.screen}, w.dialogs...) {
		c.Modal()
		if l == w.top() {
			w.drawLayer(l, c)
		} else {
			w.drawLayer(l, c.Inert())
		}
	}
	if w.photograph {
		w.photograph = false
		w.saveScreenshot(screen)
	}
	w.drawNotes(c)
}

func (w *window) drawLayer(l layer, c ui.Canvas) {
	defer w.survive()
	l.draw(c)
}
