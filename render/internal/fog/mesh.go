package fog

import (
	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A shape is a convex polygon, in inches.
type shape []ink.Pt

// A mesh is the shapes of what is Unseen, and of what is Remembered. None overlaps another.
type mesh [view.InSight][]shape

func (m *mesh) add(sight view.Sight, s shape) {
	if sight < view.InSight {
		m[sight] = append(m[sight], s)
	}
}

// sightOf gives a cell beyond the edge that of the nearest on the map, so that the fog reaches the mat's rim.
func sightOf(m *view.Map, c grid.Cell) view.Sight {
	c.Column, c.Row = max(0, min(c.Column, m.Grid.Columns-1)), max(0, min(c.Row, m.Grid.Rows-1))
	return m.Fog.Cells[m.Grid.Index(c)]
}

func onFrontier(m *view.Map, c grid.Cell) bool {
	sight := sightOf(m, c)
	for _, heading := range m.Grid.Headings() {
		if sightOf(m, m.Grid.Step(c, heading)) != sight {
			return true
		}
	}
	return false
}

func meshOf(m *view.Map) mesh {
	if m.Fog == nil {
		return mesh{}
	}
	w := weaver{grid: m.Grid, last: make([]strand, 2*(m.Grid.Columns+3))}
	walls := wallsOf(m)
	for row := -1; row <= m.Grid.Rows; row++ {
		for _, first := range []int{0, -1} { // Even columns stand higher.
			for column := first; column <= m.Grid.Columns; column += 2 {
				cell := grid.Cell{Column: column, Row: row}
				if len(walls) > 0 && onFrontier(m, cell) && divide(m, cell, walls.near(m.Grid, cell), &w.mesh) {
					continue
				}
				w.fill(cell, sightOf(m, cell))
			}
		}
	}
	return w.mesh
}

// A weaver fills whole cells from the top down. It joins them into upright strands, so that a large map has few
// shapes: one kind down the middle of a column, and on hexes another of the tips between two columns.
type weaver struct {
	grid grid.Grid
	mesh mesh
	last []strand
}

// A strand has its corners clockwise from the top left.
type strand struct {
	sight   view.Sight
	corners shape
}

func (w *weaver) fill(cell grid.Cell, sight view.Sight) {
	if sight >= view.InSight {
		return
	}
	p, place := w.grid.Corners(cell), 2*(cell.Column+2)
	if !w.grid.Hex {
		w.extend(place, sight, p[0], p[1], p[2], p[3])
		return
	}
	w.extend(place-1, sight, p[5], p[0], p[4], p[5])
	w.extend(place, sight, p[0], p[1], p[3], p[4])
	w.extend(place+1, sight, p[1], p[2], p[2], p[3])
}

func (w *weaver) extend(place int, sight view.Sight, a, b, c, d grid.Inches) {
	last := &w.last[place]
	if last.corners != nil && last.sight == sight && last.corners[3] == ink.Pt(a) && last.corners[2] == ink.Pt(b) {
		last.corners[2], last.corners[3] = ink.Pt(c), ink.Pt(d)
		return
	}
	*last = strand{sight, shape{ink.Pt(a), ink.Pt(b), ink.Pt(c), ink.Pt(d)}}
	w.mesh.add(sight, last.corners)
}

// surround is all that lies beyond the mat, where nobody can look.
func surround(size grid.Inches) []shape {
	const far = 600
	wide := size.X + 2*far
	return []shape{
		ink.Box(-far, -far, wide, far), ink.Box(-far, size.Y, wide, far),
		ink.Box(-far, 0, far, size.Y), ink.Box(size.X, 0, far, size.Y),
	}
}
