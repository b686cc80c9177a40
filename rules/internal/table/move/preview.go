package move

import (
	"fmt"
	"slices"

	"knockback/rules/internal/path"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

func route(t *table.Table, leg *Leg, mover *path.Mover) *view.Route {
	route := &view.Route{
		Turns: leg.Turns, Direct: leg.Gait.Jump != table.NoJump, Full: leg.Full(), Altitude: leg.To.Altitude,
	}
	route.Cells, route.Altitudes = table.Split(leg.Way)
	if leg.Gait.Lands {
		route.Peak = min(leg.Altitude, max(leg.From.Altitude, leg.To.Altitude)+leg.Gait.Rate)
	}
	for route.Legal < len(leg.Way) && leg.Costs[route.Legal] <= leg.Gait.Allowed &&
		(leg.Fault == path.None || route.Legal <= leg.At) {
		route.Legal++
	}
	route.Legal = max(1, route.Legal)
	if t.Anyway && !leg.Fault.Blocks() {
		route.Legal = len(leg.Way)
	}
	for _, h := range t.Board.Grid.Headings() {
		next := mover.Walk(append(slices.Clip(leg.Steps), h))
		if !route.Direct && next.Fault == path.None && next.Path.Cost <= leg.Gait.Allowed {
			route.Next = append(route.Next, next.End().Cell)
		}
	}
	return route
}

// joined puts the route of an earlier leg of the same command, if there was one, before another.
func joined(earlier, route *view.Route) *view.Route {
	if earlier == nil {
		return route
	}
	heights := func(r *view.Route) []int { return append(r.Altitudes, make([]int, len(r.Cells)-len(r.Altitudes))...) }
	route.Altitudes = append(heights(earlier), heights(route)[1:]...)
	route.Legal += len(earlier.Cells) - 1
	route.Cells, route.Turns = append(earlier.Cells, route.Cells[1:]...), append(earlier.Turns, route.Turns...)
	return route
}

// TurnNotes describes a flyer's turns so far, for a preview.
func TurnNotes(t *table.Table, leg *Leg) []string {
	steering := leg.Gait.Steering
	mode := steering.TurnMode(leg.Path.Cost)
	if mode == 0 {
		return nil
	}
	notes := []string{fmt.Sprintf("Turn Mode %s · %d of %d turns", t.Length(mode), leg.Path.Turns, steering.MostTurns)}
	if wait := mode - leg.Path.Since; leg.Path.Turns > 0 && wait > 0 && leg.Path.Turns < steering.MostTurns {
		notes = append(notes, t.Length(wait)+" until you may turn")
	}
	return notes
}
