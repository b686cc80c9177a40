package bot

import (
	"math"
	"slices"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/bot/way"
	"knockback/rules/internal/table"
)

// search looks for enemies when none is to be seen and the fight is not over: half a move, and then a look round.
func (b *turn) search() (command.Command, bool) {
	if b.Winner != "" || b.FreePlay || b.Nearest(b.Who) != nil || !b.hunts() {
		return command.Command{}, false
	}
	if b.Who.Path.Cost == 0 && b.Post == nil {
		spot := b.beat()
		e := way.Errand{
			Aim: spot, Reason: "goes looking for the enemy",
			Arrived: func(p board.Place) bool { return b.Board.Distance(p, spot) <= 1 },
			Pause:   func(board.Place) bool { return true },
		}
		if advice, moving := b.HeadFor(e); moving {
			return advice, true
		}
	}
	return b.IfLegal(b.Who.Does("search"), "looks round for the enemy")
}

// beat is where a searcher is heading. It changes when there has been time to get there, and in the end covers the map evenly.
func (b *turn) beat() board.Place {
	// The two steps of a sequence that fills a square without bunching.
	const across, down = 0.7548776662, 0.5698402910
	const crossing = 24
	g := b.Board.Grid
	turn, _ := b.System.Now()
	turns := (1 + max(g.Columns, g.Rows)/crossing) * b.Tactics.Tempo().TurnsToCross
	n := turn/turns + 7*slices.Index(b.Counters, b.Who)
	// The conversions keep a processor from fusing the sums, which would round them differently.
	cell := grid.Cell{
		Column: int(math.Mod(0.5+float64(across*float64(n)), 1) * float64(g.Columns)),
		Row:    int(math.Mod(0.5+float64(down*float64(n)), 1) * float64(g.Rows)),
	}
	surfaces := b.Board.Surfaces(cell)
	return board.Place{Cell: cell, Altitude: surfaces[n%len(surfaces)]}
}

// hunts reports whether the side has to find its enemies to win, as against getting somewhere or lasting out.
func (b *turn) hunts() bool {
	ours := func(goal table.Goal) bool { return goal.Side == b.Who.Side && goal.Kind != table.Protect }
	return !slices.ContainsFunc(b.Goals, ours) ||
		slices.ContainsFunc(b.Goals, func(goal table.Goal) bool { return ours(goal) && goal.Kind == table.Defeat })
}
