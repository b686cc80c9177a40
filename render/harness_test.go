package render

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/adrg/xdg"
	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/app"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/screen/battle"
	"knockback/render/internal/shell"
	"knockback/render/internal/ui"
)

// These tests are for what needs real input or real pixels. They share one window on an X
// server of their own, and work it with xdotool. Each screen and panel has quicker ones of its own.
var (
	shared   *probe
	noWindow error
)

// A probe is the window, with a way for tests to look at it between ticks.
type probe struct {
	*shell.Window
	app *app.App
	// record is of the last frame.
	record ui.Record
	looks  chan func()
	done   chan struct{}
}

func (p *probe) Draw(screen *ebiten.Image) {
	if p.Stale() {
		p.Paint(screen, &p.record)
	} else {
		p.Window.Draw(screen)
	}
}

func (p *probe) Update() error {
	select {
	case look := <-p.looks:
		look()
	case <-p.done:
		return ebiten.Termination
	default:
	}
	return p.Window.Update()
}

func wake() { ebiten.ScheduleFrame() } //nolint:staticcheck // Nothing else wakes a dozing window.

// insteadOfTests is set in a process that a test has started.
var insteadOfTests func() error

func TestMain(m *testing.M) {
	if insteadOfTests == nil {
		os.Exit(runInWindow(m))
	}
	if err := insteadOfTests(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runInWindow(m *testing.M) int {
	display, stop, err := startX("1024x640")
	if err == nil {
		defer stop()
		err = os.Setenv("DISPLAY", display)
	}
	noWindow = err
	if err != nil {
		return m.Run()
	}
	home, err := os.MkdirTemp("", "knockback")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(home) }()
	xdg.DataHome, xdg.ConfigHome = home, home
	program := app.New()
	program.Start()
	shared = &probe{Window: program.Window, app: program, looks: make(chan func(), 1), done: make(chan struct{})}
	status := 1
	go func() {
		status = m.Run()
		close(shared.done)
		wake()
	}()
	if err := shell.Run(shared); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return status
}

// startX starts Xvfb on a free display. The screen is to be
// the size of the window, so that the two have the same coordinates.
func startX(size string) (display string, stop func(), err error) {
	if runtime.GOOS != "linux" {
		return "", nil, errors.New("they run only on Linux")
	}
	if _, err := exec.LookPath("xdotool"); err != nil {
		return "", nil, err
	}
	server := exec.Command("Xvfb", "-displayfd", "1",
		"-screen", "0", size+"x24", "-nolisten", "tcp", "-terminate", "5")
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return "", nil, err
	}
	stop = func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	}
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		stop()
		return "", nil, fmt.Errorf("Xvfb did not start: %w", err)
	}
	return ":" + strings.TrimSpace(number), stop, nil
}

// A player sits at the window.
type player struct{ t *testing.T }

// patience is only ever used up by a failing test.
const patience = 30 * time.Second

func atWindow(t *testing.T) player {
	t.Helper()
	if noWindow != nil && os.Getenv("CI") != "" {
		t.Fatal("window tests need Xvfb and xdotool: ", noWindow)
	} else if noWindow != nil {
		t.Skip("window tests need Xvfb and xdotool: ", noWindow)
	}
	p := player{t}
	p.moveTo(image.Pt(2, 2))
	return p
}

// play shows the battle in the alley.
func (p player) play() *battle.Screen { return p.playGame(paneltest.Alley(p.t).Game()) }

// playGame shows a battle, and waits until it is ready for input.
func (p player) playGame(g *game.Game) *battle.Screen {
	p.t.Helper()
	var b *battle.Screen
	p.look(func() { b = shared.app.Play(g) })
	p.until("the battle is drawn", func() bool { return !b.Region(battle.Map).Empty() })
	return b
}

// look runs a function on the window's own goroutine.
func (p player) look(f func()) {
	p.t.Helper()
	seen, deadline := make(chan struct{}), time.After(patience)
	shared.looks <- func() {
		f()
		close(seen)
	}
	for {
		select {
		case <-seen:
			return
		case <-time.After(20 * time.Millisecond):
			wake()
		case <-deadline:
			p.t.Fatal("the window has stopped")
		}
	}
}

// until waits for something to be true, with no frame waiting to be drawn.
func (p player) until(what string, is func() bool) {
	p.t.Helper()
	for deadline, so := time.Now().Add(patience), false; !so; {
		p.look(func() { so = is() && !shared.Stale() })
		if !so && time.Now().After(deadline) {
			p.look(func() { p.t.Log("the screen has ", shared.record) })
			p.t.Fatal("gave up waiting until " + what)
		}
	}
}

func (p player) xdotool(args ...string) {
	p.t.Helper()
	if out, err := exec.Command("xdotool", args...).CombinedOutput(); err != nil {
		p.t.Fatalf("xdotool %v: %v: %s", args, err, out)
	}
}

func (p player) moveTo(at image.Point) {
	p.t.Helper()
	p.look(func() {})
	p.xdotool("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y))
	p.until(fmt.Sprint("the mouse is at ", at), func() bool { return shared.Pixel() == at })
}

func (p player) pointAt(b *battle.Screen, name string) {
	p.t.Helper()
	cell := paneltest.Cell(p.t, name)
	var at image.Point
	p.look(func() { at = b.Stage().Position(cell) })
	p.moveTo(at)
}

// find waits for a line that begins with a text, and gives its middle.
func (p player) find(text string) (at image.Point) {
	p.t.Helper()
	p.until(text+" is on the screen", func() bool {
		for _, mark := range slices.Backward(shared.record) {
			if strings.HasPrefix(mark.Text, text) {
				at = mark.Box.Middle()
				return true
			}
		}
		return false
	})
	return at
}

func (p player) click(text string) {
	p.t.Helper()
	p.moveTo(p.find(text))
	p.xdotool("click", "1")
}

// hold presses something, and waits until the window has seen it down.
func (p player) hold(args ...string) {
	p.t.Helper()
	p.xdotool(args...)
	p.until("the button is down", func() bool { return ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) })
}

// typeIn types into a text box, and waits until the window has had it all.
func (p player) typeIn(text string) {
	p.t.Helper()
	p.xdotool("type", "--delay", "40", text)
	p.until("the window dozes", shared.Dozing)
}

// logged waits until the log shows so many commands, and the map is still.
func (p player) logged(b *battle.Screen, commands int) {
	p.t.Helper()
	p.until(fmt.Sprint("the log has ", commands, " commands"), func() bool {
		return b.Sitting().Entries() == commands+1 && !b.Acting()
	})
}
