package rules

import (
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table/show"
)

// Measure describes the line between two cells for a ruler: distance, range
// modifier, sight and cover. Anyone in either cell lends it their altitude.
func (b *Battle) Measure(from, to grid.Cell) []string {
	ends := [2]board.Place{{Cell: from}, {Cell: to}}
	for i, end := range ends {
		if !b.table.Board.Grid.Contains(end.Cell) {
			return nil
		}
		for _, c := range b.table.Counters {
			if c.At == end.Cell {
				ends[i].Altitude = c.Altitude
			}
		}
	}
	return show.Measure(b.table, ends[0], ends[1])
}

// MeasurePlaces is Measure between two places.
func (b *Battle) MeasurePlaces(from, to grid.Place) []string {
	if g := b.table.Board.Grid; !g.Contains(from.Cell) || !g.Contains(to.Cell) || min(from.Altitude, to.Altitude) < 0 {
		return nil
	}
	return show.Measure(b.table, board.Place(from), board.Place(to))
}
