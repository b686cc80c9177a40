package table

import (
	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

// Footprint is the room that a character takes up.
func (c *Counter) Footprint() board.Footprint { return c.FootprintAt(c.Place()) }

// FootprintAt is the room that a character would take up at a place. Nil is anything that fills one place.
func (c *Counter) FootprintAt(p board.Place) board.Footprint { return p.Footprint() }

// Aloft reports whether a character is in the air, with nothing to stand on.
func (t *Table) Aloft(c *Counter) bool { return !t.Board.Supports(c.Footprint()) }

// Apart is the distance between two characters.
func (t *Table) Apart(c, other *Counter) int { return t.Board.Apart(c.Footprint(), other.Footprint()) }

// Touching reports whether one character can lay hands on another.
func (t *Table) Touching(c, other *Counter) bool {
	return t.Board.Touching(c.Footprint(), other.Footprint())
}

// Occupant finds who, other than that counter, is at a place; or nil. The carried take no room.
func (t *Table) Occupant(p board.Place, other *Counter) *Counter {
	for _, c := range t.Counters {
		if c != other && c.Rides == 0 && c.Footprint().Fills(p) {
			return c
		}
	}
	return nil
}

// Free reports whether a counter could stand at a place.
func (t *Table) Free(p board.Place, c *Counter) bool {
	wanted := c.FootprintAt(p)
	for _, other := range t.Counters {
		if other != c && other.Rides == 0 && other.Footprint().Overlaps(wanted) {
			return false
		}
	}
	return t.Board.Fits(wanted)
}

// NearestFree finds the free place nearest to p at its altitude, on the same
// side of the walls if it can. On a full map it goes up.
func (t *Table) NearestFree(p board.Place, c *Counter) board.Place {
	g := t.Board.Grid
	for ; !t.Free(p, c); p.Altitude++ {
		for _, throughWalls := range []bool{false, true} {
			seen := map[grid.Cell]bool{p.Cell: true}
			for open := []grid.Cell{p.Cell}; len(open) > 0; open = open[1:] {
				if here := (board.Place{Cell: open[0], Altitude: p.Altitude}); t.Free(here, c) {
					return here
				}
				for _, h := range g.Headings() {
					next := g.Step(open[0], h)
					if !g.Contains(next) || seen[next] {
						continue
					}
					if throughWalls || !t.Board.Stops(open[0], next, p.Altitude) {
						seen[next], open = true, append(open, next)
					}
				}
			}
		}
	}
	return p
}

// Put places a counter at p, or as near as is free.
func (t *Table) Put(c *Counter, p board.Place) {
	p = t.NearestFree(p, c)
	if p.Cell != c.At {
		t.Enters(p.Cell)
	}
	c.At, c.Altitude = p.Cell, p.Altitude
}
