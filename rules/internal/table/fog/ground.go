package fog

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

const (
	// farthest is how many cells off ground is made out. It bounds the work on a vast, open map.
	farthest = 60
	// eyeLevel is the altitude from which ground is seen, so that a desk or a car casts no fog.
	eyeLevel = 1
	// stride is how many unseen cells the search steps over, as the view through a door may miss some centres.
	stride = 2
)

// ground flags the cells that any of some eyes can see. It spreads out from them, so its cost is that of what
// is seen, and not of the map.
func ground(b *board.Board, eyes []eye) []bool {
	g := b.Grid
	seen := make([]bool, g.Count())
	// slack is 1 more than the unseen cells that may yet be stepped over from a cell, or 0 if it has not been met.
	slack := make([]uint8, g.Count())
	var open []grid.Cell
	for _, e := range eyes {
		seen[g.Index(e.Cell)], slack[g.Index(e.Cell)] = true, stride+1
		open = append(open, e.Cell)
	}
	eyes = slices.Clone(eyes)
	for next := 0; next < len(open); next++ {
		from := open[next]
		left := slack[g.Index(from)] - 1
		for _, h := range g.Headings() {
			cell := g.Step(from, h)
			if !g.Contains(cell) || slack[g.Index(cell)] >= left {
				continue
			}
			at := g.Index(cell)
			if slack[at] == 0 && anySees(b, eyes, cell) {
				seen[at], slack[at] = true, stride+1
			} else {
				slack[at] = left
			}
			open = append(open, cell)
		}
	}
	for _, cell := range faces(b, open, seen) {
		seen[g.Index(cell)] = true
	}
	return seen
}

// anySees moves the eye that sees a cell to the front, as it is the likeliest to see the next.
func anySees(b *board.Board, eyes []eye, cell grid.Cell) bool {
	for i, e := range eyes {
		if e.sees(b, cell) {
			eyes[0], eyes[i] = e, eyes[0]
			return true
		}
	}
	return false
}

func (e eye) sees(b *board.Board, cell grid.Cell) bool {
	if e.shut {
		return b.Adjacent(e.Place, board.Place{Cell: cell, Altitude: e.Altitude})
	}
	level := max(e.Altitude, eyeLevel)
	from, to := board.Place{Cell: e.Cell, Altitude: level}, board.Place{Cell: cell, Altitude: level}
	switch {
	case b.Grid.Distance(e.Cell, cell) > farthest:
		return false
	case e.keen:
		return b.Senses(from, to)
	}
	return b.Sees(from, to)
}

// faces finds, among some cells, the near sides of blocks and clouds, whose middles no line of sight reaches.
func faces(b *board.Board, cells []grid.Cell, seen []bool) []grid.Cell {
	g := b.Grid
	return slices.DeleteFunc(cells, func(cell grid.Cell) bool {
		here := board.Place{Cell: cell, Altitude: eyeLevel}
		block := b.Filled(here)
		if seen[g.Index(cell)] || !block && b.Terrain(here)&board.Blinding == 0 {
			return true
		}
		return !slices.ContainsFunc(g.Headings(), func(h grid.Heading) bool {
			beside := g.Step(cell, h)
			inTheOpen := func(section int) bool { return b.Section(section).Cell == cell && b.Section(section).Block }
			return g.Contains(beside) && seen[g.Index(beside)] && !b.StopsBut(inTheOpen, beside, cell, eyeLevel)
		})
	})
}
