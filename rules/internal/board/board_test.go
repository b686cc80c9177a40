package board

import (
	"math/rand/v2"
	"slices"
	"testing"

	"knockback/rules/grid"
)

// touch is the rule itself, in integers: a point in common, ends included, and not parallel.
func touch(p, q, a, b grid.Point) bool {
	cross := func(o, u, v grid.Point) int { return (u.X-o.X)*(v.Y-o.Y) - (u.Y-o.Y)*(v.X-o.X) }
	apart := func(s, t int) bool { return s > 0 && t > 0 || s < 0 && t < 0 }
	parallel := (q.X-p.X)*(b.Y-a.Y) == (q.Y-p.Y)*(b.X-a.X)
	return !parallel && !apart(cross(p, q, a), cross(p, q, b)) && !apart(cross(a, b, p), cross(a, b, q))
}

func scattered(random *rand.Rand, g grid.Grid, count int) *Board {
	wall := &Wall{}
	for len(wall.Pieces) < count {
		c := g.Cell(random.IntN(g.Count()))
		switch at := g.Centre(c); random.IntN(4) {
		case 0:
			wall.Pieces = append(wall.Pieces, Piece{Block: true, Cell: c})
		case 1:
			from := grid.Inches{X: at.X + float64(random.IntN(5)-2)/2, Y: at.Y + float64(random.IntN(5)-2)/2}
			wall.Pieces = append(wall.Pieces, Cut(g, from, grid.Inches{X: from.X + float64(random.IntN(9)-4)/2, Y: from.Y + random.Float64()})...)
		default:
			if piece, shared := Between(g, c, g.Step(c, g.Headings()[random.IntN(len(g.Headings()))])); shared {
				wall.Pieces = append(wall.Pieces, piece)
			}
		}
	}
	return New(g).WithWalls(wall)
}

func TestLinesMeetExactlyTheSectionsThatTheyTouch(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 1))
		g := grid.Grid{Hex: seed%2 == 0, Columns: 14, Rows: 11}
		b := scattered(random, g, 30)
		for range 10 {
			// What is built on a board that is then dropped, as by an undo, must leave no trace.
			b.WithWalls(scattered(random, g, 3).Section(0).Wall).
				WithStates([]int{2}, func(_ int, s *State) { s.Gone = true })
			b = b.WithWalls(scattered(random, g, 3).Section(0).Wall)
		}
		b = b.WithStates([]int{1, 5, 9, 20}, func(_ int, state *State) { state.Broken = true })
		touched := func(from, to grid.Cell) (sections []int) {
			for i, section := range b.Sections() {
				for p, q := range section.edges(g) {
					if b.State(i).Stands() && touch(centre(g, from), centre(g, to), p, q) {
						sections = append(sections, i)
					}
				}
			}
			return slices.Compact(sections)
		}
		for i := range g.Count() {
			from, far := g.Cell(i), g.Cell(random.IntN(g.Count()))
			if got, _ := b.Obstacle(from, far, 0); !slices.Equal(got.Sections, touched(from, far)) {
				t.Fatalf("seed %d: %s to %s meets %v, want %v", seed, from, far, got.Sections, touched(from, far))
			}
			for _, h := range g.Headings() {
				to := g.Step(from, h)
				if open := g.Contains(to) && touched(from, to) == nil; open != (b.Exits(i)&(1<<h) != 0) {
					t.Fatalf("seed %d: the step %s from %s is open: %v", seed, h, from, open)
				}
			}
		}
	}
}

func TestCrossesFindsEveryCellOnTheLine(t *testing.T) {
	for _, g := range []grid.Grid{{Hex: true, Columns: 7, Rows: 6}, {Columns: 7, Rows: 6}} {
		b := New(g)
		for n := range g.Count() * g.Count() * g.Count() {
			from, to, c := g.Cell(n%g.Count()), g.Cell(n/g.Count()%g.Count()), g.Cell(n/g.Count()/g.Count())
			if got := b.Crosses(from, to, func(other grid.Cell) bool { return other == c }); got != g.Crosses(from, to, c) {
				t.Fatalf("%s to %s through %s: %v", from, to, c, got)
			}
		}
	}
}

func TestRegionOfKeepsItsCells(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var cells []grid.Cell
	for range 150 {
		cells = append(cells, grid.Cell{Column: random.IntN(9), Row: random.IntN(9)})
	}
	region := RegionOf(cells)
	if want := inRows(cells); !slices.Equal(region.Cells(), want) || region.Count() != len(want) {
		t.Errorf("%v became %v", want, region)
	}
	if got := RegionOf(Region{{To: grid.Cell{Column: 2, Row: 3}}}.Cells()); len(got) != 1 {
		t.Errorf("a rectangle became %v", got)
	}
}
