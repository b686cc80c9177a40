package board

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"knockback/rules/grid"
)

// A Region is a set of cells, as rectangles that may overlap.
type Region []Rectangle

// A Rectangle runs from its top left cell to its bottom right, written "A1:C4".
type Rectangle struct{ From, To grid.Cell }

// Spanning gives the rectangle with two opposite corners.
func Spanning(a, b grid.Cell) Rectangle {
	return Rectangle{
		grid.Cell{Column: min(a.Column, b.Column), Row: min(a.Row, b.Row)},
		grid.Cell{Column: max(a.Column, b.Column), Row: max(a.Row, b.Row)},
	}
}

func (r Rectangle) String() string {
	if r.From == r.To {
		return r.From.String()
	}
	return r.From.String() + ":" + r.To.String()
}

// MarshalText writes the rectangle as files do.
func (r Rectangle) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a rectangle or one cell.
func (r *Rectangle) UnmarshalText(text []byte) error {
	first, last, two := strings.Cut(string(text), ":")
	if !two {
		last = first
	}
	a, err := grid.ParseCell(first)
	if err != nil {
		return err
	}
	b, err := grid.ParseCell(last)
	*r = Spanning(a, b)
	return err
}

// Has reports whether a cell is in the region.
func (r Region) Has(c grid.Cell) bool {
	return slices.ContainsFunc(r, func(box Rectangle) bool {
		return c.Column >= box.From.Column && c.Column <= box.To.Column && c.Row >= box.From.Row && c.Row <= box.To.Row
	})
}

// All yields the cells, some perhaps twice.
func (r Region) All() iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		for _, box := range r {
			for row := box.From.Row; row <= box.To.Row; row++ {
				for column := box.From.Column; column <= box.To.Column; column++ {
					if !yield(grid.Cell{Column: column, Row: row}) {
						return
					}
				}
			}
		}
	}
}

// Cells lists each cell once, row by row.
func (r Region) Cells() []grid.Cell { return inRows(slices.Collect(r.All())) }

// Count is the number of cells, those in an overlap counted again.
func (r Region) Count() int {
	count := 0
	for _, box := range r {
		count += (box.To.Column - box.From.Column + 1) * (box.To.Row - box.From.Row + 1)
	}
	return count
}

func inRows(cells []grid.Cell) []grid.Cell {
	slices.SortFunc(cells, func(a, b grid.Cell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
	return slices.Compact(cells)
}

// RegionOf gathers cells into a few rectangles.
func RegionOf(cells []grid.Cell) Region {
	cells = inRows(slices.Clone(cells))
	var region Region
	// below finds the rectangle that a run of cells would extend downward.
	below := map[Rectangle]int{}
	for len(cells) > 0 {
		n := 1
		for n < len(cells) && cells[n] == (grid.Cell{Column: cells[0].Column + n, Row: cells[0].Row}) {
			n++
		}
		run := Rectangle{cells[0], cells[n-1]}
		i, extends := below[run]
		if extends {
			region[i].To = run.To
		} else {
			i, region = len(region), append(region, run)
		}
		run.From.Row++
		run.To.Row++
		below[run], cells = i, cells[n:]
	}
	return region
}

// meets reports whether two regions share a cell.
func (r Region) meets(other Region) bool {
	return slices.ContainsFunc(r, func(a Rectangle) bool {
		return slices.ContainsFunc(other, func(b Rectangle) bool {
			return a.From.Column <= b.To.Column && b.From.Column <= a.To.Column &&
				a.From.Row <= b.To.Row && b.From.Row <= a.To.Row
		})
	})
}
