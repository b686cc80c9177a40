// Package contour outlines sets of cells, such as a reach or the area of an attack. Places are in inches.
// It draws nothing.
package contour

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
)

// A Contour is closed loops round some cells, and round any holes among them.
type Contour struct {
	Loops  [][]ink.Pt
	Bounds ink.Bounds
}

// A side is one edge of a cell that has no neighbour in the set.
type side struct {
	from, to grid.Point
	// inner and outer are the middles of the cells on either hand.
	inner, outer ink.Pt
}

// Trace outlines cells, so many inches inside their edges. Where one of the walls, which may be nil,
// is what ends the cells, the outline runs straight along it.
func Trace(g grid.Grid, cells map[grid.Cell]bool, inset float64, walls Walls) Contour {
	var c Contour
	sides, leaving := sidesOf(g, cells), map[grid.Point][]int{}
	for i, s := range sides {
		leaving[s.from] = append(leaving[s.from], i)
	}
	used := make([]bool, len(sides))
	for first := range sides {
		var loop []side
		for i := first; !used[i]; {
			used[i] = true
			loop = append(loop, sides[i])
			i = following(sides, i, leaving[sides[i].to])
		}
		if len(loop) > 0 {
			points := corners(g, loop, inset, walls)
			c.Loops, c.Bounds = append(c.Loops, points), c.Bounds.With(points...)
		}
	}
	return c
}

// following picks the side that goes on from one. Where two squares touch at a corner, it keeps to its own.
func following(sides []side, from int, choices []int) int {
	for _, i := range choices {
		if sides[i].inner == sides[from].inner {
			return i
		}
	}
	return choices[0]
}

func sidesOf(g grid.Grid, cells map[grid.Cell]bool) []side {
	var sides []side
	outline, ways := g.Outline(), waysOut(g)
	for cell := range cells {
		for i, way := range ways {
			beyond := g.Step(cell, way)
			if cells[beyond] {
				continue
			}
			at, from, to := g.Lattice(cell), outline[i], outline[(i+1)%len(outline)]
			sides = append(sides, side{
				from: grid.Point{X: at.X + from.X, Y: at.Y + from.Y}, to: grid.Point{X: at.X + to.X, Y: at.Y + to.Y},
				inner: ink.Pt(g.Centre(cell)), outer: ink.Pt(g.Centre(beyond)),
			})
		}
	}
	slices.SortFunc(sides, func(a, b side) int {
		return cmp.Or(cmp.Compare(a.from.Y, b.from.Y), cmp.Compare(a.from.X, b.from.X), cmp.Compare(a.to.X, b.to.X))
	})
	return sides
}

// waysOut gives the heading that crosses each side of a cell, in the order of its corners.
func waysOut(g grid.Grid) []grid.Heading {
	cell := grid.Cell{Column: 2, Row: 2}
	corners, centre := g.Corners(cell), ink.Pt(g.Centre(cell))
	ways := make([]grid.Heading, len(corners))
	for i, corner := range corners {
		beyond := ink.Pt(corner).Add(ink.Pt(corners[(i+1)%len(corners)])).Sub(centre)
		ways[i], _ = g.Toward(cell, g.CellAt(grid.Inches(beyond)))
	}
	return ways
}

func corners(g grid.Grid, loop []side, inset float64, walls Walls) []ink.Pt {
	var points []ink.Pt
	for i, s := range loop {
		last := loop[(i+len(loop)-1)%len(loop)]
		a, b := last.inner.Sub(last.outer).Unit(), s.inner.Sub(s.outer).Unit()
		corner := ink.Pt(g.FromLattice(float64(s.from.X), float64(s.from.Y)))
		corner = corner.Add(a.Add(b).Mul(inset / (1 + a.Dot(b))))
		corner = walls.along(walls.along(corner, last, inset), s, inset)
		if len(points) == 0 || corner.Sub(points[len(points)-1]).Len() > 0.01 {
			points = append(points, corner)
		}
	}
	return withoutSpurs(points)
}

// withoutSpurs leaves out corners that lie in a line with their neighbours, as those along a wall do.
func withoutSpurs(loop []ink.Pt) []ink.Pt {
	var kept []ink.Pt
	for i, p := range loop {
		before, after := loop[len(loop)-1], loop[(i+1)%len(loop)]
		if len(kept) > 0 {
			before = kept[len(kept)-1]
		}
		if math.Abs(p.Sub(before).Unit().Left().Dot(after.Sub(p).Unit())) > 0.01 {
			kept = append(kept, p)
		}
	}
	return kept
}

// Inside cuts what the loops enclose into level strips, each with four corners.
func (c Contour) Inside() (quads [][4]ink.Pt) {
	levels := map[float64]bool{}
	for _, loop := range c.Loops {
		for _, p := range loop {
			levels[math.Round(1000*p.Y)/1000] = true
		}
	}
	ys := slices.Sorted(maps.Keys(levels))
	for i := 1; i < len(ys); i++ {
		edges := c.crossing(ys[i-1], ys[i])
		for k := 1; k < len(edges); k += 2 {
			quads = append(quads, [4]ink.Pt{edges[k-1][0], edges[k][0], edges[k][1], edges[k-1][1]})
		}
	}
	return quads
}

// crossing gives the pieces of edge between two levels, from left to right.
func (c Contour) crossing(top, bottom float64) (edges [][2]ink.Pt) {
	middle := (top + bottom) / 2
	for _, loop := range c.Loops {
		for i, a := range loop {
			if b := loop[(i+1)%len(loop)]; (a.Y < middle) != (b.Y < middle) {
				at := func(y float64) ink.Pt { return ink.P(a.X+(b.X-a.X)*(y-a.Y)/(b.Y-a.Y), y) }
				edges = append(edges, [2]ink.Pt{at(top), at(bottom)})
			}
		}
	}
	slices.SortFunc(edges, func(a, b [2]ink.Pt) int { return cmp.Compare(a[0].X+a[1].X, b[0].X+b[1].X) })
	return edges
}
