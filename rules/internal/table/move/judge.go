package move

import (
	"fmt"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

// judge refuses a leg that has been walked. Found says that its steps were found, not given.
func judge(t *table.Table, c *table.Counter, leg *Leg, end board.Footprint, found bool) error {
	if err := checkLanding(t, c, leg.Gait, end.Place); err != nil {
		return err
	}
	if leg.Fault.Blocks() {
		return blockedStep(t, c, leg)
	}
	if err := checkEnd(t, c, leg.Gait, end); err != nil {
		return err
	}
	return t.Unless(checkLimits(t, c, leg, found))
}

// checkLimits refuses a leg that is too long, turns too much, or ends where the gait may not.
func checkLimits(t *table.Table, c *table.Counter, leg *Leg, found bool) error {
	gait, cost := leg.Gait, leg.Path.Cost
	that := func() string {
		if gait.SoFar.Cost > 0 {
			return fmt.Sprintf("with the %s already moved, that makes %s", t.Length(gait.SoFar.Cost), t.Length(cost))
		}
		return "that path is " + t.Length(cost)
	}
	switch {
	case cost > gait.Rate:
		return refuse.TooFar("%s can %s %s; %s.", c.Name, gait.Spoken().Verb, t.Length(gait.Rate), that())
	case cost > gait.Allowed && gait.Allowed <= gait.SoFar.Cost:
		return refuse.NoTime("%s.", gait.NoTime)
	case cost > gait.Allowed:
		return refuse.NoTime("%s, which allows %s; %s.", gait.NoTime, t.Length(gait.Allowed), that())
	case leg.Fault != path.None && found && gait.Jump == table.NoJump:
		return refuse.TurnMode("No legal %s of %s reaches %s. The shortest way fails like this. %s",
			tripOf(gait), t.Length(gait.Rate), leg.To.Cell, badTurn(t, c, leg))
	case leg.Fault != path.None:
		return refuse.TurnMode("%s", badTurn(t, c, leg))
	case gait.Shuns != nil:
		return gait.Shuns(leg.To)
	}
	return nil
}

// tripOf names a path that has a Turn Mode.
func tripOf(gait table.Gait) string {
	if gait.Footing == path.OnFoot {
		return "path"
	}
	return "flight"
}

func badTurn(t *table.Table, c *table.Counter, leg *Leg) string {
	mover := "a flyer"
	if c.Vehicle {
		mover = "a vehicle"
	} else if leg.Gait.Footing == path.OnFoot {
		mover = "a runner"
	}
	steering := leg.Gait.Steering
	mode, degrees := steering.TurnMode(leg.Path.Cost), 360/len(t.Board.Grid.Headings())
	switch {
	case leg.Gait.Jump == table.Leaps:
		return "A leap is one straight line."
	case leg.Fault == path.TooSharp:
		return fmt.Sprintf("The turn at %s is too sharp: %s turns %d° at most.",
			leg.Way[leg.At].Cell, mover, steering.Swing*degrees)
	case leg.Fault == path.TooMany:
		return fmt.Sprintf("%s has %s in a phase; the one at %s is one too many.",
			words.Capital(mover), words.Plural(steering.MostTurns, "turn"), leg.Way[leg.At].Cell)
	case leg.At < 0:
		return fmt.Sprintf("A %s of %s has Turn Mode %s, but two earlier turns were only %s apart.",
			tripOf(leg.Gait), t.Length(leg.Path.Cost), t.Length(mode), t.Length(leg.Gap))
	}
	return fmt.Sprintf("Turn Mode %s: %s more before the turn at %s.",
		t.Length(mode), t.Length(mode-leg.Gap), leg.Way[leg.At].Cell)
}

func blockedStep(t *table.Table, c *table.Counter, leg *Leg) error {
	if leg.Gait.Jump != table.NoJump {
		return blockedLeap(t, c, leg)
	}
	from, h := leg.Way[leg.At], leg.Steps[leg.At]
	switch {
	case leg.Fault == path.OffMap && c.Shape.Head() == nil && !leg.Gait.Backs:
		return refuse.OffMap("That path leaves the map, going %s from %s.", h, from.Cell)
	case leg.Fault == path.OffMap:
		return refuse.Blocked("Going %s from %s, part of %s would be off the map.", h, from.Cell, c.Name)
	case leg.Fault == path.NoStairs && len(t.Board.Flights(from)) > 0 && (c.Vehicle || c.Shape.Extent() > 0):
		return refuse.Blocked("%s is too big for stairs.", c.Name)
	case leg.Fault == path.NoStairs:
		return refuse.Blocked("There is no way %s from %s.", words.Either(h.Rise() > 0, "up", "down"), t.Where(from))
	}
	to := leg.Way[leg.At+1]
	if leg.Fault != path.Wall {
		return noWay(t, c, leg.Gait, to)
	}
	body := board.Footprint{Place: from, Shape: Mover(t, c, leg.Gait, leg.Altitude).Shape}
	obstacle, met := t.Board.Hindrance(body, h, nil)
	if t.Board.Joined(from, to) && h.Rise() != 0 || !met {
		return checkFit(t, c, table.Gait{}, body.At(to))
	}
	if h.Rise() != 0 {
		return refuse.Blocked("%s stops the climb at %s.", words.Capital(t.WallName(obstacle.Toughest)), t.Where(from))
	}
	return standsBetween(t, c, leg.Gait, obstacle.Toughest, from.Cell, to.Cell)
}

func standsBetween(t *table.Table, c *table.Counter, gait table.Gait, section int, from, to grid.Cell) error {
	why := ""
	switch wall := t.Board.Section(section); {
	case wall.Kind == board.Door:
		why = " Open it first."
	case gait.Tunnels && !wall.Unbreakable:
		why = fmt.Sprintf(" It has DEF %d, and %s tunnels through %d.", wall.Hardness, c.Name, gait.Hardness)
	case wall.Height > 0:
		why = fmt.Sprintf(" It is %s high.", t.Length(wall.Height))
	}
	return refuse.Blocked("%s stands between %s and %s.%s", words.Capital(t.WallName(section)), from, to, why)
}

// noWay says why a place cannot be got to at all.
func noWay(t *table.Table, c *table.Counter, gait table.Gait, p board.Place) error {
	body := leading(c, gait, p)
	stands := t.Board.Supports(body) || c.Clings && t.Board.Holds(body)
	switch terrain, other := t.Board.TerrainOf(body), t.Occupant(body, c); {
	case gait.Footing == path.OnFoot && terrain&board.Wet != 0:
		return refuse.Blocked("%s is water: %s must swim, fly or leap into it.", p.Cell, c.Name)
	case gait.Footing == path.OnFoot && terrain&board.Pit != 0:
		return refuse.Blocked("%s is a pit, which nobody enters on foot.", p.Cell)
	case gait.Footing == path.Swimming && terrain&board.Wet == 0:
		return refuse.Blocked("%s is not water: a swimmer leaves it by running.", p.Cell)
	case other != nil && barredBy(t, c, other) && !t.Overlooks(c, other):
		return refuse.Blocked("%s bars the way at %s.", other.Name, p.Cell)
	case gait.Footing == path.OnFoot && !stands && inTheFog(t, p):
		return notSeen(t, p)
	case gait.Footing == path.OnFoot && !stands && (t.Board.Storeyed() || p.Altitude != c.Altitude):
		return refuse.Blocked("There is nothing to stand on at %s, %s up.", p.Cell, t.Length(p.Altitude))
	case gait.Backs:
		return refuse.Blocked("%s reverses only straight back, and needs a clear way.", c.Name)
	case gait.Footing == path.OnFoot && p.Altitude != c.Altitude && (c.Vehicle || c.Shape.Extent() > 0) && !c.Clings:
		return refuse.Blocked("%s is too big for stairs.", c.Name)
	case gait.Footing == path.OnFoot && t.FoggedMap != nil && max(p.Altitude, c.Altitude) > 0:
		return noWaySeen(t, c, gait, p)
	}
	return refuse.Blocked("There is no way for %s to %s to %s.", c.Name, gait.Spoken().Verb, t.Where(p))
}
