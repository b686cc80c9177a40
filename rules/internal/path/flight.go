package path

import (
	"math"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/breath"
)

// A flight is the search for a flyer. The Turn Mode depends on the length of
// the whole path, so it searches once for each Turn Mode, as far as that one
// allows. Only states that are free to turn are kept: a turn jumps straight on
// for the Turn Mode. A cell is settled once its cost equals the flood's, and
// later searches keep to the neighbourhood of the cells that are not.
type flight struct {
	*Field
	nodes []node
	// spare are the nodes that were bettered before they were left, so that nothing refers to them.
	spare []int32
	// best is the cheapest arrival at each cell; its cost is stored plus 1.
	best sparse[node]
	// worth is the greatest cost, plus 1, at which being in a cell can still
	// improve on some arrival.
	worth sparse[int32]
	// visits are those to each state, for each number of waypoints passed.
	visits []*sparse[visit]
	// swings lists the headings that each may turn to.
	swings [8][]grid.Heading
	// mode and longest are the Turn Mode being searched and its greatest cost.
	mode, longest int
	// direct keeps to the paths that are as cheap as the flood's.
	direct bool
	// weighed counts the cells that the last weighing went over, and flew the steps of the last search.
	weighed, flew int
	// unweighed says that this search goes anywhere.
	unweighed bool
}

const (
	// manyCells is more than a weighing goes over in a millisecond or so.
	manyCells = 10_000
	// stepsToWeigh is about how many steps are flown in the time that it takes to weigh a cell.
	stepsToWeigh = 4
)

// A node is the end of a straight run from its parent.
type node struct {
	cell, parent, cost int32
	heading            grid.Heading
	turns, passed      uint8
	odd                bool
}

func (f *Field) fly(wanted []grid.Cell) {
	fl := &f.flight
	f.flown, fl.Field, fl.nodes, fl.visits = true, f, fl.nodes[:0], fl.visits[:0]
	fl.spare, fl.weighed, fl.flew, fl.unweighed = fl.spare[:0], 0, 0, false
	fl.best.reset(f.grid.Count())
	for range len(f.via) + 1 {
		fl.visits = reuse(fl.visits)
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
	if !fl.direct && !slices.ContainsFunc(goals, fl.mayImprove) {
		return
	}
	// Among many walls, wide turns leave so few paths that trying them all is quicker than weighing the map.
	budget := stepsToWeigh * fl.weighed
	fl.unweighed = !fl.direct && fl.weighed > manyCells && fl.flew < budget
	if fl.unweighed && fl.explore(budget) {
		return
	}
	fl.unweighed = false
	fl.weigh(goals)
	fl.explore(math.MaxInt)
}

func (fl *flight) mayImprove(goal int) bool {
	return min(fl.longest, fl.cost(goal)-1) >= fl.last().least(goal)
}

// explore flies every path, and reports whether that took no more than about so many steps.
func (fl *flight) explore(budget int) bool {
	fl.flew = 0
	for _, visits := range fl.visits {
		visits.reset(16 * fl.grid.Count())
	}
	fl.waiting.reset()
	fl.takeOff()
	for cost := 0; cost < len(fl.waiting.buckets); cost++ {
		breath.Take()
		for _, i := range fl.waiting.buckets[cost] {
			n := &fl.nodes[i]
			if v := &fl.visits[n.passed].at[n.state()]; !v.queued.outdoes(leavingOf(n)) && fl.improves(n, v.left) {
				v.left = leavingOf(n)
				fl.leave(i)
			} else {
				fl.spare = append(fl.spare, i)
			}
		}
		if fl.flew > budget {
			return false
		}
	}
	return true
}

// weigh fills in worth, backward from the goals that this Turn Mode might improve.
func (fl *flight) weigh(goals []int) {
	fl.worth.reset(fl.grid.Count())
	least := fl.last()
	if fl.direct {
		for _, cell := range least.reached {
			fl.worth.set(cell, int32(least.least(cell))+1)
		}
		return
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
	fl.weighed = len(fl.worth.touched)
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
		fl.flew++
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
		case int(n.cost) > fl.longest, through && n.cost >= fl.worth.at[cell] && !fl.unweighed:
			return
		case through:
			fl.arrive(&n)
		}
	}
	fl.queue(&n)
}

// queue has a node wait its turn, unless one that is as good in every way is ahead of it.
func (fl *flight) queue(n *node) {
	visits, this := fl.visits[n.passed], leavingOf(n)
	v := visits.at[n.state()]
	if v.queued == this || v.queued.outdoes(this) || !fl.improves(n, v.left) {
		return
	}
	if v.queued <= v.left || this < v.queued {
		v.queued = this
		visits.set(n.state(), v)
	}
	fl.waiting.push(int(n.cost), fl.keep(*n))
}

// keep stores a node, and gives its index.
func (fl *flight) keep(n node) int {
	if last := len(fl.spare) - 1; last >= 0 {
		i := fl.spare[last]
		fl.nodes[i], fl.spare = n, fl.spare[:last]
		return int(i)
	}
	fl.nodes = append(fl.nodes, n)
	return len(fl.nodes) - 1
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

// A visit is how a state was last left, and the best way of leaving it that has been queued since.
type visit struct{ left, queued leaving }

// A leaving packs the cost at which a state was left above the turns made by then, plus 1.
type leaving uint32

func leavingOf(n *node) leaving { return leaving(n.cost)<<8 | leaving(n.turns+1) }

func (l leaving) turns() int { return int(l&0xff) - 1 }

// outdoes reports whether a leaving is better than another in cost or in turns, and no worse in the other.
func (l leaving) outdoes(other leaving) bool {
	return l != 0 && l < other && l.turns() <= other.turns()
}

// improves reports whether a node has turns to spare that no cheaper one had, and that might be needed.
func (fl *flight) improves(n *node, before leaving) bool {
	cost, turns := int32(before>>8), before.turns()
	if before == 0 || int(n.turns) >= turns {
		return before == 0
	}
	// The cheaper one can fly whatever this one could, unless it would run out of turns.
	most := fl.Steering.MostTurns
	return n.cost == cost || most > 0 && (most-turns)*max(1, fl.mode) < fl.longest-int(n.cost)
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
