package move

import (
	"fmt"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// namingDoor adds to the refusal of a move, if all that it lacks is an open door.
func namingDoor(t *table.Table, c *table.Counter, gait table.Gait, order Order, err error) error {
	message, code := refuse.Read(err)
	unread := t.Quiet && !t.Trying()
	if unread || !t.Board.HasDoors() || len(order.Way) == 0 || gait.Jump != table.NoJump ||
		code != view.Blocked && code != view.TooFar && code != view.NoTime {
		return err
	}
	last := len(order.Way) - 1
	goal := board.Place{Cell: order.Way[last].Cell, Altitude: order.Altitude}
	if !mayStop(t, c, gait, goal) {
		return err
	}
	mover := Mover(t, c, gait, order.Altitude)
	steps, found := throughDoors(*mover, order.Way[:last], goal)
	walk := mover.Walk(steps)
	if !found || walk.Fault != path.Wall || code != view.Blocked && walk.Path.Cost > gait.Allowed {
		return err
	}
	from, to := walk.Way[walk.At], walk.Way[walk.At+1]
	door, met := t.Board.Hindrance(board.Footprint{Place: from, Shape: mover.Shape}, steps[walk.At], nil)
	if !met {
		return err
	}
	return &refuse.Refusal{Code: code, Message: fmt.Sprintf("%s The short way, through %s at %s/%s, is shut.",
		message, t.WallName(door.Toughest), from.Cell, to.Cell)}
}

// throughDoors finds the way to a place, at any length, that there would be if every door were open.
func throughDoors(m path.Mover, via []board.Place, to board.Place) ([]grid.Heading, bool) {
	m.Through = func(section int) bool { return m.Board.Section(section).Kind == board.Door }
	m.Steering = path.Steering{}
	ways := search(&m, via, 0, to)
	defer ways.release()
	return ways.steps(to)
}
