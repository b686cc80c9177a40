package path

import (
	"iter"
	"math/bits"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

// A Soar is the search for a flyer who passes several levels, and goes straight up or down from one to a later
// wherever the way is open. Heading and Turn Mode carry over, so it cannot be made of one Field after another.
// Like a flight, it searches once for each Turn Mode.
type Soar struct {
	levels []level
	opens  func(from board.Place, altitude int) bool
	// goal, if set, is the only cell that is wanted.
	goal   *grid.Cell
	spots  []spot
	glides []glide
	// arrivals has the best glide to each cell of the last level.
	arrivals map[int32]int32
	waiting  queue
	// mode and longest are the Turn Mode being searched and its greatest cost.
	mode, longest int
}

// A level is one altitude of a soar, with the index plus 1 of each cell's spot.
type level struct {
	*Field
	// paid is the cost of the path before any step, once the flyer has come to this level.
	paid  int
	spots []int32
}

// A spot is what is known of one cell of a level.
type spot struct {
	// shafts lists the later levels that it is open to, once asked.
	shafts []int
	asked  bool
	// latest begins the list of glides that end here, for each heading and parity, as an index plus 1.
	latest [2 * (unheaded + 1)]int32
}

// unheaded is the heading of a flyer who has yet to take a step.
const unheaded = grid.Up

// A glide is one step, or one change of level, from an earlier glide.
type glide struct {
	// rival is the glide before it in its spot's list.
	cell, before, rival, cost int32
	// wait is the distance to go before a turn, and changes counts those of level.
	level, wait, turns, changes int16
	heading                     grid.Heading
	odd                         bool
}

// SoarThrough finds the cheapest legal paths that cost no more than limit, from the first of some movers' altitudes
// to the last's. They are one flyer, each with the climb or the dive to that level paid. Opens says where that can be
// made. Given a goal, it finds only that.
func SoarThrough(movers []*Mover, limit int, goal *grid.Cell, opens func(from board.Place, altitude int) bool) *Soar {
	s := &Soar{opens: opens, goal: goal, arrivals: map[int32]int32{}}
	for _, m := range movers {
		// A search that goes nowhere is left with the level's exits.
		idle := *m
		idle.Steering, idle.SoFar = Steering{}, Path{}
		field := idle.Search(nil, 0)
		field.Mover = *m
		s.levels = append(s.levels, level{field, m.SoFar.Cost, make([]int32, field.grid.Count())})
	}
	first := movers[0]
	widest := first.Steering.TurnMode(limit)
	if first.SoFar.Tightest > 0 {
		widest = min(widest, first.SoFar.Tightest)
	}
	for s.mode = first.Steering.TurnMode(first.SoFar.Cost); s.mode <= widest && !s.found(); s.mode++ {
		s.longest = min(limit, first.Steering.longest(s.mode))
		s.search()
	}
	return s
}

// Release hands the search's memory on to a later one.
func (s *Soar) Release() {
	for _, l := range s.levels {
		l.Release()
	}
}

func (s *Soar) found() bool { return s.goal != nil && len(s.arrivals) > 0 }

func (s *Soar) search() {
	for i := range s.spots {
		clear(s.spots[i].latest[:])
	}
	s.waiting.reset()
	first := s.levels[0]
	p := first.SoFar
	start := glide{
		cell: int32(first.grid.Index(first.From)), before: -1, cost: int32(p.Cost),
		heading: p.Heading, turns: int16(p.Turns), odd: p.Diagonals%2 == 1,
	}
	if p.Steps == 0 {
		start.heading = unheaded
	}
	if p.Turns > 0 {
		start.wait = int16(max(0, s.mode-p.Since))
	}
	s.add(start)
	for cost := 0; cost < len(s.waiting.buckets) && !s.found(); cost++ {
		// A dive may cost nothing, and so lengthen the bucket that it is in.
		for n := 0; n < len(s.waiting.buckets[cost]); n++ {
			i := s.waiting.buckets[cost][n]
			s.arrive(i)
			s.step(i)
			s.change(i)
		}
	}
}

func (s *Soar) spotOf(g *glide) *spot {
	index := &s.levels[g.level].spots[g.cell]
	if *index == 0 {
		s.spots = append(s.spots, spot{})
		*index = int32(len(s.spots))
	}
	return &s.spots[*index-1]
}

// add keeps a glide, unless it cannot get there in time or another is as good in every way.
func (s *Soar) add(g glide) {
	l, ahead := &s.levels[g.level], 0
	if s.goal != nil {
		ahead, _ = l.grid.Steps(l.grid.Cell(int(g.cell)), *s.goal)
	}
	if int(g.cost)+ahead+s.levels[len(s.levels)-1].paid-l.paid > s.longest {
		return
	}
	latest := &s.spotOf(&g).latest[stateOf(int(g.heading), g.odd)]
	for i := *latest; i > 0; i = s.glides[i-1].rival {
		rival := &s.glides[i-1]
		mayRunOut := l.Steering.MostTurns > 0 && rival.turns > g.turns
		if !g.beats(rival) && rival.wait <= g.wait && !mayRunOut {
			return
		}
	}
	g.rival = *latest
	s.waiting.push(int(g.cost), len(s.glides))
	s.glides = append(s.glides, g)
	*latest = int32(len(s.glides))
}

// beats reports whether a glide is cheaper than another, or else simpler.
func (g *glide) beats(other *glide) bool {
	if g.cost != other.cost {
		return g.cost < other.cost
	}
	return g.turns+g.changes < other.turns+other.changes
}

func (s *Soar) arrive(i int32) {
	g := &s.glides[i]
	if int(g.level) < len(s.levels)-1 || s.goal != nil && s.levels[0].grid.Index(*s.goal) != int(g.cell) {
		return
	}
	if best, known := s.arrivals[g.cell]; !known || g.beats(&s.glides[best]) {
		s.arrivals[g.cell] = i
	}
}

func (s *Soar) step(i int32) {
	from := s.glides[i]
	l := &s.levels[from.level]
	exits, steering := l.exitsOf(int(from.cell)), l.Steering
	mayTurn := from.wait == 0 && (steering.MostTurns == 0 || int(from.turns) < steering.MostTurns)
	for open := uint8(exits); open != 0; open &= open - 1 {
		next := from
		next.heading, next.before = grid.Heading(bits.TrailingZeros8(open)), i
		if steering.Swing > 0 && from.heading != unheaded && from.heading != next.heading {
			if !mayTurn || l.grid.Turns(from.heading, next.heading) > steering.Swing {
				continue
			}
			next.turns, next.wait = from.turns+1, int16(s.mode)
		}
		price, odd := l.price(0, next.heading, from.odd)
		next.cell, next.odd = int32(l.step(int(from.cell), exits, next.heading)), odd
		next.cost, next.wait = from.cost+int32(price), max(0, next.wait-int16(price))
		s.add(next)
	}
}

// change goes to each later level, unless the flyer has just come from an earlier one, which led to those too.
func (s *Soar) change(i int32) {
	from := s.glides[i]
	if from.before >= 0 && s.glides[from.before].level != from.level {
		return
	}
	l, here := &s.levels[from.level], s.spotOf(&from)
	for to := int(from.level) + 1; to < len(s.levels) && !here.asked; to++ {
		if s.opens(board.Place{Cell: l.grid.Cell(int(from.cell)), Altitude: l.Altitude}, s.levels[to].Altitude) {
			here.shafts = append(here.shafts, to)
		}
	}
	here.asked = true
	for _, to := range here.shafts {
		next := from
		next.level, next.before, next.changes = int16(to), i, from.changes+1
		next.cost += int32(s.levels[to].paid - l.paid)
		s.add(next)
	}
}

// All yields each cell of the last level that can be got to, with its cost, in no order.
func (s *Soar) All() iter.Seq2[grid.Cell, int] {
	return func(yield func(grid.Cell, int) bool) {
		for cell, i := range s.arrivals {
			if !yield(s.levels[0].grid.Cell(int(cell)), int(s.glides[i].cost)) {
				return
			}
		}
	}
}

// A Stretch is the steps that a flyer takes at one altitude. There may be none.
type Stretch struct {
	Altitude int
	Steps    []grid.Heading
}

// Stretches gives the path to a cell of the last level, or nil if there is none.
func (s *Soar) Stretches(to grid.Cell) (stretches []Stretch) {
	i, found := s.arrivals[int32(s.levels[0].grid.Index(to))]
	if !found {
		return nil
	}
	var steps []grid.Heading
	for ; i >= 0; i = s.glides[i].before {
		g := &s.glides[i]
		if g.before >= 0 && s.glides[g.before].level == g.level {
			steps = append(steps, g.heading)
			continue
		}
		slices.Reverse(steps)
		stretches, steps = append(stretches, Stretch{s.levels[g.level].Altitude, steps}), nil
	}
	slices.Reverse(stretches)
	return stretches
}
