package main

import (
	"bufio"
	"flag"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// A desk is an X server of the test's own: a screen to look at, a keyboard and a mouse. Its T is the step in hand.
type desk struct {
	*testing.T
	server *xgb.Conn
}

const deskWidth, deskHeight = 1024, 720

var patience = flag.Duration("patience", 3*time.Minute, "how long to wait for anything, which only a failing test uses up")

// newDesk also gives the test an empty home. Whatever the test starts from now on uses both.
func newDesk(t *testing.T) *desk {
	t.Helper()
	need(t, "Xvfb", "xdotool", "setxkbmap")
	leaveHome(t)
	size := fmt.Sprint(deskWidth, "x", deskHeight, "x24")
	xvfb := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", "-terminate")
	said := must(xvfb.StdoutPipe())(t)
	start(t, xvfb)
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(must(bufio.NewReader(said).ReadString('\n'))(t)))
	xgb.Logger.SetOutput(io.Discard)
	d := &desk{t, must(xgb.NewConn())(t)}
	d.xdotool("key", "shift") // X takes a layout only for a keyboard that has been used.
	return d
}

// start runs a program until the test is over.
func start(t *testing.T, program *exec.Cmd) {
	t.Helper()
	check(t, program.Start())
	t.Cleanup(func() {
		_ = program.Process.Signal(syscall.SIGTERM)
		_ = program.Wait()
	})
}

// A step is part of a test, and needs those before it.
type step struct {
	name string
	take func()
}

func (d *desk) take(steps ...step) {
	whole := d.T
	defer func() { d.T = whole }()
	for _, s := range steps {
		if !whole.Run(s.name, func(t *testing.T) { d.T = t; s.take(); d.photograph() }) {
			whole.FailNow()
		}
	}
}

func (d *desk) until(what string, is func() bool) {
	d.Helper()
	for began := time.Now(); !is(); time.Sleep(50*time.Millisecond + time.Since(began)/10) {
		if time.Since(began) > *patience {
			d.photograph()
			d.Fatal("gave up waiting until " + what)
		}
	}
}

// appears waits for a file whose name fits a pattern.
func (d *desk) appears(pattern string) (path string) {
	d.Helper()
	d.until("there is "+pattern, func() bool {
		paths := must(filepath.Glob(pattern))(d.T)
		if len(paths) == 0 {
			return false
		}
		path = paths[0]
		info, err := os.Stat(path)
		return err == nil && info.Size() > 0 // Firefox first takes the name with an empty file.
	})
	return path
}

func (d *desk) xdotool(args ...string) {
	d.Helper()
	output(d.T, "", "xdotool", args...)
}

// window gives the one whose title fits a pattern, or "".
func (d *desk) window(title string) string {
	found, _ := exec.Command("xdotool", "search", "--onlyvisible", "--name", title).Output() // It fails if none does.
	first, _, _ := strings.Cut(string(found), "\n")
	return first
}

// face waits for a window, and does for it what a window manager would after a click.
func (d *desk) face(title string) {
	d.Helper()
	d.until("there is a window called "+title, func() bool {
		id := d.window(title)
		return id != "" && exec.Command("xdotool", "windowraise", id, "windowfocus", id).Run() == nil
	})
}

func (d *desk) picture() *image.RGBA {
	d.Helper()
	root := xproto.Drawable(xproto.Setup(d.server).DefaultScreen(d.server).Root)
	asked := xproto.GetImage(d.server, xproto.ImageFormatZPixmap, root, 0, 0, deskWidth, deskHeight, 0xffffff)
	pixels := must(asked.Reply())(d.T).Data
	for i := 0; i < len(pixels); i += 4 {
		pixels[i], pixels[i+2], pixels[i+3] = pixels[i+2], pixels[i], 0xff
	}
	return &image.RGBA{Pix: pixels, Stride: 4 * deskWidth, Rect: image.Rect(0, 0, deskWidth, deskHeight)}
}

// photograph leaves a screenshot for go test -artifacts.
func (d *desk) photograph() {
	d.Helper()
	to := must(os.Create(filepath.Join(d.ArtifactDir(), "screen.png")))(d.T)
	check(d.T, png.Encode(to, d.picture()))
	check(d.T, to.Close())
}
