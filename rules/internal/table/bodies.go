package table

import (
	"iter"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

// Footprint is the room that a character takes up.
func (c *Counter) Footprint() board.Footprint { return c.FootprintAt(c.Place()) }

// FootprintAt is the room that a character would take up at a place. Nil is anything that fills one place.
func (c *Counter) FootprintAt(p board.Place) board.Footprint {
	if c == nil {
		return p.Footprint()
	}
	return board.Footprint{Place: p, Shape: c.Shape}
}

// Aloft reports whether a character is in the air, with nothing to stand on.
func (t *Table) Aloft(c *Counter) bool { return !t.Board.Supports(c.Footprint()) }

// HeldUp reports whether a character has a surface under them or, if they cling, a wall beside them.
func (t *Table) HeldUp(c *Counter) bool {
	return !t.Aloft(c) || c.Clings && t.Board.Holds(c.Footprint())
}

// OnAWall reports whether only clinging keeps someone up.
func (t *Table) OnAWall(c *Counter) bool {
	return c.Clings && c.Rides == 0 && t.Aloft(c) && t.HeldUp(c)
}

// TerrainOf gives the kinds of terrain that concern a character.
func (t *Table) TerrainOf(c *Counter) board.Kind { return t.Board.TerrainOf(c.Footprint()) }

// Apart is the distance between two characters.
func (t *Table) Apart(c, other *Counter) int { return t.Board.Apart(c.Footprint(), other.Footprint()) }

// Touching reports whether one character can lay hands on another. A vehicle's sides keep out all hands.
func (t *Table) Touching(c, other *Counter) bool {
	return !c.Aboard() && !other.Aboard() && t.Board.Touching(c.Footprint(), other.Footprint())
}

// Occupants yields who, other than that counter, is in some room. The carried take none.
func (t *Table) Occupants(f board.Footprint, other *Counter) iter.Seq[*Counter] {
	return func(yield func(*Counter) bool) {
		for _, c := range t.Counters {
			if c.At != f.Cell && c.Shape == nil && f.Shape == nil {
				continue // This is most of them, and bots ask very often.
			}
			if c != other && c.Rides == 0 && t.Board.Overlap(c.Footprint(), f) && !yield(c) {
				return
			}
		}
	}
}

// Occupant is the first of the Occupants, or nil.
func (t *Table) Occupant(f board.Footprint, other *Counter) *Counter {
	for c := range t.Occupants(f, other) {
		return c
	}
	return nil
}

// MoveTo sets where the counter is, whatever is there.
func (c *Counter) MoveTo(p board.Place) { c.At, c.Altitude = p.Cell, p.Altitude }

// Near reports whether a character is in or next to one of those kinds of terrain.
func (t *Table) Near(c *Counter, kinds board.Kind) bool {
	return slices.ContainsFunc(t.Board.Grid.Within(c.At, 1+c.Shape.Extent()), func(cell grid.Cell) bool {
		return t.Board.Terrain(board.Place{Cell: cell, Altitude: c.Altitude})&kinds != 0
	})
}

// Nearest finds the nearest conscious enemy of a character, or nil.
func (t *Table) Nearest(c *Counter) *Counter {
	var nearest *Counter
	least := 0
	for _, other := range t.Counters {
		if other.Is(Unconscious) || !c.Opposes(other) {
			continue
		}
		if far := t.Apart(c, other); nearest == nil || far < least {
			nearest, least = other, far
		}
	}
	return nearest
}
