// Package sim is the screen on which bots play a battle's scene many times.
// It works a game/sim.Run, on a borrowed stage, and keeps its results until the battle moves on.
package sim

import (
	"bytes"
	"context"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/game/sim"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/screen/sim/results"
	"knockback/render/internal/shell"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules"
	"knockback/rules/view"
)

// A Sitting is what the screen needs of the battle's.
type Sitting interface {
	Game() *game.Game
	Table() *view.Table
	Refresh()
}

// Links are the ways to other screens. Watch shows one of the simulated battles, which leads back by back.
type Links struct {
	Back  func()
	Watch func(g *game.Game, caption string, back func())
}

// A Screen is the simulation in the window.
type Screen struct {
	window  *shell.Window
	sitting Sitting
	stage   *stage.View
	links   Links
	// moment is the point in the battle that the plan's scenario was taken from.
	moment      *rules.Battle
	fromOpening bool
	plan        sim.Plan
	pictures    map[string][]byte

	trial   *trial
	results []sim.Result
	// finding is nil unless the plan has a Balance.
	finding *sim.Finding
	// before is the recap of the run whose results were last cleared.
	before []string
	// variant is the result that the map, the figures and the replays are of.
	variant int
	// revision changes with whatever the panels show, and marked is the one that the map has.
	revision, marked int

	mapBox       ui.Box
	grip         stage.Grip
	fitted       bool
	setUp, plots column
}

// A column is one of the two that scroll beside the map.
type column struct {
	scroll ui.Scroll
	cache  ui.Cache[[2]int]
}

func (col *column) draw(c ui.Canvas, box ui.Box, revision int, flow ui.Flow) {
	col.cache.Draw(c, box, [2]int{revision, col.scroll.Offset}, func(c ui.Canvas, box ui.Box) {
		c.Ground(box, paint.Panel)
		col.scroll.Flow(c, box.Inset(4, 6), flow)
	})
}

// A trial is one run, with the battles that it was asked for.
type trial struct {
	*sim.Run
	battles       int
	unused        []string
	levers        func() []sim.Lever
	began, looked time.Time
	cancel        func()
	// replaying is while one of its battles is played again, to be watched.
	running, replaying bool
	// applied says that the value that it found has been given to the battle.
	applied bool
	// csv is the run's own until it is over.
	csv bytes.Buffer
}

// inWords names a figure such as "Slab.pd" as its menu does, with any value that follows it.
func (t *trial) inWords(figure string) string {
	key, value, valued := strings.Cut(figure, "=")
	if key == "" {
		return ""
	}
	if i := slices.IndexFunc(t.levers(), func(l sim.Lever) bool { return l.Who+"."+l.Key == key }); i >= 0 {
		key = t.levers()[i].Who + "’s " + t.levers()[i].Label
	}
	if valued {
		return key + " at " + value
	}
	return key
}

// New makes the simulation of a battle.
func New(w *shell.Window, s Sitting, view *stage.View, links Links) *Screen {
	jobs := max(runtime.GOMAXPROCS(0)-1, 1) // One core is left to the window.
	plan := sim.Plan{Seed: s.Game().Seed(), Battles: sim.UsualBattles, Turns: sim.UsualTurns, Jobs: jobs}
	plan.Balance.Share = sim.UsualShare
	screen := &Screen{window: w, sitting: s, stage: view, links: links, plan: plan}
	view.AddLayer(screen.drawMarks)
	return screen
}

// Enter shows the simulation of the battle as it now is, or says why it cannot.
func (s *Screen) Enter() {
	if s.takeScene(s.fromOpening) {
		s.stage.Skip()
		s.show()
	}
}

// takeScene takes the battle's opening or its present moment as the scenario, and reports whether it could.
func (s *Screen) takeScene(fromOpening bool) bool {
	g, plan := s.sitting.Game(), s.plan
	position := g.Position()
	if fromOpening {
		position = g.Opening()
	}
	if moment := g.Line()[position].Battle; moment != s.moment {
		plan.Scenario, s.pictures = g.Scene(position)
		if s.revise(plan) != nil {
			// They may not be in this scene.
			plan.Vary, plan.Levels, plan.Balance = "", nil, sim.Balance{Share: plan.Balance.Share}
			if s.window.Dialogs.Complain(s.revise(plan)) {
				return false
			}
		}
		s.moment = moment
	}
	s.fromOpening = fromOpening
	s.revision++
	return true
}

func (s *Screen) show() {
	s.revision++
	s.window.Show(s, "Simulating "+s.sitting.Table().Name)
}

// revise takes up a plan, if it is sound, and clears the results of the last.
func (s *Screen) revise(plan sim.Plan) error {
	run, err := sim.New(plan)
	if err != nil {
		return err
	}
	s.stop()
	if lines := recap(s.results, s.finding); lines != nil {
		s.before = lines
	}
	s.plan, s.trial = plan, &trial{Run: run, battles: plan.Battles, unused: run.Unused(), cancel: func() {}}
	s.trial.levers = sync.OnceValue(func() []sim.Lever { return sim.Levers(plan.Scenario) })
	s.look()
	return nil
}

func (s *Screen) start() {
	if !s.takeScene(s.fromOpening) || s.window.Dialogs.Complain(s.revise(s.plan)) {
		return
	}
	t := s.trial
	ctx, cancel := context.WithCancel(context.Background())
	t.began, t.cancel, t.running = time.Now(), cancel, true
	go func() {
		defer cancel()
		err := t.Play(ctx, &t.csv)
		s.window.Chores.Post(func() {
			t.running = false
			s.look()
			if err != nil {
				s.window.Dialogs.Tell("The simulation has stopped", err.Error())
			}
		})
	}()
}

func (s *Screen) stop() {
	if s.trial != nil {
		s.trial.cancel()
	}
}

// look takes up the results so far.
func (s *Screen) look() {
	s.results, s.trial.looked = s.trial.Results(), time.Now()
	for i := range s.results {
		s.results[i].Variant = s.trial.inWords(s.results[i].Variant)
	}
	s.finding = nil
	if found, balancing := s.trial.Finding(); balancing {
		s.finding, s.variant = &found, found.Variant
	}
	s.variant = min(s.variant, len(s.results)-1)
	s.revision++
	s.window.Redraw()
}

func (s *Screen) busy() bool { return s.trial.running || s.trial.replaying }

func (s *Screen) result() *sim.Result { return &s.results[s.variant] }

func (s *Screen) back() {
	s.stop()
	s.stage.Spoil()
	s.links.Back()
}

func (s *Screen) saveCSV() {
	t := s.trial
	if t.running || s.result().Battles == 0 {
		s.window.Remarks.Say("There is nothing to save until a run is over.")
		return
	}
	suggested := game.FileName(s.sitting.Table().Name) + " battles.csv"
	s.window.Saver.PickPath("Save a row for each battle", suggested, func(path string) {
		s.window.Saver.Export(path, func() ([]byte, error) { return t.csv.Bytes(), nil })
	})
}

func (s *Screen) Tick(elapsed time.Duration, _ *ui.Input) (swallowed bool) {
	const lookEvery = 300 * time.Millisecond
	if s.trial.running {
		s.window.StayAwake()
		if time.Since(s.trial.looked) > lookEvery {
			s.look()
		}
	}
	s.stage.Update(elapsed)
	if s.stage.NeedsDraw() {
		s.window.Redraw()
	}
	return false
}

func (s *Screen) Update(in *ui.Input, overZone bool) {
	s.moveCamera(in, !overZone && s.mapBox.Has(in.Mouse))
	switch way := in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown); {
	case in.Pressed(ebiten.KeyEscape) && s.busy():
		s.stop()
	case in.Pressed(ebiten.KeyEscape):
		s.back()
	case in.Enter() && !s.busy():
		s.start()
	case in.Shortcut("s"):
		s.saveCSV()
	case in.Pressed(ebiten.KeyTab):
		s.pick((s.variant + 1) % len(s.results))
	default:
		s.plots.scroll.By(40 * way)
	}
}

func (s *Screen) pick(variant int) {
	s.variant = variant
	s.revision++
}

func (s *Screen) Draw(c ui.Canvas) {
	screen := c.Box
	top, left := screen.CutTop(52), screen.CutLeft(216)
	right, legend := screen.CutRight(340+shell.Spare(c.Box)/6), screen.CutBottom(48)
	s.mapBox = screen
	s.drawMap(c)
	s.drawLegend(c, legend)
	s.drawTopBar(c, top)
	s.setUp.draw(c, left, s.revision, s.setUpFlow)
	plots := results.Plots{Results: s.results, Variant: s.variant, Counters: s.stage.Counters(), Pick: s.pick}
	s.plots.draw(c, right, s.revision, func(c ui.Canvas, column *ui.Box) {
		s.drawFinding(c, column)
		plots.Flow(c, column)
	})
}

func (s *Screen) drawTopBar(c ui.Canvas, box ui.Box) {
	c.Ground(box, paint.Backdrop)
	row := box.Inset(12, 10)
	back := widget.Button{Label: "Back to the battle", Tip: ui.Tip{Text: "Esc. It is as you left it."}, Click: s.back}
	back.Draw(c, row.CutRight(150))
	row.CutRight(6)
	save := widget.Button{Label: "Save the CSV…", Click: s.saveCSV}
	save.Tip.Text = "Ctrl-S. A row for each battle, for a spreadsheet."
	if s.trial.running || s.result().Battles == 0 {
		save.Look = widget.Greyed
	}
	save.Draw(c, row.CutRight(130))
	widget.Plate(c, ui.Shout.Sized(18), "Simulation", paint.Accent, &row)
	c.Name(ui.Title, s.sitting.Table().Name+" · "+s.sitting.Table().Rules, row.Inset(12, 0))
}
