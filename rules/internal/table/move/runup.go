package move

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
)

// An Approach is what a run-up must achieve.
type Approach struct {
	// Aim is what to end beside. A Ranged attack needs only the waypoints.
	Aim    table.Aim
	Ranged bool
	Via    []grid.Cell
	// Least is the cost that the phase's path must come to, for a charge.
	Least int
	// Reach, if it is more than 1, is how far off will do as well as beside.
	Reach int
}

// RunUp finds the move that brings a character beside a target: one that is
// legal if there is one, then the cheapest, then on foot the one that ends nearest
// to the straight line, then the one that heads straight at the target.
func RunUp(t *table.Table, c *table.Counter, gait table.Gait, a Approach) (Order, error) {
	if a.Ranged {
		return Order{Cells: a.Via, Altitude: c.Altitude}, nil
	}
	noWay := func() error {
		return refuse.Blocked("There is no way for %s to %s next to %s.", c.Name, gait.Verb, t.NameOf(a.Aim))
	}
	g := t.Board.Grid
	altitude := c.Altitude
	if gait.Climbs && a.Aim.At.Altitude > altitude+1 || gait.Dives && a.Aim.At.Altitude < altitude-1 {
		altitude = a.Aim.At.Altitude
	}
	var places []grid.Cell
	for _, cell := range g.Within(a.Aim.At.Cell, max(1, a.Reach)) {
		if t.Reaches(endOf(t, gait, cell, altitude), a.Aim, a.Reach) && checkEnd(t, c, gait, cell, altitude) == nil {
			places = append(places, cell)
		}
	}
	if len(places) == 0 {
		return Order{}, noWay()
	}
	mover := Mover(t, c, gait, altitude)
	field := mover.Search(a.Via, gait.Rate, places...)
	defer field.Release()
	var best Order
	least := int64(-1)
	for _, cell := range places {
		order := Order{Cells: append(slices.Clip(a.Via), cell), Altitude: altitude}
		steps, found := field.Steps(cell)
		walk := mover.Walk(steps)
		if gait.Jump != table.NoJump {
			walk, found = jump(t, c, gait, order.Cells, altitude), true
		}
		if !found || len(walk.Cells) == 1 && altitude == c.Altitude {
			continue
		}
		onward, _ := g.Toward(cell, a.Aim.At.Cell)
		score := int64(walk.Path.Cost)<<24 + int64(g.Turns(walk.Path.Heading, onward))
		if turnsFreely(gait) && len(a.Via) == 0 {
			score += 8 * int64(path.Astray(g, c.At, a.Aim.At.Cell, cell))
		}
		if walk.Fault != path.None || walk.Path.Cost > gait.Allowed || walk.Path.Cost < a.Least {
			score += 1 << 48
		}
		if least < 0 || score < least {
			best, least = order, score
		}
	}
	if least < 0 {
		mover.Through = func(section int) bool { return t.Board.Section(section).Kind == board.Door }
		if _, found := mover.Search(a.Via, 0, places[0]).Steps(places[0]); found {
			return best, refuse.Blocked("A shut door keeps %s from %s. Open it, or break it down.",
				c.Name, t.NameOf(a.Aim))
		}
		return best, noWay()
	}
	return best, nil
}

func turnsFreely(g table.Gait) bool { return g.Jump == table.NoJump && g.Steering.Swing == 0 }

// ClearRun reports whether someone on foot has nothing in the way of the straight line up to a cell.
func ClearRun(t *table.Table, c *table.Counter, gait table.Gait, to grid.Cell) bool {
	var steps []grid.Heading
	for cell, h := range t.Board.Grid.Line(c.At, c.At, to) {
		if cell == to {
			break
		}
		steps = append(steps, h)
	}
	gait.SoFar = path.Path{}
	walk := Mover(t, c, gait, c.Altitude).Walk(steps)
	end := board.Place{Cell: walk.Cells[len(walk.Cells)-1], Altitude: c.Altitude}
	unslowed := walk.Path.Cost == t.Board.Grid.Distance(c.At, end.Cell)
	return turnsFreely(gait) && len(steps) > 0 && walk.Fault == path.None && unslowed &&
		checkEnd(t, c, gait, end.Cell, end.Altitude) == nil && !t.Board.Stops(end.Cell, to, c.Altitude)
}
