package way

import (
	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/move"
)

// race is furthestBy for a flyer in a hurry, whose Turn Mode may get them further beside the route than on it.
// It looks at all of their reach, which is too slow for a fight.
func (w *Walker) race(gait *table.BotGait, route []board.Place, beaten int, e Errand) (command.Command, int) {
	const widest = 2
	level := route[len(route)-1].Altitude == w.Body.Altitude && !w.Board.Storeyed()
	if !e.Hurry || !level || gait.Steering.Swing == 0 || gait.Rate > longestSearch || w.Body.Shape != nil || beaten == len(route)-1 {
		return command.Command{}, 0
	}
	reach, err := move.Reach(w.Table, w.Body, gait.Gait, move.Order{Altitude: w.Body.Altitude})
	if err != nil {
		return command.Command{}, 0
	}
	var best board.Place
	furthest := beaten
	for i := min(len(route)-1, gait.Allowed+widest); i > furthest; i-- {
		for _, cell := range w.Board.Grid.Within(route[i].Cell, widest) {
			p := board.Place{Cell: cell, Altitude: w.Body.Altitude}
			gained := i - w.Board.Grid.Distance(cell, route[i].Cell)
			if _, reached := reach.Cells[cell]; reached && gained > furthest && !w.Unsafe(p) && !w.Board.Walled(p, route[i]) {
				best, furthest = p, gained
			}
		}
	}
	if furthest > beaten {
		if order, cost := w.MoveTo(gait, best); cost > 0 {
			return order, furthest
		}
	}
	return command.Command{}, 0
}
