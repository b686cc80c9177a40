package fog

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

const (
	// farthest is how many cells off ground is made out. It bounds the work on a vast, open map.
	farthest = 60
	// eyeLevel is the height over its floor from which a storey is seen, so that a desk or a car casts no fog.
	eyeLevel = 1
	// stride is how many unseen cells the search steps over, as the view through a door may miss some centres.
	stride = 2
)

// A search finds what some eyes can see of one storey. It spreads out from where sight comes in, so its cost is
// that of what is seen, and not of the map.
type search struct {
	*board.Board
	eyes []eye
	// floor and top are the lowest and the highest of the storey's altitudes.
	floor, top int
	seen       []bool
	// slack is 1 more than the unseen cells that may yet be stepped over from a cell, or 0 if it has not been met.
	slack []uint8
	// met lists cells as they are met, and done counts those that have been spread from.
	met  []grid.Cell
	done int
}

// ground flags the cells of each storey that any of some eyes can see.
func ground(b *board.Board, eyes []eye) (seen atlas) {
	var searches []*search
	for _, floor := range append([]int{0}, b.Storeys()...) {
		searches = append(searches, &search{
			Board: b, eyes: slices.Clone(eyes), floor: floor, top: b.StoreyTop(floor),
			seen: make([]bool, b.Grid.Count()), slack: make([]uint8, b.Grid.Count()),
		})
	}
	for _, e := range eyes {
		searches[b.StoreyOf(e.Altitude)].mark(e.Cell)
	}
	for i, s := range searches {
		if i > 0 {
			s.enterFrom(searches[i-1])
		}
		s.spread()
	}
	for i := len(searches) - 2; i >= 0; i-- {
		searches[i].enterFrom(searches[i+1])
		searches[i].spread()
	}
	for _, s := range searches {
		for _, cell := range s.faces() {
			s.seen[b.Grid.Index(cell)] = true
		}
		seen = append(seen, s.seen)
	}
	return seen
}

func (s *search) mark(cell grid.Cell) {
	at := s.Grid.Index(cell)
	s.seen[at], s.slack[at], s.met = true, stride+1, append(s.met, cell)
}

// try looks at a cell if it is new, and spreads from it if it has more slack than before.
func (s *search) try(cell grid.Cell, slack uint8) {
	switch at := s.Grid.Index(cell); {
	case s.slack[at] >= slack:
	case s.slack[at] == 0 && s.anySees(cell):
		s.mark(cell)
	default:
		s.slack[at], s.met = slack, append(s.met, cell)
	}
}

func (s *search) spread() {
	for ; s.done < len(s.met); s.done++ {
		from := s.met[s.done]
		left := s.slack[s.Grid.Index(from)] - 1
		for _, h := range s.Grid.Headings() {
			if cell := s.Grid.Step(from, h); s.Grid.Contains(cell) {
				s.try(cell, left)
			}
		}
	}
}

// enterFrom lets sight in from the next storey up or down, wherever no floor parts the two.
func (s *search) enterFrom(other *search) {
	for _, cell := range other.met {
		if other.seen[s.Grid.Index(cell)] &&
			seeThrough(s.Board, board.Place{Cell: cell, Altitude: max(s.floor, other.floor)}) {
			s.try(cell, stride)
		}
	}
}

// anySees moves the eye that sees a cell to the front, as it is the likeliest to see the next.
func (s *search) anySees(cell grid.Cell) bool {
	for i, e := range s.eyes {
		if s.sees(e, cell) {
			s.eyes[0], s.eyes[i] = e, s.eyes[0]
			return true
		}
	}
	return false
}

func (s *search) level() int { return min(s.floor+eyeLevel, s.top) }

func (s *search) sees(e eye, cell grid.Cell) bool {
	own := s.floor <= e.Altitude && e.Altitude <= s.top
	looks := s.Sees
	if e.keen {
		looks = s.Senses
	}
	switch level := max(e.Altitude, s.level()); {
	case e.shut:
		return own && s.Adjacent(e.Place, board.Place{Cell: cell, Altitude: e.Altitude})
	case s.Grid.Distance(e.Cell, cell) > farthest:
		return false
	case own:
		return !e.leaning && looks(board.Place{Cell: e.Cell, Altitude: level}, board.Place{Cell: cell, Altitude: level})
	case e.Altitude < s.floor:
		// From below, a floor is seen only where someone who stood on it would be.
		return !e.leaning && looks(e.Place, board.Place{Cell: cell, Altitude: s.floor})
	}
	return looks(e.Place, board.Place{Cell: cell, Altitude: s.level()}) ||
		looks(e.Place, board.Place{Cell: cell, Altitude: s.floor})
}

// faces finds the near sides of blocks and clouds, whose middles no line of sight reaches.
func (s *search) faces() []grid.Cell {
	g := s.Grid
	return slices.DeleteFunc(s.met, func(cell grid.Cell) bool {
		here := board.Place{Cell: cell, Altitude: s.level()}
		if s.seen[g.Index(cell)] || !s.Filled(here) && s.Terrain(here)&board.Blinding == 0 {
			return true
		}
		return !slices.ContainsFunc(g.Headings(), func(h grid.Heading) bool {
			beside := g.Step(cell, h)
			inTheOpen := func(i int) bool { return s.Section(i).Block && slices.Contains(s.Section(i).Cells(g), cell) }
			return g.Contains(beside) && s.seen[g.Index(beside)] && !s.StopsBut(inTheOpen, beside, cell, here.Altitude)
		})
	})
}
