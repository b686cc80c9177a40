package table

import "knockback/rules/internal/board"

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
