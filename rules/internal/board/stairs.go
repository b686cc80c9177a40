package board

import (
	"slices"
)

// Stairs join two places in neighbouring cells or, as a ladder, in one.
type Stairs struct {
	From Place `json:"from"`
	To   Place `json:"to"`
}

// WithStairs replaces the stairs.
func (b *Board) WithStairs(stairs []Stairs) *Board {
	if slices.Equal(stairs, b.Stairs) {
		return b
	}
	next := *b
	next.Stairs, next.flights = stairs, map[Place][]Place{}
	for _, flight := range stairs {
		next.flights[flight.From] = append(next.flights[flight.From], flight.To)
		next.flights[flight.To] = append(next.flights[flight.To], flight.From)
	}
	return &next
}

// Flights lists where the stairs at a place lead, in file order. Those with an end that is no surface lead nowhere.
func (b *Board) Flights(from Place) []Place {
	if len(b.Stairs) == 0 || len(b.flights[from]) == 0 || b.Aloft(from) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(b.flights[from]), b.Aloft)
}

// Joined reports whether two places are the ends of stairs that can be used.
func (b *Board) Joined(from, to Place) bool { return slices.Contains(b.Flights(from), to) }
