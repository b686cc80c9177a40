package board

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/solarlune/resolv"

	"knockback/rules/grid"
)

// BenchmarkLine finds every section on a line of 60 cells, among 2,000 on 200 × 200 hexes.
func BenchmarkLine(b *testing.B) {
	g, random := grid.Grid{Hex: true, Columns: 200, Rows: 200}, rand.New(rand.NewPCG(1, 1))
	board := New(g).WithWalls(&Wall{Pieces: scattered(random, g, 2000)})
	var lines [][2]grid.Point
	for len(lines) < 1024 {
		if from, to := g.Cell(random.IntN(g.Count())), g.Cell(random.IntN(g.Count())); g.Distance(from, to) == 60 {
			lines = append(lines, [2]grid.Point{centre(g, from), centre(g, to)})
		}
	}
	b.Run("ours", func(b *testing.B) {
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			board.space.meets(lines[i%1024][0], lines[i%1024][1], func(*edge) bool { return false })
		}
	})
	b.Run("LineTest", func(b *testing.B) {
		buckets := index(slices.Compact(slices.SortedFunc(slices.Values(board.space.first), byPlace)),
			board.space.columns*bucket, board.space.rows*bucket)
		for i := 0; b.Loop(); i++ {
			p, q := vector(lines[i%1024][0]), vector(lines[i%1024][1])
			around := resolv.Bounds{
				Min: resolv.Vector{X: min(p.X, q.X), Y: min(p.Y, q.Y)},
				Max: resolv.Vector{X: max(p.X, q.X), Y: max(p.Y, q.Y)},
			}
			resolv.LineTest(resolv.LineTestSettings{
				Start: p, End: q, TestAgainst: buckets.FilterCells(around).FilterShapes(),
				OnIntersect: func(resolv.IntersectionSet, int, int) bool { return true },
			})
		}
	})
}

func byPlace(e, other *edge) int {
	return cmp.Or(e.section-other.section, cmp.Compare(e.a.X, other.a.X), cmp.Compare(e.a.Y, other.a.Y))
}
