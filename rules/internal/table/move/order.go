// Package move plans a leg of movement, judges it, and walks it. A system gives the gait and charges the time.
package move

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// An Order is where a player wants to go: by Steps, or else through Cells.
type Order struct {
	Cells    []grid.Cell
	Steps    []grid.Heading
	Altitude int
}

// OrderOf reads a move command.
func OrderOf(c *table.Counter, move *syntax.Command) Order {
	steps, _ := move.Key("path")
	order := Order{Steps: steps.Steps, Altitude: c.Altitude}
	for _, arg := range move.Args[1:] {
		order.Cells = append(order.Cells, arg.Cells...)
	}
	if altitude, given := move.Key("altitude"); given {
		order.Altitude = altitude.Number
	}
	return order
}

// CheckAltitude refuses a climb or a dive that the mode cannot make.
func CheckAltitude(t *table.Table, c *table.Counter, gait table.Gait, altitude int) error {
	switch {
	case altitude > c.Altitude && !gait.Climbs:
		return refuse.Cannot("%s cannot climb by %s.", c.Name, gait.Name)
	case altitude < c.Altitude && !gait.Dives:
		return refuse.Cannot("%s cannot lose altitude by %s.", c.Name, gait.Name)
	case t.Aloft(c) && c.Is(table.Flying) && !gait.Dives:
		return refuse.Cannot("%s is flying %s up, and must come down to %s.", c.Name, t.Length(c.Altitude), gait.Verb)
	case altitude > max(c.Altitude, t.Scene.Ceiling):
		return refuse.Blocked("The ceiling is at %s.", t.Length(t.Scene.Ceiling))
	}
	return nil
}

// Mover readies a character to take steps. A climb comes before them and a dive after.
func Mover(t *table.Table, c *table.Counter, gait table.Gait, altitude int) *path.Mover {
	m := &path.Mover{
		Board: t.Board, From: c.At, Altitude: max(c.Altitude, altitude), Footing: gait.Footing,
		Steering: gait.Steering, SoFar: gait.SoFar,
	}
	if gait.Tunnels {
		m.Through = func(i int) bool {
			return !m.Board.Section(i).Unbreakable && m.Board.Section(i).Hardness <= gait.Hardness
		}
	}
	if c.Is(table.Desolid) {
		m.Through = func(int) bool { return true }
	}
	if m.SoFar.Steps == 0 {
		m.SoFar.Start = c.At
	}
	if gait.Jump == table.NoJump {
		// A dive costs half, rounded up over the whole path.
		dived := m.SoFar.Dived + max(0, c.Altitude-altitude)
		m.SoFar.Cost += gait.ClimbCost*max(0, altitude-c.Altitude) + (dived+1)/2 - (m.SoFar.Dived+1)/2
		m.SoFar.Dived = dived
	}
	for _, other := range t.Counters {
		if barredBy(c, other) && !t.Overlooks(c, other) {
			for cell := range other.Footprint().CellsAt(m.Altitude) {
				m.Barred = append(m.Barred, cell)
			}
		}
	}
	return m
}

// endOf is where a leg to a cell and an altitude ends: a glider sinks, but no lower than the surface.
func endOf(t *table.Table, gait table.Gait, cell grid.Cell, altitude int) board.Place {
	end := board.Place{Cell: cell, Altitude: altitude}
	end.Altitude -= min(gait.Sink, t.Board.Height(end))
	return end
}

// checkEnd refuses a leg that would end on someone or inside something, or pass through an enemy on the way up or down.
func checkEnd(t *table.Table, c *table.Counter, gait table.Gait, cell grid.Cell, altitude int) error {
	end := endOf(t, gait, cell, altitude)
	for _, other := range t.Counters {
		body := other.Footprint()
		climbs := body.FillsAny(c.At, c.Altitude+1, altitude)
		dives := body.FillsAny(cell, altitude, c.Altitude-1)
		switch {
		case other == c, other.Rides > 0, t.Overlooks(c, other):
		case body.Overlaps(c.FootprintAt(end)):
			return refuse.Blocked("%s is at %s; a move cannot end on anyone.", other.Name, cell)
		case (climbs || dives) && barredBy(c, other) && gait.Jump == table.NoJump:
			return refuse.Blocked("%s is in the way, %s up over %s.", other.Name, t.Length(other.Altitude), other.At)
		}
	}
	if !t.Board.Fits(c.FootprintAt(end)) && !gait.Tunnels {
		return refuse.Blocked("%s is filled by %s.", cell, t.WallName(t.Board.Filling(end)))
	}
	return nil
}

// Reach finds every cell where a move could end, after any waypoints.
func Reach(t *table.Table, c *table.Counter, gait table.Gait, order Order) (view.Reach, error) {
	reach := view.Reach{Cells: map[grid.Cell]int{}, Half: gait.Half, Full: gait.Rate, Combat: gait.Combat}
	if err := CheckAltitude(t, c, gait, order.Altitude); err != nil {
		return reach, err
	}
	add := func(cell grid.Cell, cost int) {
		shunned := gait.Shuns != nil && gait.Shuns(endOf(t, gait, cell, order.Altitude)) != nil
		if cell != c.At && cost <= gait.Allowed && !shunned && checkEnd(t, c, gait, cell, order.Altitude) == nil {
			reach.Cells[cell] = cost
		}
	}
	if gait.Jump == table.NoJump {
		field := Mover(t, c, gait, order.Altitude).Search(order.Cells, gait.Allowed)
		defer field.Release()
		for cell, cost := range field.All() {
			add(cell, cost)
		}
		return reach, nil
	}
	for _, cell := range t.Board.Grid.Within(c.At, gait.Allowed-gait.SoFar.Cost) {
		if walk := jump(t, c, gait, append(slices.Clip(order.Cells), cell), order.Altitude); walk.Fault == path.None {
			add(cell, walk.Path.Cost)
		}
	}
	return reach, nil
}

func barredBy(c *table.Counter, other *table.Counter) bool {
	solid := !c.Is(table.Desolid) && !other.Is(table.Desolid)
	return c.Opposes(other) && !other.Is(table.Unconscious) && other.Rides == 0 && solid
}
