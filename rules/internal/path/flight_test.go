package path

import (
	"maps"
	"math/rand/v2"
	"testing"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

// fullState is the baseline for a flyer's reach on hexes: for each Turn Mode, a breadth-first
// search over cell, heading, distance since the turn and turns, on a flat bit set.
func fullState(m *Mover, limit int) map[grid.Cell]int {
	type state struct {
		cell                  int32
		heading, since, turns uint8
	}
	g, f := m.Board.Grid, m.Search(nil, 0)
	defer f.Release()
	headings, least := g.Headings(), make([]int, g.Count())
	for mode := 1; mode <= m.Steering.TurnMode(limit); mode++ {
		seen := make([]uint64, (g.Count()*6*(mode+1)*6+63)/64)
		var open, next []state
		for h := range uint8(6) {
			open = append(open, state{int32(g.Index(m.From)), h, uint8(mode), 0})
		}
		for cost := 1; cost <= min(limit, m.Steering.longest(mode)); cost++ {
			for _, s := range open {
				exits := f.exitsOf(int(s.cell))
				for _, swing := range [...]uint8{0, 1, 5} {
					to := state{0, (s.heading + swing) % 6, min(s.since+1, uint8(mode)), s.turns}
					if swing > 0 {
						to.since, to.turns = 1, s.turns+1
					}
					if swing > 0 && (int(s.since) < mode || s.turns == 5 || cost == 1) ||
						exits&(1<<headings[to.heading]) == 0 {
						continue
					}
					to.cell = int32(f.step(int(s.cell), exits, headings[to.heading]))
					bit := ((int(to.cell)*6+int(to.heading))*(mode+1)+int(to.since))*6 + int(to.turns)
					if seen[bit/64]&(1<<(bit%64)) == 0 {
						seen[bit/64] |= 1 << (bit % 64)
						next = append(next, to)
						if least[to.cell] == 0 {
							least[to.cell] = cost
						}
					}
				}
			}
			open, next = next, open[:0]
		}
	}
	reach := map[grid.Cell]int{}
	for i, cost := range least {
		if cost > 0 {
			reach[g.Cell(i)] = cost
		}
	}
	reach[m.From] = 0
	return reach
}

func TestALongFlightEqualsTheFullStateSearch(t *testing.T) {
	m := largeMap()
	if got, want := maps.Collect(m.Search(nil, 60).All()), fullState(m, 60); !maps.Equal(got, want) {
		t.Errorf("the reach has %d cells, and the baseline's %d", len(got), len(want))
	}
}

// town has a flyer among blocks of houses with one door each, where wide turns leave few paths.
func town() *Mover {
	g, houses := grid.Grid{Hex: true, Columns: 130, Rows: 130}, &board.Wall{}
	for i := range g.Count() {
		c := g.Cell(i)
		x, y := c.Column%10-2, c.Row%10-2
		if min(x, y) >= 0 && max(x, y) <= 5 && (x%5 == 0 || y%5 == 0) && (x != 2 || y != 0) {
			houses.Pieces = append(houses.Pieces, board.Piece{Block: true, Cell: c})
		}
	}
	from := grid.Cell{Column: 60, Row: 60}
	return &Mover{Board: board.New(g).WithWalls(houses), From: from, Footing: Airborne, Steering: turnMode}
}

func TestAFlightThroughATownEqualsTheFullStateSearch(t *testing.T) {
	const limit = 150
	m := town()
	want, whole := fullState(m, limit), m.Search(nil, limit)
	if got := maps.Collect(whole.All()); !maps.Equal(got, want) || !whole.flight.unweighed {
		t.Errorf("the reach has %d cells, and the baseline's %d; unweighed: %t", len(got), len(want), whole.flight.unweighed)
	}
	for _, c := range m.Board.Grid.Within(grid.Cell{Column: 74, Row: 66}, 3) {
		field := m.Search(nil, limit, c)
		steps, found := field.Steps(c)
		field.Release()
		walk := m.Walk(steps)
		legal := found && walk.Fault == None && walk.Path.Cost <= limit
		if cost, reached := want[c]; legal != reached || legal && cost != walk.Path.Cost {
			t.Errorf("the way to %s costs %d (legal: %t), and the baseline's %d", c, walk.Path.Cost, legal, cost)
		}
	}
}

func TestAFlightThatMustGoFarRoundIsFound(t *testing.T) {
	// The way that turns least is a hairpin round the end of a wall, and the nearest room to turn is far along it.
	g, lane := grid.Grid{Columns: 60, Rows: 9}, &board.Wall{}
	for i := range g.Count() {
		if c := g.Cell(i); c.Column < 40 && c.Row != 3 && c.Row != 5 && c != (grid.Cell{Column: 1, Row: 4}) {
			lane.Pieces = append(lane.Pieces, board.Piece{Block: true, Cell: c})
		}
	}
	m := &Mover{Board: board.New(g).WithWalls(lane), From: grid.Cell{Column: 3, Row: 3}, Footing: Airborne}
	m.Steering = Steering{Swing: 1, Divisor: 40, Least: 1}
	goal := grid.Cell{Column: 3, Row: 5}
	want := maps.Collect(m.Search(nil, 500).All())[goal]
	steps, _ := m.Search(nil, 500, goal).Steps(goal)
	if walk := m.Walk(steps); walk.Fault != None || walk.Path.Cost != want || want < 74 {
		t.Errorf("it costs %d with fault %d, and the reach has %d", walk.Path.Cost, walk.Fault, want)
	}
}

func TestAFlightAmongClutterEqualsTheFullStateSearch(t *testing.T) {
	g := grid.Grid{Hex: true, Columns: 30, Rows: 30}
	for seed := range uint64(40) {
		m := &Mover{From: grid.Cell{Column: 15, Row: 15}, Footing: Airborne, Steering: turnMode}
		m.Board = randomScenery(rand.New(rand.NewPCG(seed, 1)), g, 400).on(g)
		if got, want := maps.Collect(m.Search(nil, 30).All()), fullState(m, 30); !maps.Equal(got, want) {
			t.Fatalf("seed %d: the reach has %d cells, and the baseline's %d", seed, len(got), len(want))
		}
	}
}
