// Package players is the players' screen: a window of its own, which draws what comes down a pipe. It has no
// battle, reads no file and takes no command.
package players

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"knockback/assets/icon"
	"knockback/render/internal/shell"
	"knockback/render/internal/tv"
	"knockback/render/internal/tv/feed"
	"knockback/render/internal/ui"
)

// Title is the window's.
const Title = "Players’ screen"

// A window is the Ebiten game.
type window struct {
	show    *show
	inbox   feed.Mailbox
	ended   chan error
	reports *json.Encoder
	// reported is what the GM last heard of the camera, in the scene of that number.
	reported      feed.Report
	reportedScene int

	fault                         error
	doze                          shell.Doze
	lastTick, lastBusy, lastClick time.Time
}

// Run opens the window, filling a monitor if one has that label. It returns when the window or the pipe is closed.
func Run(line io.ReadWriter, monitor string) error {
	w := &window{show: newShow(wake), inbox: feed.NewMailbox(), ended: make(chan error, 1), reports: json.NewEncoder(line)}
	go w.listen(line)
	place(monitor)
	options := ebiten.RunGameOptions{X11ClassName: "Knockback", X11InstanceName: "knockback-players", InitUnfocused: true}
	if err := ebiten.RunGameWithOptions(w, &options); err != nil {
		return fmt.Errorf("the players’ screen has closed: %w", err)
	}
	return nil
}

func place(monitor string) {
	ebiten.SetWindowTitle(Title)
	ebiten.SetWindowIcon([]image.Image{icon.Draw(32), icon.Draw(128)})
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetWindowSizeLimits(leastWidth/4, leastHeight/4, -1, -1)
	ebiten.SetWindowSize(leastWidth*3/4, leastHeight*3/4)
	if moveTo(monitor) {
		ebiten.SetFullscreen(true)
	}
}

func moveTo(monitor string) (found bool) {
	for _, m := range tv.Monitors() {
		if m.Label == monitor {
			ebiten.SetMonitor(m.MonitorType)
			return true
		}
	}
	return false
}

func placeNow() feed.Place {
	corner, size := image.Pt(ebiten.WindowPosition()), image.Pt(ebiten.WindowSize())
	now := feed.Place{Box: image.Rectangle{Min: corner, Max: corner.Add(size)}, Filling: ebiten.IsFullscreen()}
	for _, m := range tv.Monitors() {
		if m.MonitorType == ebiten.Monitor() {
			now.Monitor = m.Label
		}
	}
	return now
}

// goBackTo puts a window that has been opened again where the GM had dragged it.
func goBackTo(was feed.Place) {
	if was.Box.Empty() {
		return
	}
	if was.Monitor != "" && !moveTo(was.Monitor) { // It has been unplugged.
		return
	}
	ebiten.SetWindowSize(was.Box.Dx(), was.Box.Dy())
	ebiten.SetWindowPosition(was.Box.Min.X, was.Box.Min.Y)
	ebiten.SetFullscreen(was.Filling)
}

func wake() { ebiten.ScheduleFrame() } //nolint:staticcheck // Nothing else wakes a dozing window.

func (w *window) listen(line io.Reader) {
	defer wake()
	for from := feed.NewReader(line); ; wake() {
		frame, err := from.Read()
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) { // The GM has gone.
			err = ebiten.Termination
		}
		if err != nil {
			w.ended <- err
			return
		}
		w.inbox.Put(frame)
	}
}

// survive turns a fault into the window's closing, since no error may land on it.
func (w *window) survive() {
	if cause := recover(); cause != nil {
		w.fault = fmt.Errorf("%v", cause)
		wake()
	}
}

func (w *window) Update() error {
	defer w.survive()
	if w.fault != nil {
		return w.fault
	}
	select {
	case err := <-w.ended:
		return err
	case frame := <-w.inbox:
		if w.show.frame.Table == nil {
			goBackTo(frame.Direction.Place)
		}
		w.show.take(frame)
	default:
	}
	now := time.Now()
	w.show.pass(now.Sub(w.lastTick))
	w.lastTick = now
	if w.sizeKeys(now) || w.show.needsDraw() {
		w.lastBusy = now
	}
	w.doze.After(now.Sub(w.lastBusy))
	return w.report()
}

func (w *window) report() error {
	seen, scene := feed.Report{Part: w.show.seen(), Place: placeNow()}, w.show.frame.Scene
	if seen == w.reported && scene == w.reportedScene {
		return nil
	}
	w.reported, w.reportedScene = seen, scene
	return w.reports.Encode(seen)
}

// sizeKeys fills the monitor, or stops, at F11 or a double click. It reports whether the ticks are needed for that.
func (w *window) sizeKeys(now time.Time) bool {
	const doubleClick = 400 * time.Millisecond
	clicked := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	switch {
	case inpututil.IsKeyJustPressed(ebiten.KeyF11), clicked && now.Sub(w.lastClick) < doubleClick:
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
		w.lastClick = time.Time{}
	case inpututil.IsKeyJustPressed(ebiten.KeyEscape):
		ebiten.SetFullscreen(false)
	case clicked:
		w.lastClick = now
	}
	return clicked
}

func (w *window) Draw(screen *ebiten.Image) {
	defer w.survive()
	if w.show.needsDraw() {
		w.show.draw(ui.NewCanvas(screen, w.show.scale(), image.Point{}, &ui.Zones{}).Inert())
	} else if w.doze.On() {
		shell.ShowAgain(screen)
	}
}

// Layout draws at the display's own resolution.
func (w *window) Layout(width, height int) (int, int) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	size := image.Pt(max(int(float64(width)*density), 1), max(int(float64(height)*density), 1))
	w.show.resize(size)
	return size.X, size.Y
}
