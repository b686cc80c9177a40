package mat

import (
	"slices"

	"knockback/rules/grid"
)

// A guesser carries the ground that the players have seen on under their fog. The boxes that ground is drawn by
// reach into the cells beside them, so a floor or a road that merely stopped at the fog would show a false edge.
type guesser struct {
	*ground
	walls wallIndex
	// unseen is the fog, and blank what of it has yet to be guessed at.
	unseen, blank []bool
}

// A hunch is a zone for a cell, and how many pairs of seen cells bear it out.
type hunch struct{ zone, proof int }

var sideways = [4][2]int{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}

// guess fills in the unseen cells that lie near seen ones, but not past a wall.
func (g *ground) guess(walls wallIndex, unseen []bool) {
	depth := widestRoad / 2 // A road's lines need both its sides.
	if g.raised {
		depth = 2 // As far as the corners of a cell.
	}
	guessing := guesser{g, walls, unseen, slices.Clone(unseen)}
	for range depth {
		guessing.spread()
	}
}

// spread guesses at the cells beside those that are settled.
func (g guesser) spread() {
	zones := map[int]int{}
	for i, blank := range g.blank {
		if !blank {
			continue
		}
		if best, found := g.bestFor(g.Cell(i)); found && !g.strays(g.Cell(i), best) {
			zones[i] = best.zone
		}
	}
	for i, zone := range zones {
		g.cells[i], g.blank[i] = uint16(zone), false
	}
}

func (g guesser) bestFor(c grid.Cell) (best hunch, found bool) {
	for _, way := range sideways {
		beside := off(c, way[0], way[1])
		if !g.Contains(beside) || g.blank[g.Index(beside)] || g.parted(c, beside) {
			continue
		}
		h := g.hunchFrom(c, way)
		if !g.doubtful(h) && (!found || h.proof > best.proof || h.proof == best.proof && h.zone > best.zone) {
			best, found = h, true
		}
	}
	return best, found
}

// hunchFrom has a cell be like its neighbour one way, unless an edge that has been seen would run straight on
// between the two.
func (g guesser) hunchFrom(c grid.Cell, way [2]int) hunch {
	like := hunch{zone: g.zoneOf(off(c, way[0], way[1]))}
	best, nearest := like, widestRoad+1
	for _, sign := range []int{-1, 1} {
		h, far := g.along(c, way, sign)
		if h.proof > 0 && far < nearest && !g.doubtful(h) {
			best, nearest = h, far
		}
	}
	return best
}

// along looks down the line between a cell and its neighbour, for what is seen to lie beside the neighbour's zone.
// It says how far off that begins.
func (g guesser) along(c grid.Cell, way [2]int, sign int) (h hunch, far int) {
	const ample = 2
	zone := g.zoneOf(off(c, way[0], way[1]))
	for step := 1; step <= widestRoad && h.proof < ample; step++ {
		own := off(c, sign*step*way[1], sign*step*way[0])
		other := off(own, way[0], way[1])
		switch {
		case !g.Contains(own):
			return h, far
		case g.unseen[g.Index(own)] || g.unseen[g.Index(other)]:
		case g.zoneOf(other) != zone || h.proof > 0 && g.zoneOf(own) != h.zone || g.parted(c, own):
			return h, far
		case h.proof == 0:
			h, far = hunch{g.zoneOf(own), 1}, step
		default:
			h.proof++
		}
	}
	return h, far
}

// doubtful keeps a stairwell from being taken for the start of a long edge.
func (g guesser) doubtful(h hunch) bool { return g.raised && h.zone == 0 && h.proof < 2 }

// strays keeps an upper floor within a cell of what has been seen of it, or it would get out past an unseen wall.
func (g guesser) strays(c grid.Cell, h hunch) bool {
	if !g.raised || h.zone == 0 {
		return false
	}
	for i := range 9 {
		if near := off(c, i%3-1, i/3-1); g.zoneOf(near) > 0 && !g.unseen[g.Index(near)] && !g.parted(c, near) {
			return false
		}
	}
	return true
}

func (g guesser) parted(a, b grid.Cell) bool { return g.walls.between(g.centre(a), g.centre(b)) }
