package move

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/table"
)

// longestDetour bounds the flight that is searched for, as the work grows fast with it.
const longestDetour = 30

// mayDetour reports whether an order asks for a way through holes and past edges, and one can be searched for.
// A glider sinks between legs, and where a vehicle's tail lies depends on its way.
func mayDetour(t *table.Table, c *table.Counter, gait table.Gait, order Order) bool {
	flies := gait.Footing == path.Airborne && gait.Jump == table.NoJump && gait.Sink == 0
	return order.Detours && flies && order.Altitude != c.Altitude && c.Shape == c.Shape.Head() &&
		CheckAltitude(t, c, gait, order) == nil
}

// withDetour replaces the i-th of some orders with the legs of a detour, if it cannot be made without one.
func withDetour(t *table.Table, c *table.Counter, gait table.Gait, orders []Order, i int) []Order {
	order := orders[i]
	if len(order.Way) != 1 || !mayDetour(t, c, gait, order) {
		return orders
	}
	goal := board.Place{Cell: order.Way[0].Cell, Altitude: order.Altitude}
	if !mayStop(t, c, gait, goal) || goesDirect(t, c, gait, order) {
		return orders
	}
	soar := soarTo(t, c, gait, order.Altitude, &goal.Cell)
	defer soar.Release()
	if stretches := soar.Stretches(goal.Cell); stretches != nil {
		return slices.Concat(orders[:i], legsOf(stretches), orders[i+1:])
	}
	return orders
}

// goesDirect tries an order as one leg, with no preview and without the GM's leave.
func goesDirect(t *table.Table, c *table.Counter, gait table.Gait, order Order) bool {
	trial := &table.Table{State: t.State}
	trial.StopsAtUnseen = t.StopsAtUnseen
	_, err := Plan(trial, c, gait, order)
	return err == nil
}

// mayStop reports whether a leg may end at a place.
func mayStop(t *table.Table, c *table.Counter, gait table.Gait, p board.Place) bool {
	return checkRoom(t, c, gait, c.FootprintAt(p)) == nil && (gait.Shuns == nil || gait.Shuns(p) == nil)
}

// soarTo searches the way to an altitude. The flyer may keep for a while to that of any storey between.
func soarTo(t *table.Table, c *table.Counter, gait table.Gait, altitude int, goal *grid.Cell) *path.Soar {
	low, high := min(c.Altitude, altitude), max(c.Altitude, altitude)
	between := slices.DeleteFunc(slices.Clone(t.Board.Storeys()), func(storey int) bool {
		return storey <= low || storey >= high
	})
	levels := slices.Concat([]int{low}, between, []int{high})
	if altitude < c.Altitude {
		slices.Reverse(levels)
	}
	movers := make([]*path.Mover, len(levels))
	for i, level := range levels {
		movers[i] = Mover(t, c, gait, level)
		movers[i].Altitude = level
	}
	opens := func(from board.Place, altitude int) bool {
		// A leg ends with a dive, and the next begins with a climb.
		end := board.Place{Cell: from.Cell, Altitude: min(from.Altitude, altitude)}
		return checkShaft(t, c, c.FootprintAt(from), altitude) == nil && (end == c.Place() || mayStop(t, c, gait, end))
	}
	return path.SoarThrough(movers, min(gait.Allowed, gait.SoFar.Cost+longestDetour), goal, opens)
}

// legsOf writes a soar as orders, leaving out any that would go nowhere.
func legsOf(stretches []path.Stretch) (legs []Order) {
	at := stretches[0].Altitude
	for i, stretch := range stretches {
		end := min(stretch.Altitude, stretches[min(i+1, len(stretches)-1)].Altitude)
		if len(stretch.Steps) > 0 || end != at {
			legs = append(legs, Order{Steps: stretch.Steps, Altitude: end, Placed: true})
		}
		at = end
	}
	return legs
}
