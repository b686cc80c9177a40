package main

import (
	"encoding/json"
	"errors"

	"knockback/game"
	"knockback/maps"
	"knockback/rules/event"
	"knockback/rules/scenario"
)

// jsonFormat is the version of the objects that --json prints.
const jsonFormat = 1

type seedFlag struct {
	Seed *int64 `placeholder:"N" help:"Roll the dice from this seed, whatever the scenario says."`
}

type runCommand struct {
	Scenario string `arg:"" help:"A scenario file, a save, or a built-in's name."`
	Script   string `arg:"" optional:"" help:"A file with one command to a line, or - for standard input."`
	seedFlag
	Save string `placeholder:"FILE" help:"Write the battle, with its whole history, as a save."`
	Why  bool   `help:"Show the dice, the arithmetic and the rule behind each line of the log."`
	JSON bool   `help:"Print one JSON object in place of the log."`
}

// An outcome begins each JSON object.
type outcome struct {
	Format int        `json:"format"`
	OK     bool       `json:"ok"`
	Error  *game.Stop `json:"error,omitempty"`
}

func outcomeOf(stop *game.Stop) outcome {
	return outcome{Format: jsonFormat, OK: stop == nil, Error: stop}
}

type runReport struct {
	outcome
	Seed   int64           `json:"seed"`
	Events []event.Event   `json:"events"`
	State  json.RawMessage `json:"state"`
}

func (c *runCommand) Run(t *terminal) error {
	g, stop, err := t.play(c.Scenario, c.Script, c.Seed)
	if err != nil {
		return err
	}
	if c.JSON {
		report := runReport{outcomeOf(stop), g.Seed(), []event.Event{}, g.Battle().State()}
		for _, step := range g.Steps() {
			report.Events = append(report.Events, step.Events...)
		}
		t.out.json(report)
	} else {
		t.out.log(g, c.Why)
	}
	if c.Save != "" {
		if err := t.save(g, c.Save); err != nil {
			return err
		}
	}
	return stopped(c.Script, stop)
}

// save writes over an earlier save of the same battle. Of any other file it first keeps a copy.
func (t *terminal) save(g *game.Game, path string) error {
	if !g.Extends(path)() {
		old, err := game.KeepOld(path)
		if err != nil {
			return err
		}
		if old != "" {
			t.messages.line("What was in %s is kept as %s.", path, old)
		}
	}
	return g.Saving()(path)
}

// play opens a scenario and plays a script, if there is one, as far as it goes.
func (t *terminal) play(nameOrPath, script string, seed *int64) (*game.Game, *game.Stop, error) {
	g, err := game.Open(nameOrPath, seed)
	if err != nil {
		return nil, nil, err
	}
	for _, remark := range g.Remarks() {
		t.messages.line("%s: %s", nameOrPath, remark)
	}
	if script == "" {
		return g, nil, nil
	}
	var text string
	if script == "-" {
		text, err = maps.ReadText(scriptName(script), t.in)
	} else {
		text, err = maps.ReadFile(script)
	}
	if err == nil {
		err = g.Play(text)
	}
	if stop, ok := errors.AsType[*game.Stop](err); ok {
		return g, stop, nil
	}
	return g, nil, err
}

func scriptName(script string) string {
	if script == "-" {
		return "standard input"
	}
	return script
}

// stopped names the script and line of a refusal, if there was one.
func stopped(script string, stop *game.Stop) error {
	if stop == nil {
		return nil
	}
	cause := stop.Message + " (" + stop.Code + ")"
	return refusal{scenario.Problem{File: scriptName(script), Line: stop.Line, Cause: cause}}
}
