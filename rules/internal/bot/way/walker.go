// Package way gets a bot somewhere: it finds a route, deals with what is on it, and writes the moves.
package way

import (
	"cmp"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/play"
)

// A Walker is one character thinking about where to go. It keeps its memory from one use to the next.
type Walker struct {
	*table.Table
	Tactics table.Tactics
	// Body is what moves when Who does: they, or the vehicle that they are in.
	Who, Body *table.Counter
	// Post, if there is one, says where their orders let them be.
	Post func(board.Place) bool

	// gaits are the ways to move in a fight, once they have been asked for.
	gaits      []table.BotGait
	gaited     bool
	pathfinder pathfinder
}

// Begin sets the walker to think for a character.
func (w *Walker) Begin(t *table.Table, c *table.Counter) {
	w.Table, w.Tactics, w.Who, w.Post, w.gaited = t, t.System.Tactics(), c, nil, false
	w.Body = cmp.Or(t.VehicleOf(c), c)
}

// Gaits lists the ways that the character could move now, short of pushing.
func (w *Walker) Gaits() []table.BotGait {
	if !w.gaited {
		w.gaits, w.gaited = w.Tactics.Gaits(w.gaits[:0], w.Who, false), true
	}
	return w.gaits
}

// Suits reports whether a move by a gait could end at a place, if it got there.
func (w *Walker) Suits(gait *table.BotGait, p board.Place) bool {
	body := w.Body.FootprintAt(p)
	terrain := w.Board.TerrainOf(body)
	switch {
	case gait.Footing == path.Swimming:
		return terrain&board.Wet != 0
	case gait.Lands:
		return w.Board.Supports(body) && terrain&board.Pit == 0
	case gait.Footing == path.OnFoot:
		return terrain&(board.Wet|board.Pit) == 0 && (w.Board.Supports(body) || w.Body.Clings && w.Board.Holds(body))
	case gait.Jump == table.Teleports:
		return (w.Board.Supports(body) || w.Body.Is(table.Flying)) && terrain&board.Pit == 0
	}
	return (gait.Climbs || p.Altitude <= w.Body.Altitude) && p.Altitude <= max(w.Scene.Ceiling, w.Body.Altitude)
}

// Along is the place so many cells toward a cell, or with fewer than none away from it.
func (w *Walker) Along(toward grid.Cell, cells int) board.Place {
	g, from, at := w.Board.Grid, w.Body.At, w.Body.Place()
	if cells < 0 {
		from, toward, cells = toward, from, -cells
	}
	for cell := range g.Line(w.Body.At, from, toward) {
		if !g.Contains(cell) || g.Distance(w.Body.At, cell) > cells {
			break
		}
		at.Cell = cell
	}
	return at
}

// Unsafe reports whether a place would hurt the body, or leave it no air.
func (w *Walker) Unsafe(p board.Place) bool {
	const airless = board.Smoke | board.Vacuum | board.Pit
	return w.Board.Has(airless|board.Harmful) && w.Board.TerrainOf(w.Body.FootprintAt(p))&(airless|board.Harmful) != 0
}

// Stay keeps the character from moving to fight.
func (w *Walker) Stay() {
	here := w.Body.Place()
	w.Post = func(p board.Place) bool { return p == here }
}

// Legal reports whether a command may be given.
func (w *Walker) Legal(advice command.Command) bool { return play.Goes(w.Table, advice) }

// IfLegal words a command, and reports whether it may be given.
func (w *Walker) IfLegal(cmd command.Command, reason string) (command.Command, bool) {
	return table.Advice(cmd, reason), w.Legal(cmd)
}
