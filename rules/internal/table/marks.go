package table

import (
	"slices"

	"knockback/rules/grid"
)

// A Mark is a line of the marker pen or, if it has Text, a label. It has no effect on play.
type Mark struct {
	// Points has one spot for a label: its middle.
	Points []grid.Inches `json:"points"`
	Text   string        `json:"text,omitempty"`
	Color  string        `json:"color,omitempty"`
	// Size is small, medium or large.
	Size string `json:"size"`
	// Sign puts a label on a board.
	Sign bool `json:"sign,omitempty"`
	// Hidden keeps it from the players.
	Hidden bool `json:"hidden,omitempty"`
	// Altitude is that of the storey that it is on.
	Altitude int `json:"altitude,omitempty"`
}

// OpenMarks are those that the players may see. If that is all of them, it is the same slice.
func (t *Table) OpenMarks() []*Mark {
	hidden := func(m *Mark) bool { return m.Hidden }
	if !slices.ContainsFunc(t.Marks, hidden) {
		return t.Marks
	}
	return slices.DeleteFunc(slices.Clone(t.Marks), hidden)
}
