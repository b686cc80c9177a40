package space

import (
	"reflect"

	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
)

// MakeRoom moves aside anyone whom a new section runs through.
func MakeRoom(t *table.Table) {
	for _, c := range t.Counters {
		if c.Rides == 0 && !t.Board.Fits(c.Footprint()) {
			shift(t, c)
		}
	}
}

// shift moves someone to the nearest room. If that leaves them nothing to stand on, they fall.
func shift(t *table.Table, c *table.Counter) {
	held := t.HeldUp(c)
	Put(t, c, c.Place())
	t.CarryAlong()
	if held && !t.HeldUp(c) {
		t.Undermined = append(t.Undermined, c)
	}
}

// Reshape gives a character the room that their sheet now says. One who no longer fits is moved aside.
func Reshape(t *table.Table, c *table.Counter, shape *board.Shape, clings bool) {
	if reflect.DeepEqual(shape, c.Shape) && clings == c.Clings {
		return
	}
	held := t.HeldUp(c)
	if !reflect.DeepEqual(shape, c.Shape) {
		c.Shape = shape
	}
	c.Clings = clings
	if c.Rides > 0 {
		return
	}
	if !Free(t, c.Place(), c) {
		shift(t, c)
	}
	if held && !t.HeldUp(c) {
		t.Undermined = append(t.Undermined, c)
	}
}

// CheckRoom refuses a character a shape that would not fit where they are.
func CheckRoom(t *table.Table, c *table.Counter, shape *board.Shape) error {
	if shape == nil || reflect.DeepEqual(shape, c.Shape) {
		return nil
	}
	body := board.Footprint{Place: c.Place(), Shape: shape}
	const noRoom = "%s has no room to grow: %s."
	switch other := t.Occupant(body, c); {
	case c.Aboard():
		return refuse.Blocked(noRoom, c.Name, "they are inside "+t.VehicleOf(c).Name)
	case !t.Board.OnMap(body):
		return refuse.Blocked(noRoom, c.Name, "the map ends too near")
	case other != nil && c.Rides == 0 && !other.Hidden:
		return refuse.Blocked(noRoom, c.Name, other.Name+" is in the way")
	case !t.Board.Fits(body):
		return refuse.Blocked(noRoom, c.Name, t.WallName(t.Board.Piercing(body)[0])+" is in the way")
	case other != nil && c.Rides == 0:
		return refuse.Blocked(noRoom, c.Name, "something is in the way")
	}
	return nil
}
