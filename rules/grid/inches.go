package grid

import "math"

// Inches is a spot on the mat, from its top left corner, as files and
// pictures measure it.
type Inches struct{ X, Y float64 }

const root3 = 1.7320508075688772

// FromLattice converts lattice coordinates, which may be fractional.
func (g Grid) FromLattice(x, y float64) Inches {
	if g.Hex {
		return Inches{(x + 2) / (2 * root3), (y + 1) / 2}
	}
	return Inches{(x + 1) / 2, (y + 1) / 2}
}

// ToLattice undoes FromLattice.
func (g Grid) ToLattice(p Inches) (x, y float64) {
	// The conversions forbid a fused multiply-add, which would round differently.
	y = float64(p.Y*2) - 1
	if g.Hex {
		return float64(p.X*(2*root3)) - 2, y
	}
	return float64(p.X*2) - 1, y
}

// Centre gives the middle of a cell.
func (g Grid) Centre(c Cell) Inches {
	p := g.Lattice(c)
	return g.FromLattice(float64(p.X), float64(p.Y))
}

// Corners gives a cell's corners in the order of Outline.
func (g Grid) Corners(c Cell) []Inches {
	p := g.Lattice(c)
	corners := make([]Inches, 0, len(g.Outline()))
	for _, corner := range g.Outline() {
		corners = append(corners, g.FromLattice(float64(p.X+corner.X), float64(p.Y+corner.Y)))
	}
	return corners
}

// Size gives the width and height of the whole mat.
func (g Grid) Size() Inches {
	if g.Hex {
		return g.FromLattice(float64(3*g.Columns-1), float64(2*g.Rows-1+min(1, g.Columns-1)))
	}
	return Inches{float64(g.Columns), float64(g.Rows)}
}

// CellAt gives the cell that holds a spot. It may lie off the map.
func (g Grid) CellAt(p Inches) Cell {
	if !g.Hex {
		return Cell{int(math.Floor(p.X)), int(math.Floor(p.Y))}
	}
	x, y := g.ToLattice(p)
	var nearest Cell
	least := math.Inf(1)
	for i := range 2 {
		column := int(math.Floor(x/3)) + i
		c := Cell{column, int(math.Round((y - float64(column&1)) / 2))}
		centre := g.Centre(c)
		if far := math.Hypot(centre.X-p.X, centre.Y-p.Y); far < least {
			nearest, least = c, far
		}
	}
	return nearest
}
