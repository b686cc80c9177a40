package table

import (
	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

// An Aim is what an attack is pointed at: the character with the ID Target, or
// else the wall or the floor on Step, or else the place alone.
type Aim struct {
	Target int         `json:"target"`
	At     board.Place `json:"at"`
	// Step begins on the attacker's side, at the altitude of At. For the floor under At, both its cells are At's.
	Step []grid.Cell `json:"step,omitempty"`
}

// AimOn is an aim at a character.
func AimOn(c *Counter) Aim { return Aim{Target: c.ID, At: c.Place()} }

// Spot is an aim at a place alone.
func Spot(p board.Place) Aim { return Aim{Target: Nobody, At: p} }

// AtFloor reports whether the aim is at a floor's section.
func (a Aim) AtFloor() bool { return a.Step != nil && a.Step[0] == a.Step[1] }

// Far is the place on the other side of the wall or the floor that is aimed at.
func (a Aim) Far() board.Place {
	if a.AtFloor() {
		return board.Place{Cell: a.At.Cell, Altitude: a.At.Altitude - 1}
	}
	return board.Place{Cell: a.Step[1], Altitude: a.At.Altitude}
}

// Struck finds the wall or the floor that is aimed at, and reports whether it still stands.
func (t *Table) Struck(aim Aim) (board.Obstacle, bool) {
	if !aim.AtFloor() {
		return t.Board.Obstacle(aim.Step[0], aim.Step[1], aim.At.Altitude)
	}
	if floor := t.Board.StandingFloor(aim.At); floor >= 0 {
		return t.Board.ObstacleOf(floor)
	}
	return board.Obstacle{}, false
}

// Gone reports whether the aim was at a wall or a floor that no longer stands.
func (t *Table) Gone(aim Aim) bool {
	if aim.Step == nil {
		return false
	}
	_, stands := t.Struck(aim)
	return !stands
}

// RoomAimed is the room that what is aimed at takes up. A floor has the place on it and the one under it.
func (t *Table) RoomAimed(aim Aim) board.Footprint {
	if aim.AtFloor() {
		return board.Footprint{Place: aim.Far(), Shape: board.ShapeOf(1, 2, nil)}
	}
	return t.Aimed(aim).FootprintAt(aim.At)
}

// DistanceTo is how far a character is from what they aim at.
func (t *Table) DistanceTo(c *Counter, aim Aim) int {
	if aim.Target != Nobody && aim.Step == nil && c.Shape == nil && t.Seats[aim.Target].Shape == nil {
		return t.Board.Distance(c.Place(), aim.At) // the usual case, which bots ask very often
	}
	return t.Board.Apart(c.Footprint(), t.RoomAimed(aim))
}
