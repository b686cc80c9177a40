// Package space finds bodies somewhere to be, and keeps them out of each other and of the walls.
package space

import (
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// Free reports whether a counter could stand at a place.
func Free(t *table.Table, p board.Place, c *table.Counter) bool { return fits(t, c.FootprintAt(p), c) }

func fits(t *table.Table, f board.Footprint, c *table.Counter) bool {
	return t.Occupant(f, c) == nil && t.Board.Fits(f)
}

// Nearest finds the free place nearest to p at its altitude: on a surface if p is, and on the same
// side of the walls if it can. On a full map it goes up.
func Nearest(t *table.Table, p board.Place, c *table.Counter) board.Place {
	return nearestFor(t, c.FootprintAt(p), c)
}

func nearestFor(t *table.Table, f board.Footprint, c *table.Counter) board.Place {
	free := func(p board.Place) bool { return fits(t, f.At(p), c) }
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
				if near, found := search(t, p, throughWalls, suits); found {
					return near
				}
			}
		}
	}
	return f.Place
}

func search(t *table.Table, p board.Place, throughWalls bool, suits func(board.Place) bool) (board.Place, bool) {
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

// ForObject finds where an object would be set down.
func ForObject(t *table.Table, section int, near board.Place) board.Place {
	// Its height is left out, so that a lamp post can lie indoors.
	body := board.Footprint{Place: near, Shape: t.Board.Section(section).Shape(1)}
	return nearestFor(t, body.At(t.Board.Resting(body)), nil)
}

// Put places a counter at p, or as near as is free.
func Put(t *table.Table, c *table.Counter, p board.Place) {
	p = Nearest(t, p, c)
	t.Enters(c, c.Place(), p)
	c.MoveTo(p)
}

// Dismount gives someone who was carried or aboard a place of their own, as near to one as is free.
func Dismount(t *table.Table, c *table.Counter, near board.Place) {
	if c.Rides > 0 {
		c.GetOff()
		Put(t, c, near)
	}
}
