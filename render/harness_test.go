package render

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/adrg/xdg"
	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/ui"
	"knockback/rules/grid"
)

// The tests share one real window on an X server of their own, and work it with xdotool.
var (
	shared   *probe
	noWindow error
)

// A probe is the window, with a way for tests to look at it between ticks.
type probe struct {
	*window
	looks chan func()
	done  chan struct{}
}

func (p *probe) Update() error {
	select {
	case look := <-p.looks:
		look()
	case <-p.done:
		return ebiten.Termination
	default:
	}
	return p.window.Update()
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
	if noWindow = err; err != nil {
		return m.Run()
	}
	home, err := os.MkdirTemp("", "knockback")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(home) }()
	xdg.DataHome, xdg.ConfigHome = home, home
	shared = &probe{window: newWindow(nil), looks: make(chan func(), 1), done: make(chan struct{})}
	status := 1
	go func() {
		status = m.Run()
		close(shared.done)
		wake()
	}()
	if err := run(shared); err != nil {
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
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", size+"x24", "-nolisten", "tcp", "-terminate", "5")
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

// play shows the battle in the alley, and waits until it is ready for input.
func (p player) play() *battle {
	p.t.Helper()
	g, err := game.Open("testdata/alley.toml", nil)
	if err != nil {
		p.t.Fatal(err)
	}
	var b *battle
	p.look(func() {
		b = newBattle(shared.window, g)
		b.show()
	})
	p.until("the battle is drawn", func() bool { return b.layout.mat.W > 0 })
	return b
}

// look runs a function on the window's own goroutine.
func (p player) look(f func()) {
	p.t.Helper()
	seen, deadline := make(chan struct{}), time.After(patience)
	shared.looks <- func() { f(); close(seen) }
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
		if p.look(func() { so = is() && !shared.stale }); !so && time.Now().After(deadline) {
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
	p.until(fmt.Sprint("the mouse is at ", at), func() bool { return shared.input.Pixel == at })
}

func (p player) pointAt(b *battle, name string) {
	p.t.Helper()
	cell, err := grid.ParseCell(name)
	if err != nil {
		p.t.Fatal(err)
	}
	var at image.Point
	p.look(func() { at = b.mat.Position(cell) })
	p.moveTo(at)
}

func (p player) click(box *ui.Box) {
	p.t.Helper()
	var at image.Point
	p.look(func() { at = box.Middle() })
	p.moveTo(at)
	p.xdotool("click", "1")
}

// logged waits until the log shows so many commands, and the map is still.
func (p player) logged(b *battle, commands int) {
	p.t.Helper()
	p.until(fmt.Sprint("the log has ", commands, " commands"), func() bool { return b.shownEntries == commands+1 && !b.acting() })
}
