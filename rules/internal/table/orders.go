package table

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
)

// Orders are how a bot is to play a character. The zero value is the usual way.
type Orders struct {
	Level Level `json:"level,omitempty"`
	// GoFor and Guard are names.
	GoFor string     `json:"go_for,omitempty"`
	Guard string     `json:"guard,omitempty"`
	GetTo board.Zone `json:"get_to,omitempty"`
	// FleeWhen and GiveUpWhen are empty for never.
	FleeWhen   Plight `json:"flee_when,omitempty"`
	GiveUpWhen Plight `json:"give_up_when,omitempty"`
}

// A Level is how well a bot plays. Empty is normal.
type Level string

// The other levels.
const (
	Easy Level = "easy"
	Hard Level = "hard"
)

// A Plight is a state of the fight that an order waits for.
type Plight string

// The plights: down to half, down to a quarter, and the last of a side still fighting.
const (
	Hurt      Plight = "hurt"
	BadlyHurt Plight = "badly-hurt"
	Alone     Plight = "alone"
)

var noOrders Orders

// Ordered gives a character's orders, which must not be changed.
func (c *Counter) Ordered() *Orders {
	if c.Orders == nil {
		return &noOrders
	}
	return c.Orders
}

// InFight reports whether someone is a person who is awake, and has not left the fight.
func (c *Counter) InFight() bool { return !c.Vehicle && !c.Is(Unconscious|Withdrawn) }

// AtEdge reports whether a step could take some of a body off the map.
func (t *Table) AtEdge(f board.Footprint) bool {
	return slices.ContainsFunc(t.Board.Grid.Headings(), func(h grid.Heading) bool {
		return !t.Board.OnMap(f.At(t.Board.Step(f.Place, h)))
	})
}

// Withdraw takes someone out of the fight, as Surrendered or Fled. The system then ends their phase.
func (t *Table) Withdraw(c *Counter, how Condition) error {
	switch {
	case c.Is(Withdrawn):
		return refuse.Cannot("%s has already left the fight.", c.Name)
	case c.Is(Grabbing) || c.Holds > 0 || t.Load(c) != nil:
		return refuse.Cannot("%s must let go first.", c.Name)
	case how == Fled && c.Is(Grabbed|Entangled):
		return refuse.Cannot("%s is held, and must escape first.", c.Name)
	case how == Fled && !t.AtEdge(c.Footprint()):
		return refuse.OutOfReach("%s can flee only from the edge of the map.", c.Name)
	}
	c.Become(how)
	c.Hidden = c.Hidden && how == Fled
	t.Note(event.Condition, c, "%s %s.", c, map[Condition]string{Surrendered: "gives up", Fled: "gets away"}[how]).Public()
	t.Because(WithdrawnRule)
	t.Cue(event.Cue{Motion: event.Say, Who: c.Name, Label: map[Condition]string{Surrendered: "I give up", Fled: "Gone"}[how]})
	return nil
}

// WithdrawnRule says what surrendering or fleeing does.
const WithdrawnRule = "Out of the fight: does not act, is nobody's enemy, and counts as defeated."
