package fight

import (
	"slices"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

// ReserveLeft is the END that one of a character's reserves has.
func (c *Character) ReserveLeft(name string) int {
	reserve := c.Reserve(name)
	if reserve == nil {
		return 0
	}
	return max(0, reserve.END-amountOf(c.Drawn, reserve.Name))
}

// Draw takes END from a reserve, or with a minus gives it back.
func (c *Character) Draw(name string, end int) {
	drawn := max(0, amountOf(c.Drawn, name)+end)
	c.Drawn = slices.DeleteFunc(slices.Clone(c.Drawn), func(a board.Amount) bool { return a.Of == name })
	if drawn > 0 {
		c.Drawn = append(c.Drawn, board.Amount{Of: name, By: drawn})
	}
}

// Dropped is a focus that has been knocked away, and where it lies.
type Dropped struct {
	Focus    string    `json:"focus"`
	At       grid.Cell `json:"at"`
	Altitude int       `json:"altitude,omitempty"`
}

// Lost finds a focus that a character has been disarmed of, or nil.
func (c *Character) Lost(focus string) *Dropped {
	for i := range c.Dropped {
		if strings.EqualFold(c.Dropped[i].Focus, focus) {
			return &c.Dropped[i]
		}
	}
	return nil
}

// InHand lists the foci that a character has not lost.
func (c *Character) InHand() []string {
	return slices.DeleteFunc(c.Foci(), func(focus string) bool { return c.Lost(focus) != nil })
}

// Pending is a power that has been switched on, and is not on yet.
type Pending struct {
	Name string `json:"name"`
	// Due is the moment at whose close a slow power comes on. Without one, it has failed its activation
	// and tries again as the next phase begins, unless it has been Abandoned.
	Due       int  `json:"due,omitempty"`
	Abandoned bool `json:"abandoned,omitempty"`
}

// Awaits reports whether a power of that name is pending, and still wanted.
func (c *Character) Awaits(power string) bool {
	return slices.ContainsFunc(c.Pending, func(p Pending) bool { return p.Name == power && !p.Abandoned })
}

// ForgetPending drops the pending powers of which something is true.
func (c *Character) ForgetPending(gone func(Pending) bool) {
	if slices.ContainsFunc(c.Pending, gone) {
		c.Pending = slices.DeleteFunc(slices.Clone(c.Pending), gone)
	}
}
