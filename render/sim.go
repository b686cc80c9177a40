package render

import (
	"bytes"
	"context"
	"image"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/game/sim"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules"
)

const simulateHelp = "Bots play this scene hundreds of times, to show who wins and why."

// A simulation is the screen on which bots play a battle's scene many times. It borrows the battle's view of the map.
type simulation struct {
	window *window
	battle *battle
	// moment is the point in the battle that the plan's scenario was taken from.
	moment      *rules.Battle
	fromOpening bool
	plan        sim.Plan
	pictures    map[string][]byte

	trial   *trial
	results []sim.Result
	// variant is the result that the map, the figures and the replays are of.
	variant int
	// revision changes with whatever the panels show.
	revision int

	mat                     ui.Box
	panning, fitted         bool
	last                    image.Point
	setUp, plots            ui.Cache[simState]
	setUpScroll, plotScroll ui.Scroll
	// held is the battle's desk, while a replay has the window's. watching says what that is of.
	held     *desk
	watching string
}

type simState struct{ revision, offset int }

// A trial is one run, with the battles that it was asked for.
type trial struct {
	*sim.Run
	battles       int
	unused        []string
	began, looked time.Time
	cancel        func()
	running       bool
	// csv is the run's own until it is over.
	csv bytes.Buffer
}

// simulate enters the simulation, which keeps its results until the battle moves on.
func (b *battle) simulate() {
	if b.rerun != nil {
		b.rerun.resume()
		return
	}
	g := b.sitting.Game()
	if b.simulation == nil {
		// One core is left to the window.
		plan := sim.Plan{Seed: g.Seed(), Battles: sim.UsualBattles, Turns: sim.UsualTurns, Jobs: max(runtime.GOMAXPROCS(0)-1, 1)}
		b.simulation = &simulation{window: b.window, battle: b, plan: plan}
	}
	if s := b.simulation; s.takeScene(s.fromOpening) {
		b.mat.Skip()
		s.show()
	}
}

// takeScene takes the battle's opening or its present moment as the scenario, and reports whether it could.
func (s *simulation) takeScene(fromOpening bool) bool {
	g, plan := s.battle.sitting.Game(), s.plan
	position := g.Position()
	if fromOpening {
		position = g.Opening()
	}
	if moment := g.Line()[position].Battle; moment != s.moment {
		if plan.Scenario, s.pictures = g.Scene(position); s.revise(plan) != nil {
			plan.Vary = "" // They may not be in this scene.
			if s.window.complain(s.revise(plan)) {
				return false
			}
		}
		s.moment = moment
	}
	s.fromOpening = fromOpening
	s.revision++
	return true
}

func (s *simulation) show() {
	s.revision++
	s.window.show(s, "Simulating "+s.battle.shown.Name)
}

// revise takes up a plan, if it is sound, and clears the results of the last.
func (s *simulation) revise(plan sim.Plan) error {
	run, err := sim.New(plan)
	if err != nil {
		return err
	}
	s.stop()
	s.plan, s.trial = plan, &trial{Run: run, battles: plan.Battles, unused: run.Unused(), cancel: func() {}}
	s.look()
	s.variant = min(s.variant, len(s.results)-1)
	return nil
}

func (s *simulation) start() {
	if s.window.complain(s.revise(s.plan)) {
		return
	}
	t := s.trial
	ctx, cancel := context.WithCancel(context.Background())
	t.began, t.cancel, t.running = time.Now(), cancel, true
	go func() {
		defer cancel()
		err := t.Play(ctx, &t.csv)
		s.window.chores.post(func() {
			t.running = false
			if s.look(); err != nil {
				s.window.open(newMessage(s.window, "The simulation has stopped", err.Error()))
			}
		})
	}()
}

func (s *simulation) stop() {
	if s.trial != nil {
		s.trial.cancel()
	}
}

// look takes up the results so far.
func (s *simulation) look() {
	s.results, s.trial.looked = s.trial.Results(), time.Now()
	s.revision++
	s.window.redraw()
}

func (s *simulation) result() *sim.Result { return &s.results[s.variant] }

func (s *simulation) back() {
	s.stop()
	s.battle.show()
}

func (s *simulation) saveCSV() {
	t := s.trial
	if t.running || s.result().Battles == 0 {
		s.window.say("There is nothing to save until a run is over.")
		return
	}
	s.window.pickSave("Save a row for each battle", game.FileName(s.battle.shown.Name)+" battles.csv", func(path string) {
		s.window.export(path, func() ([]byte, error) { return t.csv.Bytes(), nil })
	})
}

func (s *simulation) tick(elapsed time.Duration, _ *ui.Input) (swallowed bool) {
	const lookEvery = 300 * time.Millisecond
	if s.trial.running {
		if s.window.stayAwake(); time.Since(s.trial.looked) > lookEvery {
			s.look()
		}
	}
	s.battle.showPictures()
	if s.battle.mat.Update(elapsed); s.battle.mat.NeedsDraw() {
		s.window.redraw()
	}
	return false
}

func (s *simulation) update(in *ui.Input, overZone bool) {
	s.moveCamera(in, !overZone && s.mat.Has(in.Mouse))
	switch way := in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown); {
	case in.Pressed(ebiten.KeyEscape) && s.trial.running:
		s.stop()
	case in.Pressed(ebiten.KeyEscape):
		s.back()
	case in.Enter() && !s.trial.running:
		s.start()
	case in.Shortcut("s"):
		s.saveCSV()
	case in.Pressed(ebiten.KeyTab):
		s.pick((s.variant + 1) % len(s.results))
	default:
		s.plotScroll.By(40 * way)
	}
}

func (s *simulation) pick(variant int) {
	s.variant = variant
	s.revision++
}

func (s *simulation) draw(c ui.Canvas) {
	screen := c.Box
	top, left, right := screen.CutTop(52), screen.CutLeft(216), screen.CutRight(340+min(max(c.Box.W-leastWidth, 0), 512)/6)
	legend := screen.CutBottom(48)
	s.mat = screen
	s.drawMap(c)
	s.drawLegend(c, legend)
	s.drawTopBar(c, top)
	column := func(panel *ui.Cache[simState], box ui.Box, scroll *ui.Scroll, flow ui.Flow) {
		panel.Draw(c, box, simState{s.revision, scroll.Offset}, func(c ui.Canvas, box ui.Box) {
			c.Fill(box, 0, paint.Panel)
			c.Add(ui.Zone{Box: box})
			scroll.Flow(c, box.Inset(4, 6), flow)
		})
	}
	column(&s.setUp, left, &s.setUpScroll, s.setUpFlow)
	column(&s.plots, right, &s.plotScroll, s.plotFlow)
}

func (s *simulation) drawTopBar(c ui.Canvas, box ui.Box) {
	c.Fill(box, 0, paint.Backdrop)
	c.Add(ui.Zone{Box: box})
	row := box.Inset(12, 10)
	c.Button(row.CutRight(150), ui.Button{Label: "Back to the battle", Tip: ui.Tip{Text: "Esc. It is as you left it."}, Click: s.back})
	row.CutRight(6)
	save := ui.Button{Label: "Save the CSV…", Tip: ui.Tip{Text: "Ctrl-S. A row for each battle, for a spreadsheet."}, Click: s.saveCSV}
	if s.trial.running || s.result().Battles == 0 {
		save.Look = ui.Greyed
	}
	c.Button(row.CutRight(130), save)
	c.Run(ui.Title.In(paint.Accent), "Simulation", &row)
	c.Text(ui.Title, s.battle.shown.Name+" · "+s.battle.shown.Rules, row.Inset(12, 0))
}
