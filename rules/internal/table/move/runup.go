package move

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/touch"
)

// An Approach is what a run-up must achieve.
type Approach struct {
	// Aim is what to end beside. A Ranged attack needs only the waypoints.
	Aim    table.Aim
	Ranged bool
	Via    []board.Place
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
		return Order{Way: a.Via, Altitude: lastAltitude(c, a.Via)}, nil
	}
	r := runner{Table: t, c: c, gait: gait, Approach: a, least: -1}
	var tried []board.Place
	for _, altitude := range r.altitudes() {
		ends := r.ends(altitude)
		r.try(ends)
		tried = append(tried, ends...)
	}
	switch target := t.Aimed(a.Aim); {
	case r.least >= 0:
		return r.best, nil
	case len(tried) == 0 && target != nil && t.Aloft(target) && target.Altitude > c.Footprint().Top()+1:
		return r.underneath(target)
	case len(tried) > 0 && r.onlyADoor(tried[0]):
		return r.best, refuse.Blocked("A shut door keeps %s from %s. Open it, or break it down.",
			c.Name, t.NameOf(a.Aim))
	}
	return r.best, refuse.Blocked("There is no way for %s to %s next to %s.",
		c.Name, gait.Spoken().Verb, t.NameOf(a.Aim))
}

func lastAltitude(c *table.Counter, via []board.Place) int {
	if len(via) == 0 {
		return c.Altitude
	}
	return via[len(via)-1].Altitude
}

// A runner weighs the run-ups of one approach.
type runner struct {
	*table.Table
	Approach
	c     *table.Counter
	gait  table.Gait
	best  Order
	least int64
}

// underneath refuses a target who is too high in the air. With the GM's leave, it is the run-up to the surface below.
func (r *runner) underneath(target *table.Counter) (Order, error) {
	below, why := r.Board.Resting(target.Footprint()), ""
	if r.gait.Lands {
		why = ", as that must end on a surface"
	}
	tooHigh := refuse.OutOfReach("%s is %s up in the air, and %s cannot %s there%s. "+
		"Throw or shoot something, or wait for them to come down.",
		target.Name, r.Length(target.Altitude-below.Altitude), r.c.Name, r.gait.Spoken().Verb, why)
	if err := r.Unless(tooHigh); err != nil {
		return Order{}, err
	}
	r.Aim = table.Spot(below)
	return RunUp(r.Table, r.c, r.gait, r.Approach)
}

// altitudes lists those at which the run-up might end, the likeliest first.
func (r *runner) altitudes() []int {
	own, target := r.c.Altitude, r.RoomAimed(r.Aim)
	_, rise := r.Board.Gap(r.c.Footprint(), target)
	altitudes := []int{own}
	if r.gait.Climbs && rise > 1 || r.gait.Dives && rise < -1 {
		altitudes[0] = max(target.Altitude, min(own, target.Top()))
	}
	if !r.Board.Storeyed() && !r.c.Clings {
		return altitudes
	}
	others := []int{target.Altitude, target.Top() + 1, max(0, target.Altitude-1)}
	for _, end := range r.Board.Flights(target.Place) {
		others = append(others, end.Altitude)
	}
	for _, altitude := range others {
		if !slices.Contains(altitudes, altitude) &&
			CheckAltitude(r.Table, r.c, r.gait, Order{Altitude: altitude}) == nil {
			altitudes = append(altitudes, altitude)
		}
	}
	return altitudes
}

// ends lists the places at an altitude from which the target could be struck.
func (r *runner) ends(altitude int) (places []board.Place) {
	around := max(1, r.Reach) + (r.c.Shape.Head().Extent()+r.RoomAimed(r.Aim).Shape.Extent())*3/2
	for _, cell := range r.Board.Grid.Within(r.Aim.At.Cell, around) {
		p := board.Place{Cell: cell, Altitude: altitude}
		fist := board.Footprint{Place: endOf(r.Table, r.c, r.gait, p), Shape: r.c.Shape.Head()}
		if touch.Reaches(r.Table, fist, r.Aim, r.Reach) &&
			checkEnd(r.Table, r.c, r.gait, leading(r.c, r.gait, p)) == nil &&
			checkLanding(r.Table, r.c, r.gait, p) == nil {
			places = append(places, p)
		}
	}
	return places
}

// try keeps the best way to any of some places, which are at one altitude.
func (r *runner) try(places []board.Place) {
	if len(places) == 0 {
		return
	}
	mover := Mover(r.Table, r.c, r.gait, places[0].Altitude)
	ways := search(mover, r.Via, r.gait.Rate, places...)
	defer ways.release()
	for _, p := range places {
		order := Order{Way: append(slices.Clip(r.Via), p), Altitude: p.Altitude}
		steps, found := ways.steps(p)
		walk := mover.Walk(steps)
		if r.gait.Jump != table.NoJump {
			walk, _ = jump(r.Table, r.c, r.gait, cellsOf(order.Way), p.Altitude)
			found = true
		}
		if !found || len(walk.Way) == 1 && p.Altitude == r.c.Altitude {
			continue
		}
		if score := r.score(walk, p.Cell); r.least < 0 || score < r.least {
			r.best, r.least = order, score
		}
	}
}

func (r *runner) score(walk path.Walk, end grid.Cell) int64 {
	g := r.Board.Grid
	onward, _ := g.Toward(end, r.Aim.At.Cell)
	score := int64(walk.Path.Cost)<<24 + int64(g.Turns(walk.Path.Heading, onward))
	if turnsFreely(r.gait) && len(r.Via) == 0 {
		score += 8 * int64(path.Astray(g, r.c.At, r.Aim.At.Cell, end))
	}
	if walk.Fault != path.None || walk.Path.Cost > r.gait.Allowed || walk.Path.Cost < r.Least {
		score += 1 << 48
	}
	return score
}

// onlyADoor reports whether there would be a way to a place if the doors were open.
func (r *runner) onlyADoor(p board.Place) bool {
	_, found := throughDoors(*Mover(r.Table, r.c, r.gait, p.Altitude), r.Via, p)
	return found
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
	end := walk.End()
	unslowed := walk.Path.Cost == t.Board.Grid.Distance(c.At, end.Cell)
	return turnsFreely(gait) && len(steps) > 0 && walk.Fault == path.None && unslowed &&
		checkEnd(t, c, gait, c.FootprintAt(end)) == nil && !t.Board.Stops(end.Cell, to, c.Altitude)
}
