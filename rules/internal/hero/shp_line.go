package hero

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// row is the shape of what is built along a line of cells.
type row struct{}

func (row) deliver(f *Fight, c *Character, b *Blow) {
	effectOf(&b.Attack).Builds.Raise(f, c, b, lineCells(f, b))
}

func (row) forecast(f *Fight, p *table.Foresight, _ *Character, b *Blow) {
	p.Forecast.Area = lineCells(f, b)
	p.Forecast.Figures = effectOf(&b.Attack).Builds.Foresee(f, p.Forecast.Area)
}

// lineCells lists where it would stand or bridge: along its line, wherever nobody is.
func lineCells(f *Fight, b *Blow) []grid.Cell {
	cells := []grid.Cell{b.At.Cell}
	for cell := range f.Board.Grid.Line(b.At.Cell, b.At.Cell, b.To) {
		if len(cells) >= b.Length || cells[len(cells)-1] == b.To || !f.Board.Grid.Contains(cell) {
			break
		}
		cells = append(cells, cell)
	}
	return slices.DeleteFunc(cells, func(cell grid.Cell) bool {
		return !f.Free(board.Place{Cell: cell}, nil) && !bridges(f, cell)
	})
}
