// Package editor builds and changes a game's scene from plain inputs: a tool, a
// press, a drag and a form. Each edit is one step of the game's timeline. It
// knows nothing of a window.
package editor

import (
	"fmt"
	"slices"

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
	// storey is the altitude in view, and here what is on it.
	storey  int
	here    level
	storeys []game.Storey
	spoilt  []grid.Cell
	// laid is worked out when a wall is first pointed at.
	laid *layout
	// underway is worked out when it is first asked for, since a window asks in every frame.
	underway *bool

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
		e.battle, e.table = battle, battle.Table()
		e.planned, e.options, e.trail, e.underway = nil, nil, nil, nil
		if before != nil && before.Rules != e.table.Rules {
			e.rules = ""
		}
		if before == nil || before.Map != e.table.Map {
			e.laid = nil
		}
		e.survey()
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
		more := phrase.Plural(len(cells)-1, "more cell")
		return fmt.Sprintf("Walls run through the middle of %s and %s, so they are all but unusable.", cells[0], more)
	}
}

// Notice is why the last input came to nothing, or what it cost besides.
func (e *Editor) Notice() string { return e.notice }

func (e *Editor) grid() grid.Grid { return e.Table().Map.Grid }

// scenario is the battle written down, on its own grid.
func (e *Editor) scenario() scenario.Node { return e.scenarioOn(e.grid()) }

func (e *Editor) scenarioOn(g grid.Grid) scenario.Node { return e.game.Battle().Scenario(g) }
