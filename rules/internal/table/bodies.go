package table

import (
	"fmt"
	"iter"

	"knockback/rules/event"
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

// Free reports whether a counter could stand at a place.
func (t *Table) Free(p board.Place, c *Counter) bool { return t.hasRoom(c.FootprintAt(p), c) }

func (t *Table) hasRoom(f board.Footprint, c *Counter) bool {
	return t.Occupant(f, c) == nil && t.Board.Fits(f)
}

// NearestFree finds the free place nearest to p at its altitude: on a surface if p is, and on the same
// side of the walls if it can. On a full map it goes up.
func (t *Table) NearestFree(p board.Place, c *Counter) board.Place {
	return t.nearestRoom(c.FootprintAt(p), c)
}

func (t *Table) nearestRoom(f board.Footprint, c *Counter) board.Place {
	free := func(p board.Place) bool { return t.hasRoom(f.At(p), c) }
	standing := func(p board.Place) bool { return t.Board.Supports(f.At(p)) && free(p) }
	if free(f.Place) {
		return f.Place
	}
	// A large body may fit nowhere at all.
	const mostRise = 2 * board.Tallest
	for p := f.Place; p.Altitude <= f.Altitude+mostRise+len(t.Counters); p.Altitude++ {
		tests := []func(board.Place) bool{free}
		if p.Altitude > 0 && t.Board.Supports(f.At(p)) {
			tests = append(tests[:0], standing, free)
		}
		for _, suits := range tests {
			for _, throughWalls := range []bool{false, true} {
				if near, found := t.nearest(p, throughWalls, suits); found {
					return near
				}
			}
		}
	}
	return f.Place
}

func (t *Table) nearest(p board.Place, throughWalls bool, suits func(board.Place) bool) (board.Place, bool) {
	seen := map[grid.Cell]bool{p.Cell: true}
	for open := []board.Place{p}; len(open) > 0; open = open[1:] {
		if suits(open[0]) {
			return open[0], true
		}
		for _, h := range t.Board.Grid.Headings() {
			next := t.Board.Step(open[0], h)
			if t.Board.Grid.Contains(next.Cell) && !seen[next.Cell] && (throughWalls || t.Board.Open(open[0], h)) {
				seen[next.Cell], open = true, append(open, next)
			}
		}
	}
	return p, false
}

// Put places a counter at p, or as near as is free.
func (t *Table) Put(c *Counter, p board.Place) {
	p = t.NearestFree(p, c)
	t.Enters(c, c.Place(), p)
	c.MoveTo(p)
}

// MoveTo sets where the counter is, whatever is there.
func (c *Counter) MoveTo(p board.Place) { c.At, c.Altitude = p.Cell, p.Altitude }

// CueOf is a motion along some places.
func CueOf(motion event.Motion, who string, way ...board.Place) event.Cue {
	cue := event.Cue{Motion: motion, Who: who}
	cue.Path, cue.Altitudes = Split(way)
	return cue
}

// Split gives the cells of some places, and their altitudes unless all are on the ground.
func Split(way []board.Place) (cells []grid.Cell, altitudes []int) {
	cells = make([]grid.Cell, len(way))
	for i, p := range way {
		if cells[i] = p.Cell; p.Altitude != 0 && altitudes == nil {
			altitudes = make([]int, len(way))
		}
		if altitudes != nil {
			altitudes[i] = p.Altitude
		}
	}
	return cells, altitudes
}

// Where words a place: "F5", or up a building "F5 (2″ up)".
func (t *Table) Where(p board.Place) string {
	if p.Altitude == 0 || !t.Board.Storeyed() {
		return p.Cell.String()
	}
	return fmt.Sprintf("%s (%s up)", p.Cell, t.Length(p.Altitude))
}
