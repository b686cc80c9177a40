package board

import (
	"knockback/rules/grid"
)

// A Mat is the bare grid, with the air over it. It measures, and knows of nothing that stands there.
type Mat struct{ Grid grid.Grid }

// A Place is a cell at an altitude. It is grid.Place as saves write it.
type Place struct {
	Cell     grid.Cell `json:"cell"`
	Altitude int       `json:"altitude,omitempty"`
}

func everyHeading(g grid.Grid) (bits uint8) {
	for _, h := range g.Headings() {
		bits |= 1 << h
	}
	return bits
}

// Opposite is the way back from a level step.
func Opposite(h grid.Heading) grid.Heading { return (h + 4) % 8 }

// Step gives the place that one step leads to. It may lie off the map, or under the ground.
func (m *Mat) Step(p Place, h grid.Heading) Place {
	return Place{m.Grid.Step(p.Cell, h), p.Altitude + h.Rise()}
}

// Distance is the distance between two places, altitude included.
func (m *Mat) Distance(from, to Place) int {
	return Slant(m.Grid.Distance(from.Cell, to.Cell), to.Altitude-from.Altitude)
}

// Slant is the distance of so many cells across and so many up or down.
func Slant(flat, rise int) int {
	rise = max(rise, -rise)
	return max(flat, rise) + min(flat, rise)/2
}

// InCone reports whether a cell is within 30° of the line from one cell through another, edges included.
func (m *Mat) InCone(from, toward, cell grid.Cell) bool {
	// A step down the lattice of hexes is √3 times as long as one across.
	down := int64(1)
	if m.Grid.Hex {
		down = 3
	}
	origin := m.Grid.Lattice(from)
	dot := func(one, other grid.Cell) int64 {
		p, q := m.Grid.Lattice(one), m.Grid.Lattice(other)
		return int64((p.X-origin.X)*(q.X-origin.X)) + down*int64((p.Y-origin.Y)*(q.Y-origin.Y))
	}
	along := dot(toward, cell)
	// The square of the cosine of 30° is three quarters.
	return along > 0 && 4*along*along >= 3*dot(toward, toward)*dot(cell, cell)
}

// CellsBetween lists those on the line from one cell to another, without either.
func (m *Mat) CellsBetween(from, to grid.Cell) (cells []grid.Cell) {
	for cell := range m.Grid.Line(from, from, to) {
		if cell == to {
			break
		}
		cells = append(cells, cell)
	}
	return cells
}

// Clamp gives the cell of a grid that is nearest to one which may lie off it.
func Clamp(g grid.Grid, c grid.Cell) grid.Cell {
	return grid.Cell{Column: max(0, min(c.Column, g.Columns-1)), Row: max(0, min(c.Row, g.Rows-1))}
}
