package way

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/table"
)

// A pathfinder finds the way on an errand that may take many phases. It ignores Turn Modes, and goes through
// whatever can be opened, broken, bridged or leapt, at a price.
type pathfinder struct {
	*board.Board
	body *table.Counter
	knacks
	// breaks reports whether a section could be broken. It is asked once for each wall.
	breaks    func(section int) bool
	breakable map[*board.Wall]bool
	// met is what stops each step that has been tried on this board.
	met map[crossing]int
	// blockers are those who stand in the way.
	blockers []board.Footprint
	Errand
	stages []stage
	best   map[int]int32
	// open lists the stages still to be left, by their estimate of the whole way.
	open   [][]int32
	lowest int
}

// The knacks are the ways that someone has to get past things.
type knacks struct {
	// floats is for one who needs no footing, and top the highest that they can usefully climb in the air.
	floats bool
	top    int
	// bound is their longest leap or swing.
	bound int
	// blinks is for one who passes any wall, and burrows the hardest that they tunnel through, plus 1.
	blinks  bool
	burrows int
	bridges bool
}

// A stage is a place on a route.
type stage struct {
	board.Place
	before, cost int32
	// air counts the steps since the last footing.
	air int32
}

// lowWall is the highest that it is thought worth going over.
const lowWall = 2

// mostStages bounds the search for somewhere that cannot be got to.
const mostStages = 30_000

// knacksOf sums up some gaits.
func (w *Walker) knacksOf(gaits []table.BotGait, aim board.Place) (k knacks) {
	k.blinks = w.Body.Is(table.Desolid)
	for _, gait := range gaits {
		switch {
		case gait.Jump == table.Teleports:
			k.blinks, k.bound = k.blinks || gait.Rate > 1, max(k.bound, gait.Rate)
		case gait.Lands:
			k.bound = max(k.bound, gait.Rate)
		case gait.Tunnels:
			k.burrows = gait.Hardness + 1
		case gait.Footing == path.Airborne:
			k.floats = true
		}
		if gait.Climbs && gait.Jump == table.NoJump && gait.Footing == path.Airborne {
			k.top = min(w.Scene.Ceiling, max(aim.Altitude, w.Board.Highest()+lowWall))
		}
	}
	if w.Board.Has(board.Pit) {
		_, k.bridges = w.Tactics.Remedy(w.Who, board.Pit)
	}
	return k
}

// route gives the places from the counter's own to the end of an errand, or else to the nearest that it can get.
func (w *Walker) route(e Errand, k knacks) []board.Place {
	f := &w.pathfinder
	if f.best == nil {
		f.best, f.breakable, f.met = map[int]int32{}, map[*board.Wall]bool{}, map[crossing]int{}
	}
	if f.Board != w.Board {
		clear(f.met)
	}
	f.Board, f.body, f.knacks, f.Errand, f.blockers = w.Board, w.Body, k, e, f.blockers[:0]
	f.breaks = func(section int) bool {
		_, likely := w.Tactics.Breach(w.Who, section)
		return likely && !w.Body.Vehicle
	}
	for _, other := range w.Counters {
		if other != w.Body && other.Rides == 0 && (other.Vehicle || w.Who.Opposes(other) && !other.Is(table.Unconscious)) {
			f.blockers = append(f.blockers, other.Footprint())
		}
	}
	clear(f.breakable)
	if way := f.beeline(); way != nil {
		return way
	}
	return f.search()
}

func (f *pathfinder) at(p board.Place) board.Footprint {
	return board.Footprint{Place: p, Shape: f.body.Shape.Head()}
}

// beeline is the straight way, if nothing at all is in it.
func (f *pathfinder) beeline() []board.Place {
	from := stage{Place: f.body.Place()}
	if from.Altitude != f.Aim.Altitude {
		return nil
	}
	way := make([]board.Place, 1, 1+f.Grid.Distance(from.Cell, f.Aim.Cell))
	way[0] = from.Place
	for _, h := range f.Grid.Line(from.Cell, from.Cell, f.Aim.Cell) {
		next, passable := f.step(from, h)
		if !passable || next.cost > from.cost+1 || len(way) == cap(way) {
			return nil
		}
		way, from = append(way, next.Place), next
		if f.Arrived(next.Place) {
			return way
		}
	}
	return nil
}

func (f *pathfinder) search() []board.Place {
	clear(f.best)
	f.stages, f.open, f.lowest = f.stages[:0], f.open[:0], 0
	f.reach(stage{Place: f.body.Place(), before: -1})
	nearest := int32(0)
	for i, more := f.take(); more && len(f.stages) < mostStages; i, more = f.take() {
		from := f.stages[i]
		if from.air == 0 && i > 0 && f.Arrived(from.Place) {
			return f.wayTo(i)
		}
		if from.air == 0 && f.left(from.Place) < f.left(f.stages[nearest].Place) {
			nearest = i
		}
		f.leave(i)
	}
	return f.wayTo(nearest)
}

func (f *pathfinder) wayTo(last int32) (way []board.Place) {
	for i := last; i >= 0; i = f.stages[i].before {
		way = append(way, f.stages[i].Place)
	}
	slices.Reverse(way)
	return way
}

// left is the least that is left to go from a place.
func (f *pathfinder) left(p board.Place) int {
	steps, _ := f.Grid.Steps(p.Cell, f.Aim.Cell)
	return steps + max(p.Altitude-f.Aim.Altitude, f.Aim.Altitude-p.Altitude)
}

func (f *pathfinder) key(p board.Place) int { return p.Altitude*f.Grid.Count() + f.Grid.Index(p.Cell) }

func (f *pathfinder) reach(s stage) {
	key := f.key(s.Place)
	if was, known := f.best[key]; known && f.stages[was].cost <= s.cost {
		return
	}
	// Leaning a little toward the aim finds nearly as good a way for much less work.
	rank := int(s.cost) + f.left(s.Place)*3/2
	for len(f.open) <= rank {
		f.open = slices.Grow(f.open, 1)[:len(f.open)+1]
		f.open[len(f.open)-1] = f.open[len(f.open)-1][:0]
	}
	f.best[key], f.open[rank], f.lowest = int32(len(f.stages)), append(f.open[rank], int32(len(f.stages))), min(f.lowest, rank)
	f.stages = append(f.stages, s)
}

func (f *pathfinder) take() (int32, bool) {
	for ; f.lowest < len(f.open); f.lowest++ {
		for rank := &f.open[f.lowest]; len(*rank) > 0; {
			i := (*rank)[len(*rank)-1]
			*rank = (*rank)[:len(*rank)-1]
			if f.best[f.key(f.stages[i].Place)] == i {
				return i, true
			}
		}
	}
	return 0, false
}

func (f *pathfinder) leave(i int32) {
	from := f.stages[i]
	try := func(h grid.Heading) {
		// Most steps lead where it is already about as cheap as any step could make it, and need no pricing.
		to := f.Step(from.Place, h)
		if was, known := f.best[f.key(to)]; !f.Grid.Contains(to.Cell) || known && f.stages[was].cost <= from.cost+2 {
			return
		}
		if next, passable := f.step(from, h); passable {
			next.before = i
			f.reach(next)
		}
	}
	for _, h := range f.Grid.Headings() {
		try(h)
	}
	leaps := f.Storeyed() && int(from.air) < f.bound/2
	if from.Altitude < f.top || leaps || f.body.Clings && from.Altitude < f.Highest()+lowWall {
		try(grid.Up)
	}
	if from.Altitude > 0 {
		try(grid.Down)
	}
	if !f.body.Vehicle && f.body.Shape.Extent() == 0 {
		for _, to := range f.Flights(from.Place) {
			f.reach(stage{Place: to, before: i, cost: from.cost + int32(max(to.Altitude-from.Altitude, from.Altitude-to.Altitude))})
		}
	}
}
