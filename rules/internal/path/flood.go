package path

import (
	"math/bits"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/breath"
)

// A flood is the cheapest way to each cell for someone who turns freely. Its
// states are twice a cell's index, plus 1 after an odd number of diagonals.
type flood struct {
	// costs are stored plus 1, so that 0 is a state not reached.
	costs sparse[int32]
	// burns counts the fires and other hazards on the way, to choose between equal costs.
	burns   sparse[uint16]
	harmful bool
	start   grid.Cell
	// reached lists the cells in order of cost.
	reached []int
	// behind is the cells from which a lone goal can be got to, as far as they are known.
	behind sparse[bool]
}

func (fl *flood) costOf(state int) int32 {
	if fl.costs.at[state] == 0 {
		return unreached
	}
	return fl.costs.at[state] - 1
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

// flood adds one that spreads from a cell as far as limit, and on until any goals are found.
// With goals and no limit it leans toward them.
func (f *Field) flood(start grid.Cell, costs [2]int32, limit int, goals []grid.Cell) *flood {
	f.floods = reuse(f.floods)
	fl, open := f.last(), &f.waiting
	fl.start = start
	fl.costs.reset(2 * f.grid.Count())
	fl.reached, fl.harmful = fl.reached[:0], f.Board.Has(board.Harmful)
	if fl.harmful {
		fl.burns.reset(2 * f.grid.Count())
	}
	var ahead func(cell int) int
	if limit == 0 && len(goals) > 0 {
		ahead = f.leaning(goals)
	}
	open.reset()
	for odd, cost := range costs {
		if cost != unreached {
			fl.costs.set(2*f.grid.Index(start)+odd, cost+1)
			open.push(int(cost)+estimate(ahead, f.grid.Index(start)), 2*f.grid.Index(start)+odd)
		}
	}
	sealed := f.sealing(fl, goals)
	for rank := 0; rank < len(open.buckets) && (rank <= limit || f.seeking(fl, rank, goals)); rank++ {
		breath.Take()
		for i := 0; i < len(open.buckets[rank]); i++ {
			state := int(open.buckets[rank][i])
			if int(fl.costOf(state))+estimate(ahead, state/2) != rank {
				continue
			}
			if fl.cheapest(state/2) == state {
				fl.reached = append(fl.reached, state/2)
			}
			f.spread(fl, state, ahead)
			if rank > limit && sealed() {
				return fl
			}
		}
	}
	return fl
}

// leaning gives a bound on the steps from a cell to any goal, which one step changes by 1 at most.
func (f *Field) leaning(goals []grid.Cell) func(cell int) int {
	if f.Board.Has(board.Harmful) {
		// Counting burns needs the cells in order of cost.
		return nil
	}
	spread := 0
	for _, goal := range goals {
		steps, _ := f.grid.Steps(goals[0], goal)
		spread = max(spread, steps)
	}
	return func(cell int) int {
		steps, _ := f.grid.Steps(f.grid.Cell(cell), goals[0])
		return max(0, steps-spread)
	}
}

func estimate(ahead func(cell int) int, cell int) int {
	if ahead == nil {
		return 0
	}
	return ahead(cell)
}

// seeking reports whether a goal may yet be found, or found more cheaply. On
// squares two more let the other parity arrive, which may be cheaper from there on.
func (f *Field) seeking(fl *flood, rank int, goals []grid.Cell) bool {
	grace := 2
	if f.grid.Hex {
		grace = 0
	}
	return slices.ContainsFunc(goals, func(goal grid.Cell) bool { return rank <= fl.least(f.grid.Index(goal))+grace })
}

// sealing spreads backward from the goals, one cell for each call, and reports
// when that runs out without meeting the flood. A sealed room is then found out
// in the time that it takes to fill the room, not the map.
func (f *Field) sealing(fl *flood, goals []grid.Cell) func() bool {
	fl.behind.reset(f.grid.Count())
	for _, goal := range goals {
		fl.behind.set(f.grid.Index(goal), true)
	}
	done, met := 0, len(goals) == 0
	return func() bool {
		if met || done == len(fl.behind.touched) {
			return !met
		}
		cell := int(fl.behind.touched[done])
		done, met = done+1, fl.least(cell) != unreached
		for _, h := range f.grid.Headings() {
			if from, open := f.back(cell, h); open {
				fl.behind.set(from, true)
			}
		}
		return false
	}
}

func (f *Field) spread(fl *flood, state int, ahead func(cell int) int) {
	exits := f.exitsOf(state / 2)
	for open := uint8(exits); open != 0; open &= open - 1 {
		h := grid.Heading(bits.TrailingZeros8(open))
		to := f.step(state/2, exits, h)
		next, cost, burns := 2*to, fl.costs.at[state], uint16(0)
		if !f.plain || fl.harmful {
			// Most steps lead where it is already as cheap as any step could make it, and need no pricing.
			next = stateOf(to, (state%2 == 1) != f.grid.Diagonal(h))
			if was := fl.costOf(next); was < cost || was == cost && !fl.harmful {
				continue
			}
			next, cost, burns = f.advance(fl, state, to, h)
		}
		switch was := fl.costOf(next); {
		case cost < was:
			fl.costs.set(next, cost+1)
			f.waiting.push(int(cost)+estimate(ahead, to), next)
		case cost > was || !fl.harmful || burns >= fl.burns.at[next]:
			continue
		}
		if fl.harmful {
			fl.burns.set(next, burns)
		}
	}
}

// advance takes one open step from a state into a cell.
func (f *Field) advance(fl *flood, state, to int, h grid.Heading) (next int, cost int32, burns uint16) {
	terrain := f.terrain(to)
	price, odd := f.price(terrain, h, state%2 == 1)
	if fl.harmful {
		burns = fl.burns.at[state]
		if terrain&board.Harmful != 0 {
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
	_, cost, burns := f.advance(fl, earlier, state/2, h)
	return earlier, cost == fl.costOf(state) && (!fl.harmful || burns == fl.burns.at[state])
}

// retrace appends the steps from a state back to the flood's start, and gives
// the state there. It takes the longest straight run each time, so that a flyer turns least.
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
		for range longest {
			steps = append(steps, heading)
		}
		state = farthest
	}
}
