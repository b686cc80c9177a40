package move

import (
	"fmt"

	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

func judge(t *table.Table, c *table.Counter, leg *Leg, order Order) error {
	if leg.Fault.Blocks() {
		return blockedStep(t, c, leg)
	}
	if err := checkEnd(t, c, leg.Gait, leg.To.Cell, order.Altitude); err != nil {
		return err
	}
	return t.Unless(checkLimits(t, c, leg, order))
}

// checkLimits refuses a leg that is too long, turns too much, or ends where the gait may not.
func checkLimits(t *table.Table, c *table.Counter, leg *Leg, order Order) error {
	gait, cost := leg.Gait, leg.Path.Cost
	that := "that path is " + t.Length(cost)
	if gait.SoFar.Cost > 0 {
		that = fmt.Sprintf("with the %s already moved, that makes %s", t.Length(gait.SoFar.Cost), t.Length(cost))
	}
	switch {
	case cost > gait.Rate:
		return refuse.TooFar("%s can %s %s; %s.", c.Name, gait.Verb, t.Length(gait.Rate), that)
	case cost > gait.Allowed && gait.Allowed <= gait.SoFar.Cost:
		return refuse.NoTime("%s.", gait.NoTime)
	case cost > gait.Allowed:
		return refuse.NoTime("%s, which allows %s; %s.", gait.NoTime, t.Length(gait.Allowed), that)
	case leg.Fault != path.None && len(order.Cells) > 0 && gait.Jump == table.NoJump:
		return refuse.TurnMode("No legal flight of %[2]s reaches %[1]s. The shortest way fails like this. %[3]s",
			leg.To.Cell, t.Length(gait.Rate), badTurn(t, leg))
	case leg.Fault != path.None:
		return refuse.TurnMode("%s", badTurn(t, leg))
	case gait.Shuns != nil:
		return gait.Shuns(leg.To)
	}
	return nil
}

func badTurn(t *table.Table, leg *Leg) string {
	steering := leg.Gait.Steering
	mode, degrees := steering.TurnMode(leg.Path.Cost), 360/len(t.Board.Grid.Headings())
	switch {
	case leg.Gait.Jump == table.Leaps:
		return "A leap is one straight line."
	case leg.Fault == path.TooSharp:
		return fmt.Sprintf("The turn at %s is too sharp: a flyer turns %d° at most.",
			leg.Cells[leg.At], steering.Swing*degrees)
	case leg.Fault == path.TooMany:
		return fmt.Sprintf("A flyer has %s in a phase; the one at %s is one too many.",
			words.Plural(steering.MostTurns, "turn"), leg.Cells[leg.At])
	case leg.At < 0:
		return fmt.Sprintf("A flight of %s has Turn Mode %s, but two earlier turns were only %s apart.",
			t.Length(leg.Path.Cost), t.Length(mode), t.Length(leg.Gap))
	}
	return fmt.Sprintf("Turn Mode %s: %s more before the turn at %s.",
		t.Length(mode), t.Length(mode-leg.Gap), leg.Cells[leg.At])
}

func blockedStep(t *table.Table, c *table.Counter, leg *Leg) error {
	from, to := leg.Cells[leg.At], leg.Cells[leg.At+1]
	if leg.Fault != path.Wall {
		return noWay(t, c, leg.Gait, board.Place{Cell: to, Altitude: leg.Altitude})
	}
	altitude := leg.Altitude
	if leg.Gait.Jump == table.Leaps {
		altitude = leg.Gait.Clears
	}
	obstacle, _ := t.Board.Obstacle(from, to, altitude)
	why := ""
	switch wall := t.Board.Section(obstacle.Toughest); {
	case wall.Kind == board.Door:
		why = " Open it first."
	case leg.Gait.Tunnels && !wall.Unbreakable:
		why = fmt.Sprintf(" It has DEF %d, and %s tunnels through %d.", wall.Hardness, c.Name, leg.Gait.Hardness)
	case wall.Height > 0:
		why = fmt.Sprintf(" It is %s high.", t.Length(wall.Height))
	}
	return refuse.Blocked("%s stands between %s and %s.%s", words.Capital(t.WallName(obstacle.Toughest)), from, to, why)
}

// noWay says why a place cannot be got to at all.
func noWay(t *table.Table, c *table.Counter, gait table.Gait, p board.Place) error {
	switch terrain, other := t.Board.Terrain(p), t.Occupant(p, c); {
	case gait.Footing == path.OnFoot && terrain&board.Wet != 0:
		return refuse.Blocked("%s is water: %s must swim, fly or leap into it.", p.Cell, c.Name)
	case gait.Footing == path.OnFoot && terrain&board.Pit != 0:
		return refuse.Blocked("%s is a pit, which nobody enters on foot.", p.Cell)
	case gait.Footing == path.Swimming && terrain&board.Wet == 0:
		return refuse.Blocked("%s is not water: a swimmer leaves it by running.", p.Cell)
	case other != nil && barredBy(c, other) && !t.Overlooks(c, other):
		return refuse.Blocked("%s bars the way at %s.", other.Name, p.Cell)
	}
	return refuse.Blocked("There is no way for %s to %s to %s.", c.Name, gait.Verb, p.Cell)
}
