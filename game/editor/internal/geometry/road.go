package geometry

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/view"
)

// AlongTheRoad sorts the straight headings by how far the ground in a cell runs that way.
func AlongTheRoad(m *view.Map, c grid.Cell) []grid.Heading {
	g := m.Grid
	patch, _ := PatchAt(m, g.Centre(c))
	cells := slices.Clone(patch.Cells)
	for _, other := range m.Terrain {
		if patch.Look == "crossing" && other.Look == "road" { // The traffic goes on over it.
			cells = append(cells, other.Cells...)
		}
	}
	const farthest = 20
	ground := map[grid.Cell]bool{}
	for _, other := range cells {
		if max(other.Column-c.Column, c.Column-other.Column, other.Row-c.Row, c.Row-other.Row) <= farthest {
			ground[other] = true
		}
	}
	run := func(h grid.Heading) (length int) {
		for _, way := range []grid.Heading{h, g.Turn(h, len(g.Headings())/2)} {
			for at := g.Step(c, way); ground[at]; at = g.Step(at, way) {
				length++
			}
		}
		return length
	}
	facings := slices.DeleteFunc(slices.Clone(g.Headings()), g.Diagonal)
	slices.SortStableFunc(facings, func(a, b grid.Heading) int { return run(b) - run(a) })
	return facings
}
