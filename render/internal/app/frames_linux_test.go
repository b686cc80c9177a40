package app

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/maps"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
	"knockback/rules"
	"knockback/rules/grid"
)

var measure = flag.Bool("measure", false, "report the longest frames on the heaviest scenes")

// A stopwatch is a window whose ticks and frames are timed, by the CPU time of their thread and by the clock.
type stopwatch struct {
	*shell.Window
	tick, draw, clock time.Duration
}

func (s *stopwatch) Step(elapsed time.Duration, in *ui.Input) {
	s.time(&s.tick, func() { s.StepAhead(elapsed, in) })
}

func (s *stopwatch) Paint(screen *ebiten.Image, record *ui.Record) {
	s.time(&s.draw, func() { s.Window.Paint(screen, record) })
}

func (s *stopwatch) time(longest *time.Duration, work func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	began, before := time.Now(), threadTime()
	work()
	*longest, s.clock = max(*longest, threadTime()-before), max(s.clock, time.Since(began))
}

func threadTime() time.Duration {
	const thisThread = 1
	var used syscall.Rusage
	_ = syscall.Getrusage(thisThread, &used) // It fails only for a bad argument.
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// A trial is a user at a timed window, with one scene in a file.
type trial struct {
	*uitest.User
	t     *testing.T
	app   *App
	watch *stopwatch
	path  string
}

func newTrial(t *testing.T, scene string) *trial {
	r := &trial{t: t, app: launch(t), path: filepath.Join(t.TempDir(), "scene.toml")}
	r.app.Window.Settings.Folder = t.TempDir()
	r.app.Start()
	r.app.Window.Layout(uitest.Width, uitest.Height)
	_ = r.app.Window.Update() // From now on it has frames to keep up.
	r.watch = &stopwatch{Window: r.app.Window}
	r.User = uitest.At(t, r.watch)
	r.write(scene)
	r.report("opening it", func() { r.inTick(func() { r.app.OpenFiles([]string{r.path}) }) })
	return r
}

func (r *trial) write(scene string) {
	if err := os.WriteFile(r.path, []byte(scene), 0o600); err != nil {
		r.t.Fatal(err)
	}
}

func (r *trial) inTick(act func()) {
	r.app.Window.Chores.Post(act)
	r.Wait(time.Millisecond)
}

// report does something, and times the frames until all that it began is over.
func (r *trial) report(what string, act func()) {
	*r.watch = stopwatch{Window: r.app.Window}
	act()
	r.settle()
	r.t.Logf("%-28s tick %4d ms, draw %4d ms; by the clock %4d ms",
		what, r.watch.tick.Milliseconds(), r.watch.draw.Milliseconds(), r.watch.clock.Milliseconds())
}

func (r *trial) settle() {
	for calm := 0; calm < 2; calm++ {
		r.app.Window.Chores.Wait()
		r.Wait(time.Second / 2)
		w, b := r.app.Window, r.app.inPlay
		if w.Waiter.Awaiting() || b != nil && w.Screen() == b && (b.Acting() || b.Sitting().Searching()) {
			calm = -1
			time.Sleep(time.Second / 4)
		}
	}
}

func (r *trial) give(what, line string) {
	r.report(what, func() { r.inTick(func() { paneltest.Do(r.t, r.app.inPlay.Sitting(), line) }) })
}

func (r *trial) choose(what string, labels ...string) {
	r.report(what, func() {
		for _, label := range labels {
			r.Click(label)
			r.settle()
		}
	})
}

func (r *trial) battle() *rules.Battle { return r.app.inPlay.Sitting().Game().Battle() }

func (r *trial) undo() { r.report("undo", func() { r.Ctrl(ebiten.KeyZ) }) }

// clickOn points at a cell until its way is known, and clicks.
func (r *trial) clickOn(what, name string) {
	s, cell := r.app.inPlay.Stage(), paneltest.Cell(r.t, name)
	r.report("pointing for "+what, func() {
		s.KeepInView(cell)
		r.Wait(2 * time.Second)
		r.MoveTo(s.Position(cell))
	})
	r.report(what, func() { r.ClickAt(s.Position(cell)) })
}

func (r *trial) reload(scene string) {
	r.report("reloading", func() {
		before := r.battle()
		r.write(scene)
		for r.battle() == before {
			time.Sleep(time.Second / 2)
			r.Wait(time.Millisecond)
		}
	})
}

// chores are what any battle may be put through.
func (r *trial) chores() {
	r.report("the table view", func() { r.Press(ebiten.KeyV, ebiten.KeyV) })
	r.choose("saving", "menu", "Save", "Save")
	r.choose("exporting the log", "menu", "Export…", "The log with its dice and arithmetic…", "Save")
	r.choose("My characters", "menu", "Keep for next week  ›", "Heroes")
	r.choose("My scenes", "menu", "Keep for next week  ›", "Keep this scene", "As it now stands")
	r.choose("opening the editor", "menu", "Edit the map…")
	middle, before := ui.Box{W: uitest.Width, H: uitest.Height}.Middle(), r.battle()
	r.report("an edit", func() {
		r.Click("Room")
		r.Drag(middle, middle.Add(middle.Div(3)))
	})
	if r.battle() == before {
		r.t.Errorf("nothing was edited. The screen reads: %s", r.Reads())
	}
	r.undo()
	r.report("the start screen", func() { r.inTick(r.app.Start) })
	r.choose("the list of My scenes", "My scenes · 1")
	r.report("a lesson", func() { r.inTick(func() { r.app.takeLesson(maps.Lessons()[1]) }) })
}

func TestMeasureTheFrames(t *testing.T) {
	if !*measure {
		t.Skip("needs -measure")
	}
	t.Run("sections", func(t *testing.T) {
		scene := duel(500, "", "")
		for row := range 198 {
			scene += fmt.Sprintf("[[wall]]\npoints = [[0, %d], [500, %[1]d]]\n", 2*row+1)
		}
		r := newTrial(t, scene)
		r.give("the first command", "end Ace")
		r.give("the second", "end Foe")
		r.give("building a wall", "gm wall cells=IS251")
		r.undo()
		r.reload(strings.Replace(scene, "str = 30", "str = 35", 1))
		r.chores()
	})
	t.Run("flight", func(t *testing.T) {
		r := newTrial(t, duel(500, "", "flight = 500\nflying = true")+buildings(500, ""))
		r.give("the first command", "gm place Foe A1")
		r.clickOn("a cell out of reach", "OM408")
		if r.app.inPlay.Sitting().Refused() == nil {
			t.Error("it was reached")
		}
		r.clickOn("a flight", "JU261")
	})
	t.Run("fog", func(t *testing.T) {
		scene := duel(100, "fog = true", "") + buildings(100, "height = 10")
		for storey := range 5 {
			scene += fmt.Sprintf("[[floor]]\naltitude = %d\ncells = \"U21:CB80\"\n", 2+2*storey)
		}
		r := newTrial(t, scene)
		r.give("the first command", "gm place Ace AY51@4")
		r.give("a move", "move Ace AY54")
		r.report("the table view", func() { r.Press(ebiten.KeyV) })
		r.give("a move in the table view", "move Ace AY57")
		r.undo()
	})
	t.Run("crowd", func(t *testing.T) {
		scene := duel(100, "", "") + buildings(100, "")
		for i := range 498 {
			scene += someone(fmt.Sprint("Agent ", i), grid.Cell{Column: i % 100, Row: i / 100 * 10}, i%2, "dex = 15")
		}
		r := newTrial(t, scene)
		r.give("the first command", "move Ace AY52")
		r.give("an attack", `attack Ace "Agent 451" with=Bolt hit=3`)
		r.undo()
		r.report("Suggest", func() {
			r.Type("q")
			r.Until("it has thought", func() bool { return !strings.Contains(r.Reads(), "Thinking of") })
			r.Press(ebiten.KeyEscape)
		})
		r.reload(strings.Replace(scene, "str = 30", "str = 35", 1))
		r.chores()
		r.inTick(r.app.inPlay.Show)
		r.choose("the next scene", "menu", "Next scene with these heroes…", "An empty map")
	})
	t.Run("history", func(t *testing.T) {
		r := newTrial(t, duel(30, "", ""))
		s := r.app.inPlay.Sitting()
		if err := s.Game().Play(strings.Repeat("end Ace\nend Foe\n", 5000)); err != nil {
			t.Fatal(err)
		}
		s.Refresh()
		r.settle()
		r.give("a command", "end Ace")
		r.undo()
		r.chores()
	})
}

func someone(name string, at grid.Cell, side int, keys string) string {
	return fmt.Sprintf("[[character]]\nname = %q\nat = %q\nside = %q\nspd = 5\nstr = 30\nend = 200\n%s\n"+
		"[[character.attack]]\nname = \"Bolt\"\ndice = \"10d6\"\nranged = true\n",
		name, at, []string{"heroes", "villains"}[side], keys)
}

// duel has Ace in the middle of a square map, and Foe in its corner.
func duel(size int, top, ace string) string {
	return fmt.Sprintf("rules = \"hero5\"\nseed = 1\n%s\n[map]\ngrid = \"inch\"\ncolumns = %d\nrows = %[2]d\n", top, size) +
		someone("Ace", grid.Cell{Column: size / 2, Row: size / 2}, 0, "dex = 30\n"+ace) +
		someone("Foe", grid.Cell{Column: size - 1, Row: size - 1}, 1, "dex = 20")
}

// buildings has one, with a doorway, in every ten cells.
func buildings(size int, keys string) string {
	var walls strings.Builder
	for x := 2; x < size-7; x += 10 {
		for y := 2; y < size-7; y += 10 {
			corners := fmt.Sprint([][2]int{{x + 2, y}, {x, y}, {x, y + 6}, {x + 6, y + 6}, {x + 6, y}, {x + 4, y}})
			fmt.Fprintf(&walls, "[[wall]]\n%s\npoints = %s\n", keys, strings.ReplaceAll(corners, " ", ","))
		}
	}
	return walls.String()
}
