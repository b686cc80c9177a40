package board

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"knockback/rules/grid"
	"knockback/rules/internal/seeded"
)

// touch is the rule itself, in integers: a point in common, ends included, and not parallel.
func touch(p, q, a, b grid.Point) bool {
	cross := func(o, u, v grid.Point) int { return (u.X-o.X)*(v.Y-o.Y) - (u.Y-o.Y)*(v.X-o.X) }
	apart := func(s, t int) bool { return s > 0 && t > 0 || s < 0 && t < 0 }
	parallel := (q.X-p.X)*(b.Y-a.Y) == (q.Y-p.Y)*(b.X-a.X)
	return !parallel && !apart(cross(p, q, a), cross(p, q, b)) && !apart(cross(a, b, p), cross(a, b, q))
}

// scattered gives at least that many blocks, lines at any angle, and sides of cells.
func scattered(random *rand.Rand, g grid.Grid, count int) (pieces []Piece) {
	halves := func(most int) float64 { return float64(random.IntN(2*most+1)-most) / 2 }
	for len(pieces) < count {
		c := g.Cell(random.IntN(g.Count()))
		switch at := g.Centre(c); random.IntN(4) {
		case 0:
			pieces = append(pieces, Piece{Block: true, Cell: c})
		case 1:
			from := grid.Inches{X: at.X + halves(2), Y: at.Y + halves(2)}
			pieces = append(pieces, Cut(g, from, grid.Inches{X: from.X + halves(4), Y: from.Y + random.Float64()})...)
		default:
			if piece, shared := Between(g, c, g.Step(c, g.Headings()[random.IntN(len(g.Headings()))])); shared {
				pieces = append(pieces, piece)
			}
		}
	}
	return pieces
}

// builtUp draws a board with walls from its start, others built since, and some sections broken.
func builtUp(t *rapid.T) *Board {
	g := grid.Grid{Hex: rapid.Bool().Draw(t, "hex"), Columns: 14, Rows: 11}
	random := seeded.Dice(t, "walls")
	wall := func(label string, count int) *Wall {
		return &Wall{Pieces: seeded.Some(t, label, scattered(random, g, count))}
	}
	b := New(g).WithWalls(wall("first", 30))
	for range 10 {
		// What is built on a board that is then dropped, as by an undo, must leave no trace.
		dropped := b.WithWalls(wall("dropped", 3))
		if count := dropped.SectionCount(); count > 0 {
			dropped.WithStates([]int{random.IntN(count)}, func(_ int, state *State) { state.Gone = true })
		}
		b = b.WithWalls(wall("built", 3))
	}
	broken := seeded.Some(t, "broken", random.Perm(b.SectionCount())[:min(4, b.SectionCount())])
	return b.WithStates(broken, func(_ int, state *State) { state.Broken = true })
}

func touched(b *Board, from, to grid.Cell) (sections []int) {
	for i, section := range b.Sections() {
		for p, q := range section.edges(b.Grid) {
			if b.State(i).Stands() && touch(centre(b.Grid, from), centre(b.Grid, to), p, q) {
				sections = append(sections, i)
			}
		}
	}
	return slices.Compact(sections)
}

func TestLinesMeetExactlyTheSectionsThatTheyTouch(t *testing.T) {
	seeded.CheckTimes(t, 20, func(t *rapid.T) {
		b, ends := builtUp(t), seeded.Dice(t, "lines")
		g := b.Grid
		for i := range g.Count() {
			from, far := g.Cell(i), g.Cell(ends.IntN(g.Count()))
			if got, _ := b.Obstacle(from, far, 0); !slices.Equal(got.Sections, touched(b, from, far)) {
				t.Fatalf("%s to %s meets %v, want %v", from, far, got.Sections, touched(b, from, far))
			}
			for _, h := range g.Headings() {
				to := g.Step(from, h)
				if open := g.Contains(to) && touched(b, from, to) == nil; open != (b.Exits(i, 0)&(1<<h) != 0) {
					t.Fatalf("the step %s from %s is open: %v", h, from, open)
				}
			}
		}
	})
}

func TestCrossesFindsEveryCellOnTheLine(t *testing.T) {
	for _, g := range []grid.Grid{{Hex: true, Columns: 7, Rows: 6}, {Columns: 7, Rows: 6}} {
		b := New(g)
		for n := range g.Count() * g.Count() * g.Count() {
			from, to, c := g.Cell(n%g.Count()), g.Cell(n/g.Count()%g.Count()), g.Cell(n/g.Count()/g.Count())
			isIt := func(other grid.Cell) bool { return other == c }
			if got := b.passesThrough(from, to, isIt); got != g.Crosses(from, to, c) {
				t.Fatalf("%s to %s through %s: %v", from, to, c, got)
			}
		}
	}
}

func TestRegionOfKeepsItsCells(t *testing.T) {
	anywhere := rapid.Map(rapid.IntRange(0, 35), grid.Grid{Columns: 6, Rows: 6}.Cell)
	seeded.CheckTimes(t, 100, func(t *rapid.T) {
		cells := rapid.SliceOfN(anywhere, seeded.Below(t, "least", 60), 60).Draw(t, "cells")
		region := RegionOf(cells)
		if want := inRows(cells); !slices.Equal(region.Cells(), want) || region.Count() != len(want) {
			t.Fatalf("%v became %v", want, region)
		}
	})
	if got := RegionOf(Region{{To: grid.Cell{Column: 2, Row: 3}}}.Cells()); len(got) != 1 {
		t.Errorf("a rectangle became %v", got)
	}
}
