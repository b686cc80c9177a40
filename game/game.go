// Package game is a sitting at the table: a battle with its history, and what
// the players have selected. It needs no window.
package game

import (
	"strconv"
	"strings"

	"knockback/game/internal/autosave"
	"knockback/game/internal/referee"
	"knockback/game/internal/save"
	"knockback/game/internal/source"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/scenario"
)

// A Game is a scenario being played. It is a front for the parts that it names.
type Game struct {
	contents *save.Contents
	autosave *autosave.Keeper
	file     source.File
}

// Open starts a scenario file or a built-in, or carries on with a save. The dice
// follow seed; if that is nil, the scenario's own; and without one, a seed that
// is drawn and recorded. An error about the file is a scenario.Problems.
func Open(nameOrPath string, seed *int64) (*Game, error) {
	if save.Meant(storage, nameOrPath) {
		g, err := openSave(nameOrPath)
		if err == nil && seed != nil {
			_, err = referee.Give(g, command.New(command.GMSeed, "", command.Word(strconv.FormatInt(*seed, 10))))
		}
		return g, err
	}
	written, pictures, err := source.Load(nameOrPath)
	if err != nil {
		return nil, err
	}
	return start(written, pictures, seed)
}

// start begins a scenario that has been read from a file.
func start(written scenario.Node, pictures map[string][]byte, seed *int64) (*Game, error) {
	file := source.Of(storage, written)
	if seed != nil {
		written = written.With("seed", scenario.NewNumber(*seed))
	}
	g, err := New(written, pictures)
	if err != nil {
		return nil, err
	}
	g.file = file
	return g, nil
}

// New starts a scenario that is in no file.
func New(s scenario.Node, pictures map[string][]byte) (*Game, error) {
	contents, err := save.Start(source.Seeded(s, int64(referee.FreshSeed())), pictures)
	if err != nil {
		return nil, err
	}
	return playing(contents), nil
}

func playing(contents *save.Contents) *Game {
	return &Game{contents: contents, autosave: autosave.New(storage, contents)}
}

// Seed is the number that the dice followed from the opening.
func (g *Game) Seed() int64 {
	written, _ := g.contents.Scenario.Get("seed")
	seed, _ := strconv.ParseInt(strings.TrimSpace(written.Text), 10, 64) // The rules have accepted it.
	return seed
}

// Battle is the present moment.
func (g *Game) Battle() *rules.Battle { return g.contents.Timeline.Now().Battle }

// Steps is the opening, then each command up to now. It is shared: do not change it.
func (g *Game) Steps() []rules.Step { return g.contents.Timeline.Past() }

// Length counts the commands that Seek can reach, undone ones included.
func (g *Game) Length() int { return g.contents.Timeline.Length() }

// Seek goes to the moment after n commands, or as near as there is; 0 is the opening.
func (g *Game) Seek(n int) {
	g.contents.Timeline.Seek(n)
	g.autosave.Keep()
}

// Commit makes a step the present: an edit of the battle, or a fresh opening.
func (g *Game) Commit(step rules.Step) error {
	defer g.autosave.Keep()
	return g.contents.Timeline.Commit(step)
}

// CanUndo reports whether there is a command to take back.
func (g *Game) CanUndo() bool { return g.contents.Timeline.Position() > 0 }

// CanRedo reports whether there is an undone command to give again.
func (g *Game) CanRedo() bool { return g.contents.Timeline.Position() < g.Length() }

// Do carries out one line. Sides named in realDice roll their own dice. Redo
// gives the step that it restores; undo, a blank line and a comment give a step
// with no events. An error is a *rules.Refusal or a *rules.Owed, and nothing
// has changed.
func (g *Game) Do(line string, realDice ...string) (rules.Step, error) {
	return referee.Do(g, strings.TrimSpace(line), realDice...)
}
