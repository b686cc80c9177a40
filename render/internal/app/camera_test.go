package app

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"runtime/metrics"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/shell"
	"knockback/render/internal/ui"
)

var picturesFolder = flag.String("pictures", "", "the `folder` for the manual's pictures, which need a display")

func TestMain(m *testing.M) {
	flag.Parse()
	if *picturesFolder == "" {
		os.Exit(m.Run())
	}
	if err := ebiten.RunGame(studio{m}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// A studio runs the tests inside Ebiten's loop, the only place where pixels can be read.
type studio struct{ tests *testing.M }

func (s studio) Update() error {
	if status := s.tests.Run(); status != 0 {
		os.Exit(status)
	}
	return ebiten.Termination
}

func (studio) Draw(*ebiten.Image)         {}
func (studio) Layout(int, int) (int, int) { return 1, 1 }

// A camera is a window whose frames can be kept. The window's time passes only when the camera
// says so, so that a slow machine drops no frames.
type camera struct {
	*shell.Window
	t      *testing.T
	screen *ebiten.Image
	frames int
}

// frameTime matches the frame rate in cmd/release/record.sh.
const frameTime = time.Second / 20

func (c *camera) Paint(screen *ebiten.Image, record *ui.Record) {
	c.screen = screen
	c.Window.Paint(screen, record)
}

func (c *camera) pass(long time.Duration) {
	c.Step(long, &ui.Input{Mouse: c.Mouse(), Pixel: c.Mouse()})
}

// film passes so much time, a frame at a time.
func (c *camera) film(long time.Duration) {
	for ; long > 0; long -= frameTime {
		c.frames++
		c.photograph(fmt.Sprintf("frame-%03d", c.frames), c.screen.Bounds())
		c.pass(frameTime)
	}
}

// photograph keeps a part of the screen, with the mouse pointer, if pictures were asked for.
func (c *camera) photograph(name string, part image.Rectangle) {
	if *picturesFolder == "" {
		return
	}
	for busy := true; busy; {
		busy = awaitBackground()
		c.pass(0)
		c.Paint(c.screen, nil)
		busy = awaitBackground() || busy
	}
	picture := ink.New(c.screen.Bounds().Dx(), c.screen.Bounds().Dy())
	c.screen.ReadPixels(picture.Image.Pix)
	picture.Shift = paint.P(c.Mouse().X, c.Mouse().Y)
	picture.Inked(ink.RGB(0xffffff), ink.RGB(0), 1.5, ink.Pts(0, 0, 13, 13, 8, 13, 11, 20, 8, 21, 5, 14, 0, 18))
	file, err := os.Create(filepath.Join(*picturesFolder, name+".png"))
	if err == nil {
		quick := png.Encoder{CompressionLevel: png.BestSpeed}
		err = errors.Join(quick.Encode(file, picture.Image.SubImage(part)), file.Close())
	}
	if err != nil {
		c.t.Fatal(err)
	}
}

// awaitBackground waits until no other goroutine has work, such as painting the map, and reports whether any had.
func awaitBackground() (waited bool) {
	counts := []metrics.Sample{{Name: "/sched/goroutines/running:goroutines"}, {Name: "/sched/goroutines/runnable:goroutines"}}
	for ; ; waited = true {
		if metrics.Read(counts); counts[0].Value.Uint64()+counts[1].Value.Uint64() <= 1 {
			return waited
		}
		time.Sleep(5 * time.Millisecond)
	}
}
