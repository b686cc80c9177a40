package move

import (
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
)

// inTheFog reports whether a place is one of which the players, whose table it is, cannot say if it has a floor.
// It asks only their map, so that a refusal tells them nothing new.
func inTheFog(t *table.Table, p board.Place) bool {
	if t.FoggedMap == nil || p.Altitude <= 0 {
		return false
	}
	m := t.FoggedMap()
	return !slices.Contains(m.Storeys, p.Altitude) || m.Hides(p.Cell, p.Altitude)
}

func notSeen(t *table.Table, p board.Place) error {
	return refuse.Blocked("The players have not seen %s, %s up: it is in the fog. Go first to a place that they have seen.",
		p.Cell, t.Length(p.Altitude))
}

// noWaySeen is for a place that unseen floors or stairs may well lead to.
func noWaySeen(t *table.Table, c *table.Counter, gait table.Gait, p board.Place) error {
	return refuse.Blocked("The players have seen no way for %s to %s to %s. The fog may hide one: go nearer first.",
		c.Name, gait.Spoken().Verb, t.Where(p))
}
