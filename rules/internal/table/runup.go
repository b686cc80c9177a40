package table

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
)

// An Approach is what a run-up must achieve.
type Approach struct {
	// Target is what to end next to, and Beside says which places will do.
	Target board.Place
	Beside func(board.Place) bool
	Via    []grid.Cell
	Aim    Aim
	Ranged bool
	// Least is the cost that the phase's path must come to, for a charge.
	Least int
	// Most is the greatest cost that leaves time for the attack.
	Most int
}

// RunUp finds the move that brings a character beside a target: one that is
// legal if there is one, then the cheapest, then the one that heads straight at
// the target. It is false if there is no way at all.
func (t *Table) RunUp(c *Counter, gait Gait, a Approach) (Order, bool) {
	g := t.Board.Grid
	altitude := c.Altitude
	if gait.Climbs && a.Target.Altitude > altitude+1 || gait.Dives && a.Target.Altitude < altitude-1 {
		altitude = a.Target.Altitude
	}
	var places []grid.Cell
	for _, cell := range g.Within(a.Target.Cell, 1) {
		if p := (board.Place{Cell: cell, Altitude: max(0, altitude-gait.Sink)}); a.Beside(p) && t.checkEnd(c, gait, cell, altitude) == nil {
			places = append(places, cell)
		}
	}
	if len(places) == 0 {
		return Order{}, false
	}
	mover := t.Mover(c, gait, altitude)
	field := mover.Search(a.Via, gait.Rate, places...)
	var best Order
	least := -1
	for _, cell := range places {
		order := Order{Cells: append(slices.Clip(a.Via), cell), Altitude: altitude}
		steps, found := field.Steps(cell)
		walk := mover.Walk(steps)
		if gait.Jump != NoJump {
			walk, found = t.jump(c, gait, order.Cells, altitude), true
		}
		if !found || len(walk.Cells) == 1 && altitude == c.Altitude {
			continue
		}
		onward, _ := g.Toward(cell, a.Target.Cell)
		score := 8*walk.Path.Cost + g.Turns(walk.Path.Heading, onward)
		if walk.Fault != path.None || walk.Path.Cost > a.Most || walk.Path.Cost < a.Least {
			score += 1 << 28
		}
		if least < 0 || score < least {
			best, least = order, score
		}
	}
	return best, least >= 0
}

// RunUpTo is RunUp for an Aim.
func (t *Table) RunUpTo(c *Counter, gait Gait, a Approach) (Order, error) {
	if a.Ranged {
		return Order{Cells: a.Via, Altitude: c.Altitude}, nil
	}
	a.Target, a.Most, a.Beside = a.Aim.At, gait.Allowed, func(p board.Place) bool { return t.Beside(p, a.Aim) }
	order, found := t.RunUp(c, gait, a)
	if !found {
		return order, Blocked.Refuse("There is no way for %s to %s next to %s.", c.Name, gait.Verb, t.NameOf(a.Aim))
	}
	return order, nil
}
