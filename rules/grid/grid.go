package grid

// A Grid is a mat of flat-topped hexes or of squares, each 1″ across.
type Grid struct {
	Hex     bool `json:"hex"`
	Columns int  `json:"columns"`
	Rows    int  `json:"rows"`
}

// Contains reports whether the cell is on the map.
func (g Grid) Contains(c Cell) bool {
	return c.Column >= 0 && c.Column < g.Columns && c.Row >= 0 && c.Row < g.Rows
}

// Count is the number of cells.
func (g Grid) Count() int { return g.Columns * g.Rows }

// Index numbers the map's cells row by row, from 0.
func (g Grid) Index(c Cell) int { return c.Row*g.Columns + c.Column }

// Cell undoes Index.
func (g Grid) Cell(index int) Cell { return Cell{index % g.Columns, index / g.Columns} }

// Steps counts the fewest steps from a to b, and the diagonals among them.
func (g Grid) Steps(a, b Cell) (steps, diagonals int) {
	columns := abs(a.Column - b.Column)
	if g.Hex {
		halfRows := abs(2*(a.Row-b.Row) + a.Column&1 - b.Column&1)
		return columns + max(0, halfRows-columns)/2, 0
	}
	rows := abs(a.Row - b.Row)
	return max(columns, rows), min(columns, rows)
}

// Distance is the flat distance in cells; every second diagonal counts 2.
func (g Grid) Distance(a, b Cell) int {
	steps, diagonals := g.Steps(a, b)
	return steps + diagonals/2
}

// Within lists the map's cells no further than radius from centre, row by row.
func (g Grid) Within(centre Cell, radius int) []Cell {
	var cells []Cell
	for row := max(0, centre.Row-radius); row <= min(g.Rows-1, centre.Row+radius); row++ {
		for column := max(0, centre.Column-radius); column <= min(g.Columns-1, centre.Column+radius); column++ {
			if c := (Cell{column, row}); g.Distance(centre, c) <= radius {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

func abs(n int) int { return max(n, -n) }
