package move

import (
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

// endOf is where a leg to a place ends: a glider sinks, but no lower than the surface.
func endOf(t *table.Table, c *table.Counter, gait table.Gait, end board.Place) board.Place {
	if gait.Sink > 0 {
		end.Altitude = max(end.Altitude-gait.Sink, t.Board.Resting(c.FootprintAt(end)).Altitude)
	}
	return end
}

// leading is the room that a mover is sure to take at a place: where a vehicle's tail lies depends on its way there.
func leading(c *table.Counter, gait table.Gait, p board.Place) board.Footprint {
	if gait.Backs || p.Cell == c.At {
		return c.FootprintAt(p)
	}
	return board.Footprint{Place: p, Shape: c.Shape.Head()}
}

// checkEnd refuses a leg that would end on someone or inside something, or be stopped on the way up or down.
func checkEnd(t *table.Table, c *table.Counter, gait table.Gait, asked board.Footprint) error {
	if err := checkRoom(t, c, gait, asked.At(endOf(t, c, gait, asked.Place))); err != nil {
		return err
	}
	if gait.Jump != table.NoJump || gait.Footing == path.OnFoot || asked.Altitude == c.Altitude {
		return nil
	}
	if asked.Altitude > c.Altitude {
		return checkShaft(t, c, c.Footprint(), asked.Altitude)
	}
	return checkShaft(t, c, asked.At(board.Place{Cell: asked.Cell, Altitude: c.Altitude}), asked.Altitude)
}

func checkRoom(t *table.Table, c *table.Counter, gait table.Gait, end board.Footprint) error {
	for _, other := range t.Counters {
		if other != c && other.Rides == 0 && !t.Overlooks(c, other) && t.Board.Overlap(other.Footprint(), end) {
			return refuse.Blocked("%s is at %s; a move cannot end on anyone.", other.Name, end.Cell)
		}
	}
	return checkFit(t, c, gait, end)
}

func checkFit(t *table.Table, c *table.Counter, gait table.Gait, end board.Footprint) error {
	switch {
	case t.Board.Fits(end):
		return nil
	case end.Shape == nil && gait.Tunnels:
		return nil
	case end.Shape == nil:
		return refuse.Blocked("%s is filled by %s.", end.Cell, t.WallName(t.Board.Filling(end.Place)))
	case !t.Board.OnMap(end):
		return refuse.Blocked("At %s, part of %s would be off the map.", end.Cell, c.Name)
	case gait.Tunnels:
		return nil
	}
	return refuse.Blocked("%s does not fit at %s, for %s.", c.Name, end.Cell, t.WallName(t.Board.Piercing(end)[0]))
}

// checkShaft refuses a climb or a dive that an enemy, a floor or a block would stop.
func checkShaft(t *table.Table, c *table.Counter, from board.Footprint, altitude int) error {
	for _, other := range t.Counters {
		if barredBy(t, c, other) && !t.Overlooks(c, other) && t.Board.Sweeps(from, altitude, other.Footprint()) {
			return refuse.Blocked("%s is in the way, %s up over %s.", other.Name, t.Length(other.Altitude), other.At)
		}
	}
	if _, stopper := t.Board.Shaft(from, altitude); stopper >= 0 && !c.Is(table.Desolid) {
		way := words.Either(altitude > from.Altitude, "up", "down")
		return refuse.Blocked("%s stops the way %s at %s.", words.Capital(t.WallName(stopper)), way, from.Cell)
	}
	return nil
}
