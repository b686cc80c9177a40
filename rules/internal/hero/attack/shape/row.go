package shape

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
)

// row is the shape of what is built along a line of cells.
type row struct{}

func (row) deliver(v *volley, b *fight.Blow) {
	effect.Of(&b.Attack).Builds.Raise(v.f, v.c, b, lineCells(v.f, b))
}

func (row) forecast(f *fight.Fight, p *table.Foresight, _ *fight.Character, b *fight.Blow) {
	p.Forecast.Area = lineCells(f, b)
	p.Forecast.Figures = append(p.Forecast.Figures, effect.Of(&b.Attack).Builds.Foresee(f, p.Forecast.Area)...)
}

// lineCells lists where it would stand or bridge: along its line, wherever nobody is.
func lineCells(f *fight.Fight, b *fight.Blow) []grid.Cell {
	cells := []grid.Cell{b.At.Cell}
	for cell := range f.Board.Grid.Line(b.At.Cell, b.At.Cell, b.To) {
		if len(cells) >= b.Length || cells[len(cells)-1] == b.To || !f.Board.Grid.Contains(cell) {
			break
		}
		cells = append(cells, cell)
	}
	return slices.DeleteFunc(cells, func(cell grid.Cell) bool {
		return !f.Free(board.Place{Cell: cell}, nil) && !effect.Bridges(f, cell)
	})
}
