package path

import (
	"slices"

	"knockback/rules/grid"
)

// A flight is the search for a flyer. The Turn Mode depends on the length of
// the whole path, so it searches once for each Turn Mode, as far as that one
// allows. Only states that are free to turn are kept: a turn jumps straight on
// for the Turn Mode. A cell is settled once its cost equals the flood's, and
// later searches keep to the neighbourhood of the cells that are not.
type flight struct {
	*Field
	nodes []node
	// best is the cheapest arrival at each cell; its cost is stored plus 1.
	best sparse[node]
	// worth is the greatest cost, plus 1, at which being in a cell can still
	// improve on some arrival.
	worth sparse[int32]
	// fewest is the fewest turns, plus 1, with which a state has been left, for
	// each number of waypoints passed.
	fewest []*sparse[uint8]
	// swings lists the headings that each may turn to.
	swings [8][]grid.Heading
	// mode and longest are the Turn Mode being searched and its greatest cost.
	mode, longest int
	// direct keeps to the paths that are as cheap as the flood's.
	direct bool
}

// A node is the end of a straight run from its parent.
type node struct {
	cell, parent, cost int32
	heading            grid.Heading
	turns, passed      uint8
	odd                bool
}

func (f *Field) fly(wanted []grid.Cell) {
	fl := &f.flight
	f.flown, fl.Field, fl.nodes, fl.fewest = true, f, fl.nodes[:0], fl.fewest[:0]
	fl.best.reset(f.grid.Count())
	for range len(f.via) + 1 {
		fl.fewest = reuse(fl.fewest)
	}
	for _, h := range f.grid.Headings() {
		fl.swings[h] = fl.swings[h][:0]
		for swing := 1; swing <= f.Steering.Swing; swing++ {
			fl.swings[h] = append(fl.swings[h], f.grid.Turn(h, -swing), f.grid.Turn(h, swing))
		}
	}
	widest := f.Steering.TurnMode(f.limit)
	if f.SoFar.Tightest > 0 {
		widest = min(widest, f.SoFar.Tightest)
	}
	var goals []int
	for _, c := range wanted {
		goals = append(goals, f.grid.Index(c))
	}
	if len(wanted) == 0 {
		// Direct paths with the widest turns settle most cells at once.
		fl.direct = true
		fl.search(widest, nil)
		settled := func(cell int) bool { return fl.cost(cell) == f.last().least(cell) }
		goals = slices.DeleteFunc(slices.Clone(f.last().reached), settled)
	}
	fl.direct = false
	for mode := f.Steering.TurnMode(f.SoFar.Cost); mode <= widest; mode++ {
		fl.search(mode, goals)
	}
}

func (fl *flight) cost(cell int) int {
	if fl.best.at[cell].cost == 0 {
		return unreached
	}
	return int(fl.best.at[cell].cost) - 1
}

// search finds the paths that keep to one Turn Mode.
func (fl *flight) search(mode int, goals []int) {
	fl.mode, fl.longest = mode, min(fl.limit, fl.Steering.longest(mode))
	if !fl.weigh(goals) {
		return
	}
	for _, fewest := range fl.fewest {
		fewest.reset(16 * fl.grid.Count())
	}
	fl.waiting.reset()
	fl.takeOff()
	for cost := 0; cost < len(fl.waiting.buckets); cost++ {
		for _, i := range fl.waiting.buckets[cost] {
			if n := &fl.nodes[i]; fl.improves(n) {
				fl.fewest[n.passed].set(n.state(), n.turns+1)
				fl.leave(i)
			}
		}
	}
}

// weigh fills in worth, backward from the goals that this Turn Mode might
// improve, and reports whether there are any.
func (fl *flight) weigh(goals []int) bool {
	fl.worth.reset(fl.grid.Count())
	least := fl.last()
	if fl.direct {
		for _, cell := range least.reached {
			fl.worth.set(cell, int32(least.least(cell))+1)
		}
		return true
	}
	open := &fl.waiting
	open.reset()
	raise := func(cell, worth int) {
		if int32(worth) >= fl.worth.at[cell] && worth >= least.least(cell) {
			fl.worth.set(cell, int32(worth)+1)
			open.push(fl.longest-worth, cell)
		}
	}
	for _, goal := range goals {
		raise(goal, min(fl.longest, fl.cost(goal)-1))
	}
	for spent := 0; spent < len(open.buckets); spent++ {
		for _, cell := range open.buckets[spent] {
			if worth := fl.longest - spent; int(fl.worth.at[cell]) == worth+1 {
				for _, h := range fl.grid.Headings() {
					if from, legal := fl.back(int(cell), h); legal {
						raise(from, worth-1)
					}
				}
			}
		}
	}
	return len(open.buckets) > 0
}

func (fl *flight) takeOff() {
	p := fl.SoFar
	start := node{
		cell: int32(fl.grid.Index(fl.From)), parent: -1, cost: int32(p.Cost),
		heading: p.Heading, turns: uint8(min(p.Turns, 200)), odd: p.Diagonals%2 == 1,
	}
	root := int32(len(fl.nodes))
	fl.nodes = append(fl.nodes, start)
	if len(fl.via) == 0 {
		fl.arrive(&start)
	}
	switch {
	case p.Steps == 0:
		for _, h := range fl.grid.Headings() {
			fl.run(root, h, 0, 0)
		}
	case p.Turns > 0 && p.Since < fl.mode:
		fl.run(root, p.Heading, 0, fl.mode-p.Since)
	default:
		fl.leave(root)
	}
}

// leave goes straight on from a node, and turns each way.
func (fl *flight) leave(i int32) {
	n := fl.nodes[i]
	fl.run(i, n.heading, 0, 0)
	if most := fl.Steering.MostTurns; most == 0 || int(n.turns) < most {
		for _, h := range fl.swings[n.heading] {
			fl.run(i, h, 1, fl.mode)
		}
	}
}

// run flies straight from a node for at least one step and that distance.
func (fl *flight) run(from int32, h grid.Heading, turns uint8, distance int) {
	n := fl.nodes[from]
	n.parent, n.heading, n.turns = from, h, min(n.turns+turns, 200)
	for until := n.cost + int32(max(1, distance)); n.cost < until; {
		exits := fl.exitsOf(int(n.cell))
		if exits&(1<<h) == 0 {
			return
		}
		cell, price := fl.step(int(n.cell), exits, h), 1
		if !fl.plain {
			price, n.odd = fl.price(fl.terrain(cell), h, n.odd)
		}
		n.cell, n.cost = int32(cell), n.cost+int32(price)
		if int(n.passed) < len(fl.via) && fl.via[n.passed] == cell {
			n.passed++
		}
		switch through := int(n.passed) == len(fl.via); {
		case int(n.cost) > fl.longest, through && n.cost >= fl.worth.at[cell]:
			return
		case through:
			fl.arrive(&n)
		}
	}
	if fl.improves(&n) {
		fl.waiting.push(int(n.cost), len(fl.nodes))
		fl.nodes = append(fl.nodes, n)
	}
}

func (fl *flight) arrive(n *node) {
	best := &fl.best.at[n.cell]
	if best.cost == 0 || n.cost+1 < best.cost || n.cost+1 == best.cost && n.turns < best.turns {
		arrival := *n
		arrival.cost++
		fl.best.set(int(n.cell), arrival)
	}
}

func (n *node) state() int { return 8*stateOf(int(n.cell), n.odd) + int(n.heading) }

// improves reports whether a node has turns to spare that no cheaper one had.
func (fl *flight) improves(n *node) bool {
	fewest := fl.fewest[n.passed].at[n.state()]
	return fewest == 0 || n.turns+1 < fewest
}

func (fl *flight) steps(cell int) []grid.Heading {
	var steps []grid.Heading
	for n := fl.best.at[cell]; n.parent >= 0; n = fl.nodes[n.parent] {
		run, _ := fl.grid.Steps(fl.grid.Cell(int(fl.nodes[n.parent].cell)), fl.grid.Cell(int(n.cell)))
		steps = append(steps, slices.Repeat([]grid.Heading{n.heading}, run)...)
	}
	slices.Reverse(steps)
	return steps
}
