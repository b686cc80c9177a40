package move

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// Reach finds every place where a move could end, after the waypoints of its orders. It moves the counter along
// any leg that they finish, so it is for a table that will be thrown away.
func Reach(t *table.Table, c *table.Counter, gait table.Gait, orders ...Order) (view.Reach, error) {
	r := reacher{Table: t, c: c, gait: gait}
	r.Reach = view.Reach{Cells: map[grid.Cell]int{}, Half: gait.Half, Full: gait.Rate, Combat: gait.Combat}
	for i := 0; i < len(orders); i++ {
		r.order = orders[i]
		if !r.order.Placed || gait.Footing == path.OnFoot {
			continue
		}
		orders = withDetour(t, c, r.gait, orders, i)
		r.order = orders[i]
		leg, err := Plan(t, c, r.gait, r.order)
		if err != nil {
			return r.Reach, err
		}
		c.MoveTo(leg.To)
		c.Shape, r.gait.SoFar, r.gait.Sink, r.order = leg.Shape, leg.Path, 0, Order{Altitude: leg.To.Altitude}
	}
	if err := CheckAltitude(t, c, r.gait, r.order); err != nil {
		return r.Reach, err
	}
	if t.Board.Storeyed() || c.Clings {
		r.Places = map[grid.Place]int{}
	}
	if gait.Jump == table.NoJump {
		r.step()
		r.detour()
	} else {
		r.jump()
	}
	return r.Reach, nil
}

// A reacher fills in a reach.
type reacher struct {
	*table.Table
	view.Reach
	c     *table.Counter
	gait  table.Gait
	order Order
}

func (r *reacher) step() {
	ways := search(Mover(r.Table, r.c, r.gait, r.order.Altitude), r.order.Way, r.gait.Allowed)
	defer ways.release()
	for p, cost := range ways.all {
		if r.gait.Footing != path.OnFoot {
			p.Altitude = r.order.Altitude
		}
		if r.trails(p) {
			r.add(p, cost)
		}
	}
}

// detour adds the cells that only a way through holes or past edges leads to.
func (r *reacher) detour() {
	elsewhere := func(p board.Place) bool { return p.Cell != r.c.At }
	if slices.ContainsFunc(r.order.Way, elsewhere) || !mayDetour(r.Table, r.c, r.gait, r.order) {
		return
	}
	soar := soarTo(r.Table, r.c, r.gait, r.order.Altitude, nil)
	defer soar.Release()
	for cell, cost := range soar.All() {
		p := board.Place{Cell: cell, Altitude: r.order.Altitude}
		if _, direct := r.Cells[cell]; !direct && elsewhere(p) && mayStop(r.Table, r.c, r.gait, p) {
			r.keep(p, cost)
		}
	}
}

// trails reports whether a vehicle's tail would be clear at the end of the way to a place.
func (r *reacher) trails(p board.Place) bool {
	if r.c.Shape == r.c.Shape.Head() || r.gait.Backs {
		return true
	}
	near := func(other *table.Counter) bool {
		flat, _ := r.Board.Gap(p.Footprint(), other.Footprint())
		return other != r.c && other.Rides == 0 && flat <= 2*r.c.Shape.Extent()
	}
	if p.Altitude == r.c.Altitude && r.gait.Sink == 0 && !slices.ContainsFunc(r.Counters, near) {
		return true
	}
	_, err := Plan(r.Table, r.c, r.gait, Order{Way: append(slices.Clip(r.order.Way), p), Altitude: p.Altitude})
	return err == nil
}

func (r *reacher) jump() {
	via := cellsOf(r.order.Way)
	for _, cell := range r.Board.Grid.Within(r.c.At, r.gait.Allowed-r.gait.SoFar.Cost) {
		altitudes := []int{r.order.Altitude}
		if r.Places != nil && (r.gait.Lands || r.gait.Climbs) {
			altitudes = r.standings(cell, altitudes)
		}
		for _, altitude := range altitudes {
			p := board.Place{Cell: cell, Altitude: altitude}
			if checkLanding(r.Table, r.c, r.gait, p) != nil ||
				!r.gait.Lands && altitude > max(r.c.Altitude, r.Scene.Ceiling) {
				continue
			}
			walk, _ := jump(r.Table, r.c, r.gait, append(slices.Clip(via), cell), altitude)
			if walk.Fault == path.None {
				r.add(p, walk.Path.Cost)
			}
		}
	}
}

// standings adds the altitudes at which the mover could stand in a cell.
func (r *reacher) standings(cell grid.Cell, altitudes []int) []int {
	for under := range r.Board.Cells(r.c.FootprintAt(board.Place{Cell: cell})) {
		altitudes = append(altitudes, r.Board.Surfaces(under)...)
	}
	slices.Sort(altitudes)
	return slices.Compact(altitudes)
}

func (r *reacher) add(p board.Place, cost int) {
	body := leading(r.c, r.gait, p)
	if cost > r.gait.Allowed || p == r.c.Place() || checkEnd(r.Table, r.c, r.gait, body) != nil ||
		r.gait.Shuns != nil && r.gait.Shuns(endOf(r.Table, r.c, r.gait, p)) != nil {
		return
	}
	r.keep(p, cost)
}

func (r *reacher) keep(p board.Place, cost int) {
	if p.Altitude == r.order.Altitude && p.Cell != r.c.At {
		r.Cells[p.Cell] = cost
	}
	if r.Places != nil && (r.gait.Footing == path.OnFoot || r.Board.Supports(leading(r.c, r.gait, p))) {
		r.Places[grid.Place(p)] = cost
	}
}
