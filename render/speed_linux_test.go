package render

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"runtime/pprof"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/adrg/xdg"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"knockback/game"
	"knockback/render/internal/app"
	"knockback/render/internal/shell"
	"knockback/render/internal/stage"
)

var (
	measure    = flag.Bool("measure", false, "measure the window on the large map, beside an empty one")
	panProfile = flag.String("panprofile", "", "with -measure, write a CPU profile of the panning to this file")
)

// Each window is measured in a process of its own, which these variables set going.
const subjectVariable, profileVariable = "KNOCKBACK_MEASURE", "KNOCKBACK_PROFILE"

const (
	emptyWindow = "an empty window"
	largeMap    = "testdata/city.toml"
	panFrames   = 320
	idleTime    = 4 * time.Second
	idleClicks  = 3
)

func init() {
	if subject := os.Getenv(subjectVariable); subject != "" {
		insteadOfTests = func() error { return takeReadings(subject) }
	}
}

type readings struct {
	FirstFrame        time.Time
	LaunchCPU, PanCPU time.Duration
	Frames            []time.Duration
	IdleCPU           time.Duration
	Clicks, PeakKB    int64
}

func TestMeasureTheWindow(t *testing.T) {
	if !*measure {
		t.Skip("needs -measure")
	}
	var all []readings
	for _, subject := range []string{emptyWindow, largeMap} {
		display, stop, err := startX("1280x800")
		if err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
		child := exec.CommandContext(ctx, os.Args[0])
		child.Env = append(os.Environ(), "DISPLAY="+display,
			"XDG_DATA_HOME="+xdg.DataHome, "XDG_CONFIG_HOME="+t.TempDir(),
			subjectVariable+"="+subject, profileVariable+"="+*panProfile)
		child.Stderr = os.Stderr
		launched := time.Now()
		out, err := child.Output()
		cancel()
		stop()
		var r readings
		if err != nil || json.Unmarshal(out, &r) != nil {
			t.Fatalf("%s: %v: %s", subject, err, out)
		}
		r.report(t, subject, launched)
		all = append(all, r)
	}
	bare, ours := all[0], all[1]
	t.Logf("the large map has %.0f%% of the frame rate, and %.1f times the longest frame; idle, %.2f%% of a core",
		100*ours.rate()/bare.rate(), slices.Max(ours.Frames).Seconds()/slices.Max(bare.Frames).Seconds(),
		100*ours.IdleCPU.Seconds()/idleTime.Seconds())
	if ours.Clicks != idleClicks {
		t.Errorf("the dozing window heard %d of %d clicks", ours.Clicks, idleClicks)
	}
}

// rate is in frames a second.
func (r readings) rate() float64 {
	var panned time.Duration
	for _, frame := range r.Frames {
		panned += frame
	}
	return panFrames / panned.Seconds()
}

func (r readings) report(t *testing.T, subject string, launched time.Time) {
	slices.Sort(r.Frames)
	ms := func(d time.Duration) time.Duration { return d.Round(100 * time.Microsecond) }
	t.Logf("%s\n\tfirst frame: %v (%v of CPU)\n"+
		"\tpanning: %.0f frames a second, %v of CPU each; median %v, 99%% within %v, longest %v\n"+
		"\tpeak memory: %d MB",
		subject, ms(r.FirstFrame.Sub(launched)), ms(r.LaunchCPU), r.rate(), ms(r.PanCPU/panFrames),
		ms(r.Frames[panFrames/2]), ms(r.Frames[panFrames*99/100]), ms(r.Frames[panFrames-1]),
		r.PeakKB/1024)
}

func usage() (cpu time.Duration, peakKB int64) {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used) // It fails only for a bad argument.

	cpu = time.Duration(used.Utime.Nano() + used.Stime.Nano())
	return cpu, int64(used.Maxrss) //nolint:unconvert // It is narrower on some machines.
}

func cpuSpentOn(work func()) time.Duration {
	before, _ := usage()
	work()
	after, _ := usage()
	return after - before
}

type empty struct{}

func (empty) Update() error                       { return nil }
func (empty) Draw(screen *ebiten.Image)           { screen.Clear() }
func (empty) Layout(width, height int) (int, int) { return width, height }

// A meter is a window whose frames and clicks are counted.
type meter struct {
	ebiten.Game
	pan           func(frame int)
	frame         int
	drawn         chan time.Time
	panning, over atomic.Bool
	clicks        atomic.Int64
}

func (m *meter) Update() error {
	if m.over.Load() {
		return ebiten.Termination
	}
	err := m.Game.Update()
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		m.clicks.Add(1)
	}
	return err
}

func (m *meter) Draw(screen *ebiten.Image) {
	if m.panning.Load() {
		m.pan(m.frame)
	}
	m.Game.Draw(screen)
	// A frame is on the screen once the next is asked for.
	m.frame++
	if m.frame == 2 || m.panning.Load() {
		m.drawn <- time.Now()
	}
}

func (m *meter) DrawFinalScreen(final ebiten.FinalScreen, kept *ebiten.Image, fit ebiten.GeoM) {
	if own, has := m.Game.(ebiten.FinalScreenDrawer); has {
		own.DrawFinalScreen(final, kept, fit)
	} else {
		ebiten.DefaultDrawFinalScreen(final, kept, fit)
	}
}

func takeReadings(subject string) error {
	m := &meter{Game: empty{}, pan: func(int) {}, drawn: make(chan time.Time, 2*panFrames)}
	if subject != emptyWindow {
		g, err := game.Open(subject, nil)
		if err != nil {
			return err
		}
		program := app.New()
		w, b := program.Window, program.Play(g)
		// Round a square, at the keyboard's pace, so that new ground keeps coming into view.
		minder := shell.Mind(w)
		m.Game, m.pan = minder, func(frame int) {
			minder.Wait()
			w.StayAwake()
			wake()
			way := [][2]float64{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}[frame/(panFrames/4)%4]
			b.Stage().Pan(stage.PanPerTick*way[0], stage.PanPerTick*way[1])
			w.Redraw()
		}
	}
	var r readings
	go func() {
		m.take(&r)
		m.over.Store(true)
		wake()
	}()
	if err := shell.Run(m); err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(r)
}

func (m *meter) take(r *readings) {
	const settling = 3500 * time.Millisecond // for the banner to go, and the window to doze
	r.FirstFrame = <-m.drawn
	r.LaunchCPU, _ = usage()
	xdotool("mousemove", "600", "400")
	time.Sleep(settling)
	r.PanCPU = cpuSpentOn(func() { r.Frames = m.timeFrames() })
	_, r.PeakKB = usage()
	if _, dozes := m.Game.(*shell.Minder); !dozes {
		return
	}
	time.Sleep(settling)
	r.IdleCPU = cpuSpentOn(func() { time.Sleep(idleTime) })
	xdotool("mousemove", "600", "20")
	for range idleClicks {
		time.Sleep(2 * shell.DozeAfter)
		xdotool("click", "1")
	}
	time.Sleep(shell.DozeAfter)
	r.Clicks = m.clicks.Load()
}

func (m *meter) timeFrames() (frames []time.Duration) {
	if file, err := os.Create(os.Getenv(profileVariable)); err == nil && pprof.StartCPUProfile(file) == nil {
		defer pprof.StopCPUProfile()
	}
	m.panning.Store(true)
	defer m.panning.Store(false)
	wake()
	for last := <-m.drawn; len(frames) < panFrames; {
		now := <-m.drawn
		frames, last = append(frames, now.Sub(last)), now
	}
	return frames
}

func xdotool(args ...string) {
	if err := exec.Command("xdotool", args...).Run(); err != nil {
		fmt.Fprintln(os.Stderr, "xdotool:", err)
	}
}

func TestTheLargeMapIsLarge(t *testing.T) {
	g, err := game.Open(largeMap, nil)
	if err != nil {
		t.Fatal(err)
	}
	table := g.Battle().Table()
	m := table.Map
	if m.Grid.Columns*m.Grid.Rows < 40_000 || len(m.Sections) < 2000 || len(table.Characters) < 100 {
		t.Errorf("it has %v, %d sections and %d counters", m.Grid, len(m.Sections), len(table.Characters))
	}
}
