package hurl

import (
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// Slant follows a body that is thrown along the line of sight from one place to another, and on to a last place if
// that is not the same, as when someone there leans out. Nothing gives way to it, and its Line is not used.
func Slant(t *table.Table, h Body, from, to, last board.Place) Trace {
	tr, way := newTracer(t, h), slope(t.Board, from, to)
	obstacle, before, met := t.Board.FirstMet(from, to, max(1, len(way)-1))
	tr.loose = true
	if last != to {
		way = append(way, last)
	}
	for i, next := range way {
		switch far := t.Board.Distance(tr.Way[0], next); {
		case next == tr.Way[0]:
		case far > h.Cells:
			return tr.Trace
		case met && i > before:
			tr.breaks(next, obstacle)
			return tr.Trace
		case !tr.enter(next, far):
			return tr.Trace
		}
	}
	return tr.Trace
}

// slope lists the places along a straight line, both ends included, a cell or an altitude apart.
func slope(b *board.Board, from, to board.Place) (way []board.Place) {
	cells := []grid.Cell{from.Cell}
	if to.Cell != from.Cell {
		cells = append(append(cells, b.CellsBetween(from.Cell, to.Cell)...), to.Cell)
	}
	rise := to.Altitude - from.Altitude
	steps := max(1, len(cells)-1, rise, -rise)
	for i := range steps + 1 {
		altitude := (2*(from.Altitude*steps+i*rise) + steps) / (2 * steps)
		way = append(way, board.Place{Cell: cells[(2*i*(len(cells)-1)+steps)/(2*steps)], Altitude: altitude})
	}
	return way
}
