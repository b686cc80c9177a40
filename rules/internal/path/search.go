package path

import (
	"iter"
	"math"
	"math/bits"
	"slices"
	"sync"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

const unreached = math.MaxInt32 / 2

// A Field is the result of a search: the cheapest legal path to each cell.
type Field struct {
	Mover
	grid grid.Grid
	// offsets move a cell's index one step, from an even and from an odd column.
	offsets [2][8]int
	// exits caches each cell's legal headings, with the bits below.
	exits sparse[uint16]
	// barred marks the cells of enemies, at the altitude of the steps.
	barred sparse[bool]
	via    []int
	limit  int
	// floods are the searches that turn freely, one for each stretch between
	// waypoints. For a flyer they are a lower bound.
	floods []*flood
	// flight counts only if flown.
	flight       flight
	flown        bool
	straightener straightener
	waiting      queue
	// plain says that every step costs 1.
	plain bool
}

const (
	known     = 1 << 8
	oddColumn = 1 << 9
)

// fields keeps searches' memory, which is as large as the map, for the next.
var fields = sync.Pool{New: func() any { return new(Field) }}

// Release hands the field's memory on to a later search. It need not be called.
func (f *Field) Release() {
	f.Mover = Mover{}
	fields.Put(f)
}

// Search finds the cheapest legal paths that pass through the cells of via in
// order and cost no more than limit. Given wanted cells, it finds only those.
func (m *Mover) Search(via []grid.Cell, limit int, wanted ...grid.Cell) *Field {
	g := m.Board.Grid
	f, _ := fields.Get().(*Field)
	f.Mover, f.grid, f.limit, f.floods, f.flown = *m, g, limit, f.floods[:0], false
	f.plain = g.Hex && (m.Footing != OnFoot || !m.Board.Has(slow))
	f.exits.reset(g.Count())
	for column := range 2 {
		from := grid.Cell{Column: column}
		for _, h := range g.Headings() {
			f.offsets[column][h] = g.Index(g.Step(from, h)) - g.Index(from)
		}
	}
	f.bar()
	f.via = f.via[:0]
	for _, c := range via {
		// A waypoint where the mover already is asks for nothing.
		if last := len(f.via) - 1; last < 0 && c != m.From || last >= 0 && g.Index(c) != f.via[last] {
			f.via = append(f.via, g.Index(c))
		}
	}

	start, costs := m.From, [2]int32{unreached, unreached}
	costs[m.SoFar.Diagonals%2] = int32(m.SoFar.Cost)
	for _, waypoint := range f.via {
		stretch := f.flood(start, costs, 0, []grid.Cell{g.Cell(waypoint)})
		start, costs = g.Cell(waypoint), [2]int32{stretch.costOf(2 * waypoint), stretch.costOf(2*waypoint + 1)}
	}
	if len(wanted) > 0 {
		// The way that turns least is very often legal, and then no flyer needs more.
		f.flood(start, costs, 0, wanted)
		if m.Steering.Swing == 0 || !slices.ContainsFunc(wanted, f.needsFlight) {
			return f
		}
		if f.fliesNearby(start, costs, wanted) {
			return f
		}
	}
	f.flood(start, costs, limit, wanted)
	if m.Steering.Swing > 0 {
		f.fly(wanted)
	}
	return f
}

// fliesNearby drops the last flood, and looks for the wanted cells within ever wider parts of the limit, so that a
// short flight does not cost what the longest would. It reports whether it has found them all.
func (f *Field) fliesNearby(start grid.Cell, costs [2]int32, wanted []grid.Cell) bool {
	const slack, growth = 20, 3
	limit, near := f.limit, 0
	for _, c := range wanted {
		near = max(near, min(limit, f.last().least(f.grid.Index(c)))+slack)
	}
	defer func() { f.limit = limit }()
	unfound := func(c grid.Cell) bool { return f.cost(f.grid.Index(c)) > f.limit }
	for ; ; near *= growth {
		f.floods = f.floods[:len(f.floods)-1]
		// Each part ends where a Turn Mode does, so the paths in it are those of the whole search.
		f.limit = f.Steering.longest(f.Steering.TurnMode(near))
		if 2*f.limit > limit {
			return false
		}
		f.flood(start, costs, f.limit, wanted)
		f.fly(wanted)
		if !slices.ContainsFunc(wanted, unfound) {
			return true
		}
	}
}

func (f *Field) bar() {
	f.barred.reset(f.grid.Count())
	mark := func(c grid.Cell) bool {
		if f.grid.Contains(c) {
			f.barred.set(f.grid.Index(c), true)
		}
		return true
	}
	for i := range f.Barred {
		switch other := &f.Barred[i]; {
		case other.Altitude > f.Altitude || other.Top() < f.Altitude:
		case other.Shape == nil:
			mark(other.Cell)
		default:
			f.Board.Cells(*other)(mark)
		}
	}
}

// needsFlight reports whether a cell is within the limit, but not by the flood's own way.
func (f *Field) needsFlight(c grid.Cell) bool {
	steps, found := f.Steps(c)
	return found && f.last().least(f.grid.Index(c)) <= f.limit && f.Walk(steps).Fault != None
}

func (f *Field) last() *flood { return f.floods[len(f.floods)-1] }

// exitsOf gives a cell's legal headings as bits.
func (f *Field) exitsOf(cell int) uint16 {
	if exits := f.exits.at[cell]; exits != 0 {
		return exits
	}
	return f.findExits(cell)
}

// findExits is take for every level heading at once.
func (f *Field) findExits(cell int) uint16 {
	from := f.grid.Cell(cell)
	var open uint8
	if f.Shape == nil && f.Rail == nil && !f.needsFooting() {
		open = f.plainExits(cell, from)
	} else {
		for _, h := range f.grid.Headings() {
			if _, fault := f.take(board.Place{Cell: from, Altitude: f.Altitude}, h); fault == None {
				open |= 1 << h
			}
		}
	}
	exits := uint16(open) | known | uint16(from.Column&1)*oddColumn
	f.exits.set(cell, exits)
	return exits
}

// plainExits is the quick way, for a mover of one cell who needs no floor.
func (f *Field) plainExits(cell int, from grid.Cell) uint8 {
	open, offsets := f.Board.Exits(cell, f.Altitude), &f.offsets[from.Column&1]
	if f.Through != nil {
		for _, h := range f.grid.Headings() {
			if open&(1<<h) != 0 {
				continue
			}
			if to := f.grid.Step(from, h); f.grid.Contains(to) && !f.Board.StopsBut(f.Through, from, to, f.Altitude) {
				open |= 1 << h
			}
		}
	}
	if f.Footing == Swimming || f.Footing == OnFoot && f.Board.Has(board.Wet|board.Pit) {
		for left := open; left != 0; left &= left - 1 {
			if h := bits.TrailingZeros8(left); f.footFault(f.terrain(cell+offsets[h])) != None {
				open &^= 1 << h
			}
		}
	}
	for left := open; left != 0; left &= left - 1 {
		if h := bits.TrailingZeros8(left); f.barred.at[cell+offsets[h]] {
			open &^= 1 << h
		}
	}
	return open
}

// terrain is what concerns the mover in a cell.
func (f *Field) terrain(cell int) board.Kind {
	if f.Shape == nil {
		return f.Board.TerrainAt(cell, f.Altitude)
	}
	return f.Board.TerrainOf(f.at(board.Place{Cell: f.grid.Cell(cell), Altitude: f.Altitude}))
}

// step moves from a cell with those exits.
func (f *Field) step(cell int, exits uint16, h grid.Heading) int {
	return cell + f.offsets[exits/oddColumn&1][h&7]
}

// back gives the cell from which a legal step on a heading enters this one.
func (f *Field) back(cell int, h grid.Heading) (int, bool) {
	// A step that wrapped round the map's side would come from a cell where that heading is shut.
	from := f.step(cell, f.exitsOf(cell), (h+4)%8)
	if from < 0 || from >= len(f.exits.at) {
		return 0, false
	}
	exits := f.exitsOf(from)
	return from, exits&(1<<h) != 0 && f.step(from, exits, h) == cell
}

func (f *Field) cost(cell int) int {
	if f.flown {
		return f.flight.cost(cell)
	}
	return f.last().least(cell)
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
	if f.flown && f.cost(cell) <= f.limit {
		return f.flight.steps(cell), true
	}
	if f.last().least(cell) == unreached {
		return nil, false
	}
	var steps []grid.Heading
	ends := f.last().ends(cell)
	for _, stretch := range slices.Backward(f.floods) {
		var state int
		if f.Steering.Swing > 0 {
			steps, state = f.retrace(stretch, ends[0], steps)
		} else {
			steps, state = f.straightest(stretch, ends, steps)
		}
		ends = append(ends[:0], state)
	}
	slices.Reverse(steps)
	return steps, true
}
