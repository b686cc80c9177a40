package show

import (
	"fmt"

	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// Measure describes the line between two places, from whoever is at each.
func Measure(t *table.Table, from, to board.Place) []string {
	end := func(p board.Place) board.End {
		if c := t.Occupant(p.Footprint(), nil); c != nil {
			return board.End{Footprint: c.Footprint(), Leans: true}
		}
		return board.End{Footprint: p.Footprint()}
	}
	cells := t.Board.Apart(end(from).Footprint, end(to).Footprint)
	lines := []string{t.Length(cells) + " · " + t.System.AtRange(cells)}
	from, to = t.Board.Clearest(end(from), end(to), t.Board.Sees)
	switch hidden, corners := t.Board.Cover(from, to); {
	case !t.Board.Sees(from, to):
		return append(lines, "No line of sight")
	case hidden > 0:
		return append(lines, fmt.Sprintf("In sight, with %d of %d corners covered", hidden, corners))
	}
	return append(lines, "In plain sight")
}
