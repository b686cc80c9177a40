package path

import (
	"iter"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

// A Climb is the result of a search on foot through several storeys: by stairs, and by walls for someone who clings.
// It finds which of those to take, and leaves the drawing of each level stretch to a Field.
type Climb struct {
	Mover
	limit int
	via   []board.Place
	rungs []rung
	// found holds, for each altitude and in pages, the index plus 1 of the best rung of each of a flood's states.
	found   [][]*[climbPage]int32
	waiting queue
	// reached lists the best rung of each place, in order of cost.
	reached []int32
}

const (
	climbPage = 512
	// mostRungs ends the search for somewhere that is out of reach anyway.
	mostRungs = 200_000
)

// A rung is a place that has been got to, by one step from an earlier rung.
type rung struct {
	board.Place
	before, cost int32
	// burns counts the hazards on the way, to choose between equal costs.
	burns uint16
	step  grid.Heading
	odd   bool
	// waypoint says that a stretch ends here.
	waypoint bool
}

// Climb finds the cheapest ways that pass through the places of via in order and cost no more than limit.
// Given wanted places, it finds only those, and the nearest of them at any cost.
func (m *Mover) Climb(via []board.Place, limit int, wanted ...board.Place) *Climb {
	c := &Climb{Mover: *m, limit: limit, via: via}
	c.rungs = []rung{{Place: m.start(), before: -1, cost: int32(m.SoFar.Cost), odd: m.SoFar.Diagonals%2 == 1}}
	starts := []int32{0}
	for _, waypoint := range via {
		c.spread(starts, 0, []board.Place{waypoint})
		starts = nil
		for _, odd := range []bool{false, true} {
			if i := *c.slot(waypoint, odd) - 1; i >= 0 {
				c.rungs[i].waypoint, starts = true, append(starts, i)
			}
		}
	}
	c.spread(starts, limit, wanted)
	return c
}

func (c *Climb) slot(p board.Place, odd bool) *int32 {
	for len(c.found) <= p.Altitude {
		c.found = append(c.found, nil)
	}
	if c.found[p.Altitude] == nil {
		c.found[p.Altitude] = make([]*[climbPage]int32, 2*c.Board.Grid.Count()/climbPage+1)
	}
	state := stateOf(c.Board.Grid.Index(p.Cell), odd)
	page := &c.found[p.Altitude][state/climbPage]
	if *page == nil {
		*page = new([climbPage]int32)
	}
	return &(*page)[state%climbPage]
}

// best is the cheapest rung at a place, or -1.
func (c *Climb) best(p board.Place) int32 {
	even, odd := *c.slot(p, false)-1, *c.slot(p, true)-1
	if even < 0 || odd >= 0 && c.rungs[odd].beats(&c.rungs[even]) {
		return odd
	}
	return even
}

func (r *rung) beats(other *rung) bool {
	return r.cost < other.cost || r.cost == other.cost && r.burns < other.burns
}

// spread goes on from some rungs, as far as limit and on until a goal is found.
func (c *Climb) spread(starts []int32, limit int, goals []board.Place) {
	c.found, c.reached = nil, nil
	c.waiting.reset()
	for _, i := range starts {
		*c.slot(c.rungs[i].Place, c.rungs[i].odd) = i + 1
		c.waiting.push(int(c.rungs[i].cost), int(i))
	}
	for cost := 0; cost < len(c.waiting.buckets) && c.seeking(cost, limit, goals); cost++ {
		for _, i := range c.waiting.buckets[cost] {
			if r := c.rungs[i]; *c.slot(r.Place, r.odd) == i+1 {
				if c.best(r.Place) == i {
					c.reached = append(c.reached, i)
				}
				c.leave(i)
			}
		}
	}
}

func (c *Climb) seeking(cost, limit int, goals []board.Place) bool {
	// On squares two more let the other parity arrive, which may be cheaper from there on.
	const grace = 2
	settled := 0
	for _, goal := range goals {
		if i := c.best(goal); i >= 0 && int(c.rungs[i].cost)+grace < cost {
			settled++
		}
	}
	if cost <= limit {
		return len(goals) == 0 || settled < len(goals)
	}
	return len(goals) > 0 && settled == 0 && len(c.rungs) < mostRungs
}

func (c *Climb) leave(i int32) {
	from := c.rungs[i]
	for _, h := range c.Board.Grid.Headings() {
		// Most steps lead where it is already cheaper than any step could make it, and need no judging.
		to := c.Board.Step(from.Place, h)
		if !c.Board.Grid.Contains(to.Cell) {
			continue
		}
		was := *c.slot(to, from.odd != c.Board.Grid.Diagonal(h)) - 1
		if was < 0 || c.rungs[was].cost > from.cost+1 ||
			c.rungs[was].cost > from.cost && c.rungs[was].burns > from.burns {
			c.try(i, h)
		}
	}
	ways := len(c.Board.Flights(from.Place))
	if c.Clings {
		ways++
	}
	for h := grid.Up; h < grid.Up+grid.Heading(2*min(ways, mostWaysUp)); h++ {
		c.try(i, h)
	}
}

func (c *Climb) try(i int32, h grid.Heading) {
	from := c.rungs[i]
	to, fault := c.take(from.Place, h)
	if fault != None {
		return
	}
	price, odd := c.toll(from.Place, to, h, from.odd)
	next := rung{Place: to, before: i, cost: from.cost + int32(price), burns: from.burns, step: h, odd: odd}
	if c.Board.TerrainOf(c.at(to))&board.Harmful != 0 {
		next.burns++
	}
	if slot := c.slot(to, odd); *slot == 0 || next.beats(&c.rungs[*slot-1]) {
		c.waiting.push(int(next.cost), len(c.rungs))
		c.rungs = append(c.rungs, next)
		*slot = int32(len(c.rungs))
	}
}

// All yields each place within the limit, with its cost, nearest first.
func (c *Climb) All() iter.Seq2[board.Place, int] {
	return func(yield func(board.Place, int) bool) {
		for _, i := range c.reached {
			at, cost, legal := c.rungs[i].Place, int(c.rungs[i].cost), true
			if c.Steering.Swing > 0 {
				steps, _ := c.Steps(at)
				walk := c.Walk(steps)
				cost, legal = walk.Path.Cost, walk.Fault == None
			}
			if legal && cost <= c.limit && !yield(at, cost) {
				return
			}
		}
	}
}

// Steps gives the cheapest way to a place. It is false if there is none at any length.
func (c *Climb) Steps(to board.Place) ([]grid.Heading, bool) {
	last := c.best(to)
	if last < 0 {
		return nil, false
	}
	if steps, found := c.steered(to); found {
		return steps, true
	}
	var way []rung
	for i := last; i >= 0; i = c.rungs[i].before {
		way = append(way, c.rungs[i])
	}
	slices.Reverse(way)
	if steps := c.redrawn(way); c.Walk(steps).Path.Cost == int(c.rungs[last].cost) {
		return steps, true
	}
	// A straighter stretch has left an odd diagonal that costs more further on.
	steps := make([]grid.Heading, len(way)-1)
	for i, r := range way[1:] {
		steps[i] = r.step
	}
	return steps, true
}

// steered finds a way that keeps to a Turn Mode, if there is one on the mover's own storey.
func (c *Climb) steered(to board.Place) ([]grid.Heading, bool) {
	var via []grid.Cell
	for _, p := range append(slices.Clip(c.via), to) {
		if c.Steering.Swing == 0 || p.Altitude != c.Altitude {
			return nil, false
		}
		via = append(via, p.Cell)
	}
	field := c.Search(via[:len(via)-1], c.limit, to.Cell)
	defer field.Release()
	steps, found := field.Steps(to.Cell)
	walk := c.Walk(steps)
	return steps, found && walk.Fault == None && walk.Path.Cost <= c.limit
}

// redrawn gives a way's steps, with each level stretch as a player would draw it.
func (c *Climb) redrawn(way []rung) (steps []grid.Heading) {
	first := 0
	for i, r := range way {
		if ends := i == len(way)-1 || r.waypoint || way[i+1].step.Rise() != 0; !ends {
			continue
		}
		stretch := c.Mover
		stretch.From, stretch.Altitude, stretch.SoFar = way[first].Cell, r.Altitude, c.Walk(steps).Path
		field := stretch.Search(nil, 0, r.Cell)
		level, _ := field.Steps(r.Cell)
		field.Release()
		steps, first = append(steps, level...), i
		if i < len(way)-1 && way[i+1].step.Rise() != 0 {
			steps, first = append(steps, way[i+1].step), i+1
		}
	}
	return steps
}
