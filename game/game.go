// Package game is a sitting at the table: a battle with its history, and what
// the players have selected. It needs no window.
package game

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"knockback/game/internal/timeline"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/scenario"
)

// freshSeeds keeps a drawn seed short enough to read out and type again.
const freshSeeds = 1_000_000

// A Game is a scenario being played.
type Game struct {
	scenario scenario.Node
	timeline *timeline.Timeline
	pictures map[string][]byte
	path     string
}

// Open starts a scenario file or a built-in. The dice follow seed; if that is
// nil, the scenario's own; and without one, a seed that is drawn and recorded.
// An error about the file is a scenario.Problems.
func Open(nameOrPath string, seed *int64) (*Game, error) {
	written, err := maps.Load(nameOrPath)
	if err != nil {
		return nil, withOtherProblems(err, written)
	}
	g, err := start(written, seed)
	if err == nil && strings.HasSuffix(nameOrPath, ".toml") {
		g.path = nameOrPath
	}
	return g, err
}

// withOtherProblems adds what the rules find in a scenario that could be read
// in spite of its slips, so that all can be mended in one go.
func withOtherProblems(err error, written scenario.Node) error {
	slips, ok := errors.AsType[scenario.Problems](err)
	if !ok || written.Kind != scenario.Table {
		return err
	}
	_, err = rules.Open(written)
	others, _ := errors.AsType[scenario.Problems](err)
	all := slices.Concat(slips, others)
	slices.SortStableFunc(all, func(a, b scenario.Problem) int { return a.Line - b.Line })
	return all
}

func start(written scenario.Node, seed *int64) (*Game, error) {
	if seed != nil {
		written = written.With("seed", scenario.NewNumber(*seed))
	} else if _, seeded := written.Get("seed"); !seeded {
		written = written.With("seed", scenario.NewNumber(1+rand.Int64N(freshSeeds)))
	}
	opening, err := rules.Open(written)
	if err != nil {
		return nil, err
	}
	return &Game{scenario: written, timeline: timeline.New(opening), pictures: map[string][]byte{}}, nil
}

// Seed is the number that the dice followed from the opening.
func (g *Game) Seed() int64 {
	written, _ := g.scenario.Get("seed")
	seed, _ := strconv.ParseInt(strings.TrimSpace(written.Text), 10, 64) // The rules have accepted it.
	return seed
}

// Battle is the present moment.
func (g *Game) Battle() *rules.Battle { return g.timeline.Now().Battle }

// Steps is the opening, then each command up to now. It is shared: do not change it.
func (g *Game) Steps() []rules.Step { return g.timeline.Past() }

// Length counts the commands that Seek can reach, undone ones included.
func (g *Game) Length() int { return g.timeline.Length() }

// Seek goes to the moment after n commands, or as near as there is; 0 is the opening.
func (g *Game) Seek(n int) { g.timeline.Seek(n) }

// CanUndo reports whether there is a command to take back.
func (g *Game) CanUndo() bool { return g.timeline.Position() > 0 }

// CanRedo reports whether there is an undone command to give again.
func (g *Game) CanRedo() bool { return g.timeline.Position() < g.Length() }

// Do carries out one line. Sides named in realDice roll their own dice. Redo
// gives the step that it restores; undo, a blank line and a comment give a step
// with no events. An error is a *rules.Refusal or a *rules.Owed, and nothing
// has changed.
func (g *Game) Do(line string, realDice ...string) (rules.Step, error) {
	line = strings.TrimSpace(line)
	uncommented, _, _ := strings.Cut(line, "#")
	words := strings.Fields(strings.ToLower(uncommented))
	if len(words) == 0 {
		return rules.Step{Battle: g.Battle()}, nil
	}
	switch verb := words[0]; {
	case (verb == "undo" || verb == "redo") && len(words) > 1:
		return refuse("syntax", "Write "+verb+" alone, once for each command.")
	case verb == "undo":
		return g.undo()
	case verb == "redo":
		return g.redo()
	}
	step, err := g.Battle().Do(line, realDice...)
	if err == nil {
		err = g.timeline.Commit(step)
	}
	if err != nil {
		return rules.Step{}, err
	}
	return g.timeline.Now(), nil
}

func (g *Game) undo() (rules.Step, error) {
	if !g.CanUndo() {
		return refuse("cannot", "There is nothing to undo.")
	}
	g.Seek(g.timeline.Position() - 1)
	return rules.Step{Command: "undo", Battle: g.Battle()}, nil
}

func (g *Game) redo() (rules.Step, error) {
	if !g.CanRedo() {
		return refuse("cannot", "There is nothing to redo.")
	}
	g.Seek(g.timeline.Position() + 1)
	return g.timeline.Now(), nil
}

func refuse(code, message string) (rules.Step, error) {
	return rules.Step{}, &rules.Refusal{Code: code, Message: message}
}

// New starts a scenario that is in no file.
func New(s scenario.Node, pictures map[string][]byte) (*Game, error) {
	g, err := start(s, nil)
	if err != nil {
		return nil, err
	}
	for name, data := range pictures {
		g.AddPicture(name, data)
	}
	return g, nil
}

// Commit makes an edit the present.
func (g *Game) Commit(step rules.Step) error { return g.timeline.Commit(step) }

// Path is the scenario's file, if it has one.
func (g *Game) Path() string { return g.path }
