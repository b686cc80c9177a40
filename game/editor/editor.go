// Package editor builds and changes a game's scene from plain inputs: a tool, a
// press, a drag and a form. Each edit is one step of the game's timeline. It
// knows nothing of a window.
package editor

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"knockback/game"
	"knockback/game/internal/phrase"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// An Editor is the GM at work on a game.
type Editor struct {
	game  *game.Game
	rules string

	battle *rules.Battle
	table  *view.Table
	spoilt []grid.Cell
	// laid is worked out when a wall is first pointed at.
	laid *layout

	tool Tool
	// keys are each tool's settings, and options the form that shows those of the tool in use.
	keys    map[Tool]scenario.Node
	options []Group

	pointer grid.Inches
	onMap   bool
	// trail is where the pointer has been since the press, if there is one.
	trail []grid.Inches
	// mark is the first of the two clicks that line a picture up.
	mark    *grid.Inches
	planned *plan
	notice  string
}

// New begins to edit a game.
func New(g *game.Game) *Editor {
	e := &Editor{game: g, tool: Select, keys: usualKeys()}
	if table := e.Table(); len(table.Map.Sections)+len(table.Characters) == 0 {
		e.tool = Room
	}
	return e
}

// Table shows the game as it now stands, also after an undo.
func (e *Editor) Table() *view.Table {
	if battle := e.game.Battle(); battle != e.battle {
		before := e.table
		e.battle, e.table, e.planned, e.options, e.trail = battle, battle.Table(), nil, nil, nil
		if before == nil || before.Map != e.table.Map {
			e.spoilt, e.laid = spoiltBy(e.table.Map.Grid, e.table.Map.Sections), nil
		}
	}
	return e.table
}

// Spoilt lists the cells whose centres a wall runs through, which makes them all but unusable.
func (e *Editor) Spoilt() []grid.Cell {
	e.Table()
	return e.spoilt
}

// Warning points out the spoilt cells, those of the sketch included.
func (e *Editor) Warning() string {
	switch cells := slices.Concat(e.Sketch().Spoilt, e.Spoilt()); len(cells) {
	case 0:
		return ""
	case 1:
		return "A wall runs through the middle of " + cells[0].String() + ", so that cell is all but unusable."
	default:
		return "Walls run through the middle of " + cells[0].String() + " and " + phrase.Plural(len(cells)-1, "more cell") + ", so they are all but unusable."
	}
}

// Notice is why the last input came to nothing, or what it cost besides.
func (e *Editor) Notice() string { return e.notice }

func (e *Editor) grid() grid.Grid { return e.Table().Map.Grid }

// Underway reports whether the battle holds anything that starting afresh would lose.
func (e *Editor) Underway() bool {
	for _, step := range slices.Backward(e.game.Steps()) {
		if step.Command == "" || step.Command == game.Afresh {
			break
		}
		if !builds(step.Command) {
			return true
		}
	}
	return false
}

// builds is true of the commands whose whole effect a scenario can hold.
func builds(command string) bool {
	command = strings.ToLower(command)
	begins := func(words string) bool { return strings.HasPrefix(command, words) }
	return !begins("gm wall break") &&
		slices.ContainsFunc([]string{"#", "gm wall", "gm terrain", "gm place", "gm add", "gm remove", "gm hide", "gm reveal"}, begins)
}

// Finish ends the editing. If nobody has acted yet, the clock starts again, so that newcomers get their due place in it.
func (e *Editor) Finish() error {
	if last := e.game.Steps()[e.game.Position()].Command; last == "" || last == game.Afresh || e.Underway() {
		return nil
	}
	return e.Afresh()
}

// Afresh starts the battle again, with everyone fresh and where they now stand.
func (e *Editor) Afresh() error {
	opening, err := rules.Open(e.scenario())
	opening.Command = game.Afresh
	return e.commit(opening, err)
}

// scenario is the battle written down, on its own grid.
func (e *Editor) scenario() scenario.Node { return e.scenarioOn(e.grid()) }

func (e *Editor) scenarioOn(g grid.Grid) scenario.Node { return e.game.Battle().Scenario(g) }

func (e *Editor) commit(step rules.Step, err error) error {
	if err != nil {
		return plainly(err)
	}
	return e.game.Commit(step)
}

func (e *Editor) revise(edited scenario.Node) error { return e.commit(e.game.Battle().Revise(edited)) }

// do gives commands as one step, so that one undo takes back one gesture.
func (e *Editor) do(lines ...string) error { return e.commit(chain(e.game.Battle(), lines)) }

func chain(battle *rules.Battle, lines []string) (whole rules.Step, err error) {
	for i, line := range lines {
		step, err := battle.Do(line)
		if err != nil {
			return whole, err
		}
		if battle = step.Battle; i > 0 {
			step = joined(whole, step)
		}
		whole = step
	}
	return whole, nil
}

func joined(first, second rules.Step) rules.Step {
	first.Command, first.Battle = "# the scene is edited", second.Battle
	first.Facts, first.Events = slices.Concat(first.Facts, second.Facts), slices.Concat(first.Events, second.Events)
	return first
}

// plainly words the rules' problems for someone who has no file in front of them.
func plainly(err error) error {
	problems, ok := errors.AsType[scenario.Problems](err)
	if !ok {
		return err
	}
	lines := make([]string, len(problems))
	for i, problem := range problems {
		lines[i] = sentence(problem)
	}
	return errors.New(strings.Join(lines, "\n"))
}

func sentence(problem scenario.Problem) string {
	return strings.TrimSuffix(phrase.Capital(cmp.Or(problem.Plain, problem.Cause)), ".") + "."
}
