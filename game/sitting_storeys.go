package game

import (
	"knockback/game/internal/sight"
	"knockback/rules/view"
)

// The storey in view, which decides what a cell under the pointer means.

// A Storey is one that can be brought into view.
type Storey = sight.Storey

// StoreysOf lists a map's storeys as Sitting.Storeys does.
func StoreysOf(m *view.Map) []Storey { return sight.StoreysOf(m) }

// Storeys lists them from the ground up. A map without floors has none.
func (s *Sitting) Storeys() []Storey { return s.seat.Building.Storeys() }

// Storey is the altitude of the one in view. It follows the actor, and anyone who is sent to another.
func (s *Sitting) Storey() int { return s.seat.Storey() }

// SetStorey brings the storey of an altitude into view. A flyer's move is set to end there.
func (s *Sitting) SetStorey(altitude int) { s.modes.View(altitude) }

// NextStorey brings the storey above into view for 1, and the one below for −1.
func (s *Sitting) NextStorey(way int) { s.modes.ViewNext(way) }

// KnockbackWay is 1 if the sandbox's knockback is straight up, −1 if it is down, and 0 if it is level.
// It can be set once someone is in the sandbox.
func (s *Sitting) KnockbackWay() (rise int, settable bool) { return s.modes.Tools.KnockbackWay() }

// SetKnockbackWay turns the sandbox's knockback up for 1, down for −1, or level for 0.
func (s *Sitting) SetKnockbackWay(rise int) { s.modes.Tools.SetKnockbackWay(rise) }
