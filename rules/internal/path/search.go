package path

import (
	"iter"
	"math"
	"slices"

	"knockback/rules/grid"
)

const unreached = math.MaxInt32 / 2

// A Field is the result of a search: the cheapest legal path to each cell.
type Field struct {
	Mover
	grid grid.Grid
	// offsets move a cell's index one step, from an even and from an odd column.
	offsets [2][8]int
	// exits caches each cell's legal headings, with bit 8 set once they are known.
	exits []uint16
	via   []int
	limit int
	// floods are the searches that turn freely, one for each stretch between
	// waypoints. For a flyer they are a lower bound.
	floods []*flood
	flight *flight
}

// Search finds the cheapest legal paths that pass through the cells of via in
// order and cost no more than limit. Given wanted cells, it finds only those.
func (m *Mover) Search(via []grid.Cell, limit int, wanted ...grid.Cell) *Field {
	g := m.Board.Grid
	f := &Field{Mover: *m, grid: g, exits: make([]uint16, g.Count()), limit: limit}
	for column := range 2 {
		from := grid.Cell{Column: column}
		for _, h := range g.Headings() {
			f.offsets[column][h] = g.Index(g.Step(from, h)) - g.Index(from)
		}
	}
	// A waypoint where the mover already is asks for nothing.
	f.via = slices.Compact(f.indexes(append([]grid.Cell{m.From}, via...)))[1:]
	goals := f.indexes(wanted)

	start, costs := g.Index(m.From), [2]int32{unreached, unreached}
	costs[m.SoFar.Diagonals%2] = int32(m.SoFar.Cost)
	for _, waypoint := range f.via {
		stretch := f.flood(start, costs, 0, []int{waypoint})
		f.floods = append(f.floods, stretch)
		start, costs = waypoint, [2]int32{stretch.costOf(2 * waypoint), stretch.costOf(2*waypoint + 1)}
	}
	if len(goals) > 0 && m.Steering.Swing == 0 {
		// Only a flyer may need to go further than the goals are.
		limit = 0
	}
	f.floods = append(f.floods, f.flood(start, costs, limit, goals))
	if m.Steering.Swing > 0 {
		f.flight = f.fly(goals)
	}
	return f
}

func (f *Field) indexes(cells []grid.Cell) []int {
	indexes := make([]int, len(cells))
	for i, c := range cells {
		indexes[i] = f.grid.Index(c)
	}
	return indexes
}

func (f *Field) last() *flood { return f.floods[len(f.floods)-1] }

func (f *Field) open(cell int, h grid.Heading) bool {
	if f.exits[cell] == 0 {
		f.findExits(cell)
	}
	return f.exits[cell]&(1<<h) != 0
}

func (f *Field) findExits(cell int) {
	exits, from := uint16(1<<8), f.grid.Cell(cell)
	for _, h := range f.grid.Headings() {
		if f.bar(from, h) == None {
			exits |= 1 << h
		}
	}
	f.exits[cell] = exits | uint16(from.Column&1)<<9
}

// step moves from a cell whose exits are known, and with them its column's parity.
func (f *Field) step(cell int, h grid.Heading) int { return cell + f.offsets[f.exits[cell]>>9][h] }

// back gives the cell from which a legal step on a heading enters this one.
func (f *Field) back(cell int, h grid.Heading) (int, bool) {
	from := f.grid.Step(f.grid.Cell(cell), (h+4)%8)
	return f.grid.Index(from), f.grid.Contains(from) && f.open(f.grid.Index(from), h)
}

func (f *Field) cost(cell int) int {
	if f.flight != nil {
		return f.flight.cost(cell)
	}
	return f.last().least(cell)
}

// Cost gives the least cost of a legal path to a cell, if one is within the limit.
func (f *Field) Cost(c grid.Cell) (int, bool) {
	cost := f.cost(f.grid.Index(c))
	return cost, cost <= f.limit
}

// All yields each cell within the limit, with its cost, nearest first.
func (f *Field) All() iter.Seq2[grid.Cell, int] {
	return func(yield func(grid.Cell, int) bool) {
		for _, cell := range f.last().reached {
			if cost := f.cost(cell); cost <= f.limit && !yield(f.grid.Cell(cell), cost) {
				return
			}
		}
	}
}

// Steps gives the path to a wanted cell. If none is legal, it gives the shortest
// at any length and with any turns, to be shown and refused. It is false if
// there is not even that.
func (f *Field) Steps(c grid.Cell) ([]grid.Heading, bool) {
	cell := f.grid.Index(c)
	if _, legal := f.Cost(c); legal && f.flight != nil {
		return f.flight.steps(cell), true
	}
	if f.last().least(cell) == unreached {
		return nil, false
	}
	var steps []grid.Heading
	state := f.last().cheapest(cell)
	for _, stretch := range slices.Backward(f.floods) {
		steps, state = f.retrace(stretch, state, steps)
	}
	slices.Reverse(steps)
	return steps, true
}

// A queue hands out items in order of a small cost.
type queue [][]int32

func (q *queue) push(cost, item int) {
	for len(*q) <= cost {
		*q = append(*q, nil)
	}
	(*q)[cost] = append((*q)[cost], int32(item))
}

// Release gives the field's memory back, for the next search.
func (f *Field) Release() {}
