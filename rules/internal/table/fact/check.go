package fact

import (
	"errors"
	"fmt"
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
)

// highest is more than any altitude that play could lead to, and keeps a search through the storeys small.
const highest = 100 * form.LongestDistance

func misshapen(w *board.Wall) bool {
	return w.Base < 0 || w.Base > highest || slices.ContainsFunc(w.Pieces, func(p board.Piece) bool {
		return p.Behind < 0 || p.Behind >= board.Longest || p.Floor != w.IsFloor()
	})
}

func checkPlaces(t *table.Table) error {
	for _, c := range t.Counters {
		if !t.Board.Grid.Contains(c.At) || c.Rides < 0 || c.Rides > len(t.Seats) ||
			c.Holds < 0 || c.Holds > t.Board.SectionCount() {
			return fmt.Errorf("%s is off the map", c.Name)
		}
		if !c.Shape.Sound() {
			return fmt.Errorf("%s has no such shape", c.Name)
		}
		// The first release opened a save whatever its altitudes, so one that play cannot lead to is mended.
		if altitude := max(0, min(c.Altitude, highest)); altitude != c.Altitude {
			c.Altitude = altitude
		}
	}
	if slices.ContainsFunc(t.System.Refers(), func(id int) bool { return id < table.Nobody || id >= len(t.Seats) }) {
		return errors.New("it speaks of a character who is not in the battle")
	}
	return nil
}
