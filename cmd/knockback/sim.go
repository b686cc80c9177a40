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
	Jobs    int      `placeholder:"N" help:"Play this many at once, rather than one for each core. The results are the same."`
	Turns   int      `default:"${turns}" help:"A battle that outlasts this many turns is a draw."`
	First   int      `placeholder:"N" help:"Begin at this battle, counting from 0, to share a run between machines. Give each the same seed."`
	Vary    []string `placeholder:"WHO.KEY=A,B" sep:"none" help:"Compare values on the same dice, as in Slab.pd=20,25,30 or Ember.Blast.dice=8d6,10d6."`
	Balance string   `placeholder:"WHO.KEY" help:"Find the value of a figure that makes it even, as in Slab.pd or Ember.Blast.dice=6d6..12d6."`
	Share   string   `placeholder:"PERCENT" help:"With --balance, the share of wins to aim for, in place of 50."`
	Side    string   `placeholder:"SIDE" help:"With --balance, whose share that is, in place of the heroes'."`
	Level   []string `placeholder:"SIDE=LEVEL" sep:"none" help:"Have a side's bots play at easy, normal or hard. A level alone is for all sides."`
	CSV     string   `placeholder:"FILE" help:"Write a row for each battle, for a spreadsheet."`
	JSON    bool     `help:"Print one JSON object."`
}

var simDefaults = kong.Vars{"battles": strconv.Itoa(sim.UsualBattles), "turns": strconv.Itoa(sim.UsualTurns)}

func (c *simCommand) Run(t *terminal) error {
	// Battles keep so little alive that the collector would otherwise run every few of them.
	debug.SetGCPercent(800)
	plan, err := c.plan()
	if err != nil {
		return err
	}
	run, err := sim.New(plan)
	if err != nil {
		return err
	}
	if c.CSV == "" {
		return c.play(t, plan, run, nil)
	}
	return c.writeCSV(func(csv io.Writer) error { return c.play(t, plan, run, csv) })
}

func (c *simCommand) plan() (plan sim.Plan, err error) {
	if len(c.Vary) > 1 {
		return plan, errors.New("--vary can be given only once: a run compares the values of one key.")
	}
	plan = sim.Plan{First: c.First, Battles: c.Battles, Turns: c.Turns, Jobs: c.Jobs, Vary: strings.Join(c.Vary, "")}
	if plan.Balance, err = c.balance(); err != nil {
		return plan, err
	}
	for _, given := range c.Level {
		equals := strings.LastIndex(given, "=")
		side, level := given[:max(equals, 0)], given[equals+1:]
		plan.Levels = append(plan.Levels, sim.Level{Side: strings.TrimSpace(side), Level: strings.TrimSpace(level)})
	}
	g, err := game.Open(c.Scenario, nil)
	if err != nil {
		return plan, err
	}
	plan.Seed = g.Seed()
	if plan.Scenario, _ = g.Scene(g.Position()); c.Seed != nil {
		plan.Seed = *c.Seed
	}
	return plan, nil
}

func (c *simCommand) balance() (sim.Balance, error) {
	balance := sim.Balance{Figure: strings.TrimSpace(c.Balance), Side: strings.TrimSpace(c.Side), Share: sim.UsualShare}
	if balance.Figure == "" && c.Share+c.Side != "" {
		return balance, errors.New("--share and --side go with --balance, which names the figure to vary.")
	}
	if c.Share == "" {
		return balance, nil
	}
	share, err := strconv.ParseFloat(strings.Trim(c.Share, "% "), 64)
	if err != nil {
		return balance, fmt.Errorf("--share is “%s”; it must be a percentage, such as 60.", c.Share)
	}
	balance.Share = share / 100
	return balance, nil
}

// play prints the results as far as they go, also after an error.
func (c *simCommand) play(t *terminal, plan sim.Plan, run *sim.Run, csv io.Writer) error {
	if !c.JSON {
		t.out.simHeading(plan, run)
	}
	err := t.simulate(run, csv)
	report := simReportOf(plan, run)
	switch found := report.Balance; {
	case found == nil && report.Battles < c.Battles:
		t.messages.line("Stopped after %d of %d battles.", report.Battles, c.Battles)
	case found != nil && found.Verdict == "":
		t.messages.line("Stopped after %d battles.", found.Played)
	}
	switch {
	case c.JSON:
		t.out.json(report)
	case report.Balance != nil:
		t.out.simFinding(*report.Balance)
	default:
		t.out.simResults(run.Results())
	}
	return err
}

// writeCSV opens the file before the battles, so that a bad path wastes none.
// An old file stays as it is until the new one is whole.
func (c *simCommand) writeCSV(play func(csv io.Writer) error) error {
	source, _ := os.Stat(c.Scenario) // A built-in has no file.
	old, _ := os.Stat(c.CSV)
	ending := strings.ToLower(filepath.Ext(c.CSV))
	if os.SameFile(source, old) || ending == ".toml" || ending == game.SaveExtension {
		return fmt.Errorf("--csv %s could replace a scenario or a save. Give a name that ends in .csv.", c.CSV)
	}
	if !isStream(old) {
		return game.StreamFile(c.CSV, play)
	}
	stream, err := os.OpenFile(c.CSV, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return fmt.Errorf("The CSV file could not be written: %w", err)
	}
	return errors.Join(play(stream), stream.Close())
}

// isStream is true of a pipe, a device and the program's own output, which cannot be replaced.
func isStream(file os.FileInfo) bool {
	output, _ := os.Stdout.Stat() // Without one, no file is it.
	return file != nil && !file.IsDir() && (!file.Mode().IsRegular() || os.SameFile(file, output))
}

// simulate plays until the run is over or Ctrl-C is pressed.
func (t *terminal) simulate(run *sim.Run, csv io.Writer) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	var showing sync.WaitGroup
	defer showing.Wait()
	defer stop()
	if isTerminal(t.messages.to) {
		showing.Go(func() { showProgress(ctx, t.messages.to, run) })
	}
	return run.Play(ctx, csv)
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
func showProgress(ctx context.Context, to io.Writer, run *sim.Run) {
	const width = 76
	began := time.Now()
	for ticks := time.Tick(time.Second / 4); ; {
		select {
		case <-ctx.Done():
			_, _ = fmt.Fprintf(to, "\r%*s\r", width, "")
			return
		case <-ticks:
			_, line := run.Progress(time.Since(began))
			_, _ = fmt.Fprintf(to, "\r%-*s", width, line+". Ctrl-C stops here.")
		}
	}
}
