package board

import (
	"knockback/rules/grid"
)

// InCone reports whether a cell is within 30° of the line from one cell through another, edges included.
func (b *Board) InCone(from, toward, cell grid.Cell) bool {
	// A step down the lattice of hexes is √3 times as long as one across.
	down := int64(1)
	if b.Grid.Hex {
		down = 3
	}
	origin := b.Grid.Lattice(from)
	dot := func(one, other grid.Cell) int64 {
		p, q := b.Grid.Lattice(one), b.Grid.Lattice(other)
		return int64((p.X-origin.X)*(q.X-origin.X)) + down*int64((p.Y-origin.Y)*(q.Y-origin.Y))
	}
	along := dot(toward, cell)
	// The square of the cosine of 30° is three quarters.
	return along > 0 && 4*along*along >= 3*dot(toward, toward)*dot(cell, cell)
}
