// Package game is a sitting at the table: a battle with its history, and what
// the players have selected. It needs no window.
package game

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"knockback/game/internal/save"
	"knockback/game/internal/timeline"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/scenario"
)

// freshSeeds keeps a drawn seed short enough to read out and type again.
const freshSeeds = 1_000_000

// A Game is a scenario being played.
type Game struct {
	// scenario is as it was opened, with its seed, and source as its file last had it.
	scenario, source scenario.Node
	path, savePath   string
	timeline         *timeline.Timeline
	pictures         map[string][]byte
	remarks          []string

	records  []save.Record
	autosave *autosave
	// sums are those of the pictures that came from an autosave.
	sums map[string]string
}

// Open starts a scenario file or a built-in, or carries on with a save. The dice
// follow seed; if that is nil, the scenario's own; and without one, a seed that
// is drawn and recorded. An error about the file is a scenario.Problems.
func Open(nameOrPath string, seed *int64) (*Game, error) {
	if meantAsSave(nameOrPath) {
		g, err := openSave(nameOrPath)
		if err == nil && seed != nil {
			_, err = g.Do(fmt.Sprint("gm seed ", *seed))
		}
		return g, err
	}
	source, pictures, err := load(nameOrPath)
	if err != nil {
		return nil, err
	}
	written := source
	if seed != nil {
		written = written.With("seed", scenario.NewNumber(*seed))
	}
	g, err := New(written, pictures)
	if err != nil {
		return nil, err
	}
	g.source = source
	// A built-in's nodes bear its bare name, which may also be a file's.
	builtIn := func(b maps.BuiltIn) bool { return b.Name == source.File }
	if exists(source.File) && (filepath.Ext(source.File) != "" || !slices.ContainsFunc(maps.BuiltIns(), builtIn)) {
		g.path = absolute(source.File)
	}
	return g, nil
}

func load(nameOrPath string) (scenario.Node, map[string][]byte, error) {
	written, err := maps.Load(nameOrPath)
	if err != nil {
		return written, nil, withOtherProblems(err, written)
	}
	pictures, err := maps.Pictures(written, written.File)
	if err != nil {
		return written, nil, withOtherProblems(err, written)
	}
	return written, pictures, nil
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

// New starts a scenario that is in no file.
func New(s scenario.Node, pictures map[string][]byte) (*Game, error) {
	s = seeded(s, freshSeed())
	opening, err := rules.Open(s)
	if err != nil {
		return nil, err
	}
	g := &Game{scenario: s, timeline: timeline.New(opening), pictures: map[string][]byte{}}
	for name, data := range pictures {
		g.AddPicture(name, data)
	}
	return g, nil
}

func freshSeed() int64 { return 1 + rand.Int64N(freshSeeds) }

// seeded gives a scenario a seed, unless it has its own.
func seeded(s scenario.Node, seed int64) scenario.Node {
	if _, has := s.Get("seed"); has {
		return s
	}
	return s.With("seed", scenario.NewNumber(seed))
}

// Path is the scenario's file, if it has one.
func (g *Game) Path() string { return g.path }

// SavePath is the save that the game was opened from, if any.
func (g *Game) SavePath() string { return g.savePath }

// Remarks says what could not be brought back from an autosave.
func (g *Game) Remarks() []string { return g.remarks }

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
func (g *Game) Seek(n int) {
	g.timeline.Seek(n)
	g.keep()
}

// Commit makes a step the present: an edit of the battle, or a fresh opening.
func (g *Game) Commit(step rules.Step) error {
	defer g.keep()
	return g.timeline.Commit(step)
}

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
	case slices.Equal(words, []string{"gm", "seed"}):
		line = fmt.Sprint("gm seed ", freshSeed())
	}
	step, err := g.Battle().Do(line, realDice...)
	if err == nil {
		err = g.Commit(step)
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
