package shape

import (
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/space"
)

// row is the shape of what is built along a line of cells.
type row struct{}

func (row) deliver(v *volley, b *fight.Blow) {
	effect.Of(&b.Attack).Builds.Raise(v.f, v.c, b, lineCells(v.f, b))
}

func (row) forecast(f *fight.Fight, p *table.Foresight, _ *fight.Character, b *fight.Blow) {
	line := lineCells(f, b)
	p.Forecast.Area, _ = table.Split(line)
	p.Forecast.AreaAltitude = f.Board.Surface(b.At).Altitude
	p.Forecast.Figures = append(p.Forecast.Figures, effect.Of(&b.Attack).Builds.Foresee(f, line)...)
}

// lineCells lists where it would stand or bridge: along its line, on one surface, wherever nobody is.
func lineCells(f *fight.Fight, b *fight.Blow) (line []board.Place) {
	cells := []grid.Cell{b.At.Cell}
	for cell := range f.Board.Grid.Line(b.At.Cell, b.At.Cell, b.To) {
		if len(cells) >= b.Length || cells[len(cells)-1] == b.To || !f.Board.Grid.Contains(cell) {
			break
		}
		cells = append(cells, cell)
	}
	for _, cell := range cells {
		p := board.Place{Cell: cell, Altitude: f.Board.Surface(b.At).Altitude}
		if space.Free(f.Table, p, nil) && !f.Board.Aloft(p) || effect.Bridges(f, p) {
			line = append(line, p)
		}
	}
	return line
}
