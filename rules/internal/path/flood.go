package path

import (
	"slices"

	"knockback/rules/grid"
)

// A flood is the cheapest way to each cell for someone who turns freely. Its
// states are twice a cell's index, plus 1 after an odd number of diagonals.
type flood struct {
	// costs are stored plus 1, so that 0 is a state not reached.
	costs []int32
	// burns counts the fires and other hazards on the way, to choose between equal costs.
	burns []uint16
	// reached lists the cells in order of cost.
	reached []int
}

func (fl *flood) costOf(state int) int32 {
	if fl.costs[state] == 0 {
		return unreached
	}
	return fl.costs[state] - 1
}

func (fl *flood) cheapest(cell int) int {
	if fl.costOf(2*cell+1) < fl.costOf(2*cell) {
		return 2*cell + 1
	}
	return 2 * cell
}

func (fl *flood) least(cell int) int { return int(fl.costOf(fl.cheapest(cell))) }

func stateOf(cell int, odd bool) int {
	if odd {
		return 2*cell + 1
	}
	return 2 * cell
}

// flood spreads from a cell as far as limit, and on until any goals are found.
func (f *Field) flood(start int, costs [2]int32, limit int, goals []int) *flood {
	fl := &flood{costs: make([]int32, 2*f.grid.Count())}
	if f.Board.HasHarm() {
		fl.burns = make([]uint16, len(fl.costs))
	}
	var open queue
	for odd, cost := range costs {
		if cost != unreached {
			fl.costs[2*start+odd] = cost + 1
			open.push(int(cost), 2*start+odd)
		}
	}
	for cost := 0; cost < len(open) && !fl.done(cost, limit, goals); cost++ {
		for _, item := range open[cost] {
			state := int(item)
			if int(fl.costOf(state)) != cost {
				continue
			}
			if fl.cheapest(state/2) == state {
				fl.reached = append(fl.reached, state/2)
			}
			f.spread(fl, state, &open)
		}
	}
	return fl
}

func (fl *flood) done(cost, limit int, goals []int) bool {
	// Two more let the other parity arrive, which may be cheaper from there on.
	return cost > limit && !slices.ContainsFunc(goals, func(goal int) bool { return cost <= fl.least(goal)+2 })
}

func (f *Field) spread(fl *flood, state int, open *queue) {
	for _, h := range f.grid.Headings() {
		if !f.open(state/2, h) {
			continue
		}
		next, cost, burns := f.advance(fl, state, h)
		switch known := fl.costOf(next); {
		case cost < known:
			fl.costs[next] = cost + 1
			open.push(int(cost), next)
		case cost > known || fl.burns == nil || burns >= fl.burns[next]:
			continue
		}
		if fl.burns != nil {
			fl.burns[next] = burns
		}
	}
}

// advance takes one open step from a state.
func (f *Field) advance(fl *flood, state int, h grid.Heading) (next int, cost int32, burns uint16) {
	to := f.step(state/2, h)
	price, odd := f.price(to, h, state%2 == 1)
	if fl.burns != nil {
		burns = fl.burns[state]
		if f.Board.Harmful(to, f.Altitude) {
			burns++
		}
	}
	return stateOf(to, odd), fl.costOf(state) + int32(price), burns
}

// before gives the state from which a step on a heading is a best way to this one.
func (f *Field) before(fl *flood, state int, h grid.Heading) (int, bool) {
	from, open := f.back(state/2, h)
	if !open {
		return 0, false
	}
	earlier := stateOf(from, (state%2 == 1) != f.grid.Diagonal(h))
	_, cost, burns := f.advance(fl, earlier, h)
	return earlier, cost == fl.costOf(state) && (fl.burns == nil || burns == fl.burns[state])
}

// retrace appends the steps from a state back to the flood's start, and gives
// the state there. It takes the longest straight run each time, as a player would.
func (f *Field) retrace(fl *flood, state int, steps []grid.Heading) ([]grid.Heading, int) {
	for {
		var heading grid.Heading
		longest, farthest := 0, state
		for _, h := range f.grid.Headings() {
			run, at := 0, state
			for earlier, best := f.before(fl, at, h); best; earlier, best = f.before(fl, at, h) {
				run, at = run+1, earlier
			}
			if run > longest {
				heading, longest, farthest = h, run, at
			}
		}
		if longest == 0 {
			return steps, state
		}
		steps, state = append(steps, slices.Repeat([]grid.Heading{heading}, longest)...), farthest
	}
}
