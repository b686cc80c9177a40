package move

import (
	"knockback/rules/event"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
)

// Land ends a flight on a surface.
func Land(t *table.Table, c *table.Counter) error {
	switch rest := t.Board.Resting(c.Footprint()).Altitude; {
	case !c.Is(table.Flying):
		return refuse.Cannot("%s is not flying.", c.Name)
	case rest < c.Altitude:
		return refuse.Cannot("%s is %s up, and must dive to altitude %d to land.", c.Name, t.Length(c.Altitude), rest)
	}
	c.Cease(table.Flying)
	t.Note(event.Grounded, c, "%s lands.", c).Public()
	return nil
}
