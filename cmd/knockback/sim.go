package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/alecthomas/kong"

	"knockback/game"
	"knockback/game/sim"
)

type simCommand struct {
	Scenario string `arg:"" help:"A scenario file, a save, or a built-in's name."`
	Battles  int    `short:"n" default:"${battles}" help:"How many battles to play."`
	seedFlag
	Jobs  int      `placeholder:"N" help:"Play this many at once, rather than one for each core. The results are the same."`
	Turns int      `default:"${turns}" help:"A battle that outlasts this many turns is a draw."`
	First int      `placeholder:"N" help:"Begin at this battle, counting from 0, to share a run between machines. Give each the same seed."`
	Vary  []string `placeholder:"WHO.KEY=A,B" sep:"none" help:"Compare values on the same dice, as in Slab.pd=20,25,30 or Ember.Blast.dice=8d6,10d6."`
	CSV   string   `placeholder:"FILE" help:"Write a row for each battle, for a spreadsheet."`
	JSON  bool     `help:"Print one JSON object."`
}

var simDefaults = kong.Vars{"battles": strconv.Itoa(sim.UsualBattles), "turns": strconv.Itoa(sim.UsualTurns)}

func (c *simCommand) Run(t *terminal) error {
	// Battles keep so little alive that the collector would otherwise run every few of them.
	debug.SetGCPercent(800)
	if len(c.Vary) > 1 {
		return errors.New("--vary can be given only once: a run compares the values of one key.")
	}
	g, err := game.Open(c.Scenario, nil)
	if err != nil {
		return err
	}
	plan := sim.Plan{Seed: g.Seed(), First: c.First, Battles: c.Battles, Turns: c.Turns, Jobs: c.Jobs, Vary: strings.Join(c.Vary, "")}
	if plan.Scenario, _ = g.Scene(g.Position()); c.Seed != nil {
		plan.Seed = *c.Seed
	}
	run, err := sim.New(plan)
	if err != nil {
		return err
	}
	file, err := c.createCSV()
	if err != nil {
		return err
	}
	if !c.JSON {
		t.out.simHeading(plan, run)
	}
	err = t.simulate(run, c.Battles, file)
	results := run.Results()
	if played := results[0].Battles; played < c.Battles {
		t.messages.line("Stopped after %d of %d battles.", played, c.Battles)
	}
	if c.JSON {
		t.out.json(simReportOf(plan, run.Unused(), results))
	} else {
		t.out.simResults(results)
	}
	return err
}

// createCSV comes before the battles, so that a bad path wastes none.
func (c *simCommand) createCSV() (io.WriteCloser, error) {
	if c.CSV == "" {
		return nil, nil
	}
	source, _ := os.Stat(c.Scenario) // A built-in has no file.
	old, _ := os.Stat(c.CSV)
	if ending := strings.ToLower(filepath.Ext(c.CSV)); os.SameFile(source, old) || ending == ".toml" || ending == game.SaveExtension {
		return nil, fmt.Errorf("--csv %s could replace a scenario or a save. Give a name that ends in .csv.", c.CSV)
	}
	file, err := os.Create(c.CSV)
	if err != nil {
		return nil, fmt.Errorf("The CSV file could not be written: %w", err)
	}
	return file, nil
}

// simulate plays until the run is over or Ctrl-C is pressed.
func (t *terminal) simulate(run *sim.Run, battles int, csv io.WriteCloser) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	var showing sync.WaitGroup
	defer showing.Wait()
	defer stop()
	if isTerminal(t.messages.to) {
		showing.Go(func() { showProgress(ctx, t.messages.to, run, battles) })
	}
	if csv == nil {
		return run.Play(ctx, nil)
	}
	return errors.Join(run.Play(ctx, csv), csv.Close())
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// showProgress rewrites one line, and wipes it at the end. It is no loss if that fails.
func showProgress(ctx context.Context, to io.Writer, run *sim.Run, battles int) {
	const width = 76
	began := time.Now()
	for ticks := time.Tick(time.Second / 4); ; {
		select {
		case <-ctx.Done():
			_, _ = fmt.Fprintf(to, "\r%*s\r", width, "")
			return
		case <-ticks:
			played := run.Results()[0].Battles
			line := fmt.Sprintf("%d of %d battles", played, battles)
			if played > 0 {
				line += ", " + sim.TimeLeft(time.Since(began), played, battles)
			}
			_, _ = fmt.Fprintf(to, "\r%-*s", width, line+". Ctrl-C stops here.")
		}
	}
}
