package goal

import (
	"knockback/rules/event"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
)

// Withdraw takes someone out of the fight, as Surrendered or Fled. The system then ends their phase.
func Withdraw(t *table.Table, c *table.Counter, how table.Condition) error {
	switch {
	case c.Is(table.Withdrawn):
		return refuse.Cannot("%s has already left the fight.", c.Name)
	case c.Is(table.Grabbing) || c.Holds > 0 || t.Load(c) != nil:
		return refuse.Cannot("%s must let go first.", c.Name)
	case how == table.Fled && c.Is(table.Grabbed|table.Entangled):
		return refuse.Cannot("%s is held, and must escape first.", c.Name)
	case how == table.Fled && !t.Board.AtEdge(c.Footprint()):
		return refuse.OutOfReach("%s can flee only from the edge of the map.", c.Name)
	}
	c.Become(how)
	c.Hidden = c.Hidden && how == table.Fled
	t.Note(event.Condition, c, "%s %s.", c, map[table.Condition]string{table.Surrendered: "gives up", table.Fled: "gets away"}[how]).Public()
	t.Because(WithdrawnRule)
	t.Cue(event.Cue{Motion: event.Say, Who: c.Name, Label: map[table.Condition]string{table.Surrendered: "I give up", table.Fled: "Gone"}[how]})
	return nil
}

// WithdrawnRule says what surrendering or fleeing does.
const WithdrawnRule = "Out of the fight: does not act, is nobody's enemy, and counts as defeated."
