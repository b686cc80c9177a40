package table

import (
	"slices"
	"strings"

	"knockback/rules/internal/board"
)

// Objects lists the sections of the objects that stand on the map.
func (t *Table) Objects() []int {
	return slices.DeleteFunc(slices.Clone(t.Board.Objects()), func(i int) bool { return !t.Board.State(i).Stands() })
}

// RoomOf is the room that an object takes.
func (t *Table) RoomOf(section int) board.Footprint {
	object := t.Board.Section(section)
	return board.Footprint{
		Place: board.Place{Cell: object.Cell, Altitude: object.Base}, Shape: object.Shape(object.Height),
	}
}

// ByObject reports whether a character is within a step of an object.
func (t *Table) ByObject(c *Counter, section int) bool {
	flat, rise := t.Board.Gap(c.Footprint(), t.RoomOf(section))
	return flat <= 1 && (max(rise, -rise) <= 1 || !t.Board.Storeyed())
}

// Object finds an object by name, standing or carried.
func (t *Table) Object(name string) (section int, found bool) {
	candidates := t.Objects()
	for _, c := range t.Counters {
		if c.Holds > 0 {
			candidates = append(candidates, c.Holds-1)
		}
	}
	for _, i := range candidates {
		if strings.EqualFold(t.Board.Section(i).Name, name) {
			return i, true
		}
	}
	return 0, false
}

// PickUp takes an object off the map.
func (t *Table) PickUp(c *Counter, section int) {
	c.Holds = section + 1
	t.lift(section)
}

func (t *Table) lift(section int) {
	t.Rebuild([]int{section}, func(_ int, state *board.State) { state.Gone = true })
}

// SetDown puts a carried object in the free room nearest to the surface under a place, and gives its new section.
func (t *Table) SetDown(c *Counter, near board.Place) int {
	old := c.Holds - 1
	c.Holds = 0
	return t.setDown(old, near)
}

// RoomForObject finds where an object would be set down.
func (t *Table) RoomForObject(section int, near board.Place) board.Place {
	// Its height is left out, so that a lamp post can lie indoors.
	body := board.Footprint{Place: near, Shape: t.Board.Section(section).Shape(1)}
	return t.nearestRoom(body.At(t.Board.Resting(body)), nil)
}

func (t *Table) setDown(old int, near board.Place) int {
	object, piece, at := *t.Board.Section(old).Wall, t.Board.Section(old).Piece, t.RoomForObject(old, near)
	piece.Cell = at.Cell
	object.Pieces, object.Base = []board.Piece{piece}, at.Altitude
	damage, section := t.Board.State(old).Damage, t.Board.SectionCount()
	keepDamage := func(_ int, state *board.State) { state.Damage = damage }
	t.Board = t.Board.WithWalls(&object).WithStates([]int{section}, keepDamage)
	return section
}

func (t *Table) isObject(name string) bool {
	_, found := t.Object(name)
	return found
}
