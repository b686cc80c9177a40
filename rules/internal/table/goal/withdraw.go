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
		if err := t.Unless(refuse.OutOfReach("%s can flee only from the edge of the map.", c.Name)); err != nil {
			return err
		}
	}
	c.Become(how)
	c.Hidden = c.Hidden && how == table.Fled
	does, says := "gives up", "I give up"
	if how == table.Fled {
		does, says = "gets away", "Gone"
	}
	t.Note(event.Condition, c, "%s %s.", c, does).Public()
	t.Because(WithdrawnRule)
	t.Cue(event.Cue{Motion: event.Say, Who: c.Name, Label: says})
	return nil
}

// WithdrawnRule says what surrendering or fleeing does.
const WithdrawnRule = "Out of the fight: does not act, is nobody's enemy, and counts as defeated."
