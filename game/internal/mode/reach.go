package mode

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/view"
)

// A shownReach is a reach as it was last cut down to the storey in view.
type shownReach struct {
	whole, shown *view.Reach
	storey       int
}

// reach has, for each cell, the cost of the move that a click on it would make.
func (r *route) reach() *view.Reach {
	move, mobile := r.bar.Mover()
	if !mobile || move.Refusal != "" {
		return nil
	}
	way := r.waypoints
	altitude, set := r.bar.Altitude(move)
	if last := r.setOut(); set && len(way) > 0 && way[len(way)-1].placed && last.Altitude != altitude {
		way = append(slices.Clip(way), stop{Place: last}) // Only a bare cell takes the altitude that is set.
	}
	order := r.bar.Order(move, along(way))
	if r.mayDetour(move) {
		order = detouring(order)
	}
	whole := r.seat.Reach(order)
	if whole == nil || whole.Places == nil || set {
		return whole
	}
	if r.shown.whole != whole || r.shown.storey != r.seat.Storey() {
		r.shown = shownReach{whole, r.cutDown(*whole), r.seat.Storey()}
	}
	return r.shown.shown
}

func (r *route) cutDown(reach view.Reach) *view.Reach {
	reach.Cells = map[grid.Cell]int{}
	for p, cost := range reach.Places {
		if r.seat.Surface(p.Cell) == p {
			reach.Cells[p.Cell] = cost
		}
	}
	return &reach
}
