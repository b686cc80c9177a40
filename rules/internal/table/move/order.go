// Package move plans a leg of movement, judges it, and walks it. A system gives the gait and charges the time.
package move

import (
	"cmp"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// An Order is where a player wants one leg to go: by Steps, or else through the places of Way.
// Only on foot does the altitude of a waypoint count.
type Order struct {
	Way   []board.Place
	Steps []grid.Heading
	// Altitude is the one to end at, and Placed says that it was written after a cell.
	Altitude int
	Placed   bool
	// Detours lets a flyer whom a floor stops go by way of a hole or an edge.
	Detours bool
}

// To is the order to go to a place.
func To(p board.Place) Order { return Order{Way: []board.Place{p}, Altitude: p.Altitude} }

func cellsOf(way []board.Place) []grid.Cell {
	cells, _ := table.Split(way)
	return cells
}

// Waypoints reads cells, each at the altitude of the one before unless it has its own.
func Waypoints(c *table.Counter, values ...syntax.Value) (way []board.Place) {
	altitude := c.Altitude
	for _, value := range values {
		for i, cell := range value.Cells {
			altitude = value.Altitude(i, altitude)
			way = append(way, board.Place{Cell: cell, Altitude: altitude})
		}
	}
	return way
}

// OrdersOf reads a move command. Unless it is on foot, each cell that is written with an altitude ends a leg.
func OrdersOf(c *table.Counter, m *table.Mode, move *syntax.Command) []Order {
	steps, _ := move.Key("path")
	orders := []Order{{Steps: steps.Steps, Altitude: c.Altitude}}
	for i, p := range Waypoints(c, move.Args[1:]...) {
		if orders[len(orders)-1].Placed && m.Footing != path.OnFoot {
			orders = append(orders, Order{})
		}
		order := &orders[len(orders)-1]
		order.Way, order.Altitude = append(order.Way, p), p.Altitude
		order.Placed = order.Placed || move.Args[1+i].Placed(0)
	}
	last := &orders[len(orders)-1]
	if altitude, given := move.Key("altitude"); given && !move.Args[len(move.Args)-1].Placed(0) {
		last.Altitude = altitude.Number
	}
	detour, _ := move.Key("detour")
	for i := range orders {
		orders[i].Detours = detour.Yes
	}
	return orders
}

// Legs makes each leg of a move command, by a gait that is asked for afresh, until one is interrupted.
func Legs(
	t *table.Table, c *table.Counter, move *syntax.Command,
	gaitFor func() (table.Gait, error), makeLeg func(table.Gait, Order) error,
) error {
	gait, err := gaitFor()
	if err != nil {
		return err
	}
	interruptions := t.Interruptions
	orders := OrdersOf(c, gait.Mode, move)
	for i := 0; i < len(orders); i++ {
		if i > 0 {
			if t.Interruptions > interruptions || c.Is(table.Felled) || c.Removed {
				return nil
			}
			t.Foresee((*table.Foresight).DropNotes)
			if gait, err = gaitFor(); err != nil {
				return err
			}
		}
		mover := cmp.Or(t.VehicleOf(c), c)
		orders = withDetour(t, mover, gait, orders, i)
		if err := makeLeg(gait, orders[i]); err != nil {
			return namingDoor(t, mover, gait, orders[i], err)
		}
	}
	return nil
}

// CheckAltitude refuses a climb or a dive that the mode cannot make.
func CheckAltitude(t *table.Table, c *table.Counter, gait table.Gait, order Order) error {
	findsAWay := (gait.Footing == path.OnFoot || gait.Lands) && (order.Placed || c.Clings || t.Board.Storeyed())
	switch altitude := order.Altitude; {
	case altitude > c.Altitude && !gait.Climbs && !findsAWay:
		return refuse.Cannot("%s cannot climb by %s.", c.Name, gait.Spoken().Name)
	case altitude < c.Altitude && !gait.Dives && !findsAWay:
		return refuse.Cannot("%s cannot lose altitude by %s.", c.Name, gait.Spoken().Name)
	case t.Aloft(c) && c.Is(table.Flying) && !gait.Dives:
		return refuse.Cannot("%s is flying %s up, and must come down to %s.", c.Name, t.Length(c.Altitude), gait.Spoken().Verb)
	case altitude > max(c.Altitude, t.Scene.Ceiling) && !findsAWay:
		return refuse.Blocked("The ceiling is at %s.", t.Length(t.Scene.Ceiling))
	case altitude > form.LongestDistance+max(c.Altitude, form.LongestDistance):
		return refuse.Blocked("Nothing is that high.")
	}
	return nil
}
