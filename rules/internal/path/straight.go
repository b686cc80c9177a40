package path

import (
	"slices"

	"knockback/rules/grid"
)

// Astray measures how far a cell lies from the line through two others. A cell on the
// traveller's left counts a little more than its mirror image, as it does in grid.Line.
func Astray(g grid.Grid, from, to, cell grid.Cell) int {
	a, b, c := g.Lattice(from), g.Lattice(to), g.Lattice(cell)
	right := (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X)
	return max(2*right, 1-2*right)
}

// A straightener picks, among a flood's cheapest ways to a cell, the one that keeps nearest to the straight line.
type straightener struct {
	*Field
	flood    *flood
	from, to grid.Cell
	// ways holds the best way to each state that has been asked about.
	ways sparse[way]
}

// A way is the last step into a state, from the state before.
type way struct {
	// astray sums how far each cell so far lies from the line, plus 1.
	astray  int64
	before  int32
	heading grid.Heading
}

// straightest appends the steps from the best of some states, all of one cell, back to the flood's start,
// and gives the state there.
func (f *Field) straightest(fl *flood, ends []int, steps []grid.Heading) ([]grid.Heading, int) {
	s := &f.straightener
	s.Field, s.flood, s.from, s.to = f, fl, fl.start, f.grid.Cell(ends[0]/2)
	s.ways.reset(2 * f.grid.Count())
	state := slices.MinFunc(ends, func(a, b int) int { return int(min(1, max(-1, s.best(a).astray-s.best(b).astray))) })
	for last := s.best(state); last.before >= 0; last = s.best(state) {
		steps, state = append(steps, last.heading), int(last.before)
	}
	return steps, state
}

func (s *straightener) best(state int) way {
	if known := s.ways.at[state]; known.astray != 0 {
		return known
	}
	best := way{astray: 1, before: -1}
	for _, h := range s.grid.Headings() {
		earlier, cheapest := s.before(s.flood, state, h)
		if !cheapest {
			continue
		}
		if astray := s.best(earlier).astray; best.before < 0 || astray < best.astray {
			best = way{astray, int32(earlier), h}
		}
	}
	best.astray += int64(Astray(s.grid, s.from, s.to, s.grid.Cell(state/2)))
	s.ways.set(state, best)
	return best
}

// ends lists the states in which a cell is reached most cheaply, and with the fewest burns.
func (fl *flood) ends(cell int) []int {
	even, odd := 2*cell, 2*cell+1
	if fl.costOf(even) != fl.costOf(odd) || fl.harmful && fl.burns.at[even] != fl.burns.at[odd] {
		return []int{fl.cheapest(cell)}
	}
	return []int{even, odd}
}
