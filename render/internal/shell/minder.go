package shell

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/shell/await"
	"knockback/render/internal/shell/remark"
	"knockback/render/internal/ui"
)

const (
	// tickPatience is the longest that Ebiten is kept waiting for a tick.
	tickPatience = 40 * time.Millisecond
	// noticeAfter spares a short wait the flicker of a notice.
	noticeAfter = 300 * time.Millisecond
)

// A Minder runs a Window, and keeps frames coming through a long tick, such as an edit of a vast map. Each tick has a
// goroutine of its own, and has the Window to itself. Meanwhile a bar moves over the last frame, and input waits its
// turn. A tick cannot be cancelled, so work that changes nothing until it is over belongs in Await.
type Minder struct {
	window *Window
	// over is closed when the tick under way is. It is nil between ticks.
	over  chan struct{}
	began time.Time
	// hands is the latest input, and waiting what has yet to have its tick.
	hands   ui.Input
	waiting []happening

	shortcut shortcut

	notice *ebiten.Image
	// scale is the notice's.
	scale float64
}

// Mind gives the Minder of a window, for Run.
func Mind(w *Window) *Minder { return &Minder{window: w} }

// Update begins a tick, unless one is under way.
func (m *Minder) Update() error {
	w := m.window
	if m.busy(0) {
		if h := listen(&m.hands, w.scale); h.matters() {
			m.waiting = append(m.waiting, h)
		}
		return nil
	}
	if w.closed {
		return ebiten.Termination
	}
	if len(m.waiting) == 0 {
		m.hands = w.input // It knows which text box has the keyboard.
	}
	if h := listen(&m.hands, w.scale); h.matters() || len(m.waiting) == 0 {
		m.waiting = append(m.waiting, h)
	}
	next := m.waiting[0]
	m.waiting = m.waiting[1:]
	m.letter()
	m.begin(func() { w.tick(next, w.StepAhead) })
	return nil
}

func (m *Minder) begin(tick func()) {
	over := make(chan struct{})
	m.over, m.began = over, time.Now()
	go func() {
		defer close(over)
		tick()
	}()
	m.busy(tickPatience)
}

// busy waits so long for the tick under way, and reports whether it goes on.
func (m *Minder) busy(patience time.Duration) bool {
	if m.over == nil {
		return false
	}
	select {
	case <-m.over:
	case <-time.After(patience):
	}
	select {
	case <-m.over:
		m.over = nil
		m.window.stale = m.window.stale || time.Since(m.began) > noticeAfter
	default:
	}
	return m.over != nil
}

// Wait returns when no tick is under way.
func (m *Minder) Wait() {
	if m.over != nil {
		<-m.over
	}
}

// Layout keeps the window's size until the tick is over.
func (m *Minder) Layout(width, height int) (int, int) {
	if m.busy(0) {
		return m.window.size[0], m.window.size[1]
	}
	return m.window.Layout(width, height)
}

// Draw draws the window, or else the notice.
func (m *Minder) Draw(screen *ebiten.Image) {
	if m.over != nil {
		ebiten.ScheduleFrame() //nolint:staticcheck // The tick may have begun in a doze.
	}
	if !m.busy(tickPatience) {
		m.shortcut.draw(m.window, screen)
	} else if waited := time.Since(m.began); waited > noticeAfter {
		m.drawNotice(screen, waited)
	}
}

// DrawFinalScreen puts the frame on the display.
func (m *Minder) DrawFinalScreen(final ebiten.FinalScreen, kept *ebiten.Image, fit ebiten.GeoM) {
	m.shortcut.finish(m.window, final, kept, fit)
}

const noticeWidth, noticeHeight, noticeMargin = 260, 74, 20

// letter makes the notice beforehand, since a tick may be using the type.
func (m *Minder) letter() {
	if m.scale == m.window.scale {
		return
	}
	m.scale = m.window.scale
	m.notice = ebiten.NewImage(int(noticeWidth*m.scale), int(noticeHeight*m.scale))
	m.notice.Fill(paint.Ink)
	c := ui.NewCanvas(m.notice, m.scale, image.Point{}, &ui.Zones{})
	c.Fill(c.Box.Inset(ui.InkWidth, ui.InkWidth), 0, paint.Cream)
	c.Text(remark.Style, await.TakesAWhile, new(c.Box).CutTop(50))
}

func (m *Minder) drawNotice(screen *ebiten.Image, waited time.Duration) {
	corner := screen.Bounds().Size().Sub(m.notice.Bounds().Size()).Div(2)
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(corner.X), float64(corner.Y))
	screen.DrawImage(m.notice, &options)

	// Nobody knows how long is left, so the bar fills ever more slowly.
	share := waited.Seconds() / (waited.Seconds() + 2)
	pixel := func(x, y float64) image.Point { return corner.Add(image.Pt(int(x*m.scale), int(y*m.scale))) }
	bar := image.Rectangle{Min: pixel(noticeMargin, 48), Max: pixel(noticeMargin+share*(noticeWidth-2*noticeMargin), 56)}
	paint.Clip(screen, bar).Fill(paint.Ink)
}
