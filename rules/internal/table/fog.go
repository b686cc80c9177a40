package table

import (
	"slices"

	"knockback/rules/internal/board"
)

// A Fog is what the players know of the map. It is replaced, and never changed.
type Fog struct {
	// Layer is the ground's, and Storeys has one for each altitude at which there are floors.
	Layer
	Storeys []Layer `json:"storeys,omitempty"`
	// Sections and Patches are as the players remember those that have changed out of their sight, by index.
	Sections []RecalledSection `json:"sections,omitempty"`
	Patches  []RecalledPatch   `json:"patches,omitempty"`
}

// A Layer is the fog from one altitude up to the next at which there are floors, in the open air too.
type Layer struct {
	Altitude int `json:"altitude,omitempty"`
	// InSight is what the players see now, and Known all that they have seen.
	InSight Cells `json:"in_sight,omitempty"`
	Known   Cells `json:"known,omitempty"`
	// Covered and Uncovered are by the GM's hand, whatever anyone can see.
	Covered   Cells `json:"covered,omitempty"`
	Uncovered Cells `json:"uncovered,omitempty"`
}

// Layers gives a copy of the fog of each of a board's storeys, from the ground up.
func (f *Fog) Layers(b *board.Board) []Layer {
	layers := []Layer{f.Layer}
	for _, altitude := range b.Storeys() {
		layers = append(layers, f.At(b, altitude))
	}
	return layers
}

// At gives the layer that holds an altitude.
func (f *Fog) At(b *board.Board, altitude int) Layer {
	number := b.StoreyOf(altitude)
	if number == 0 {
		return f.Layer
	}
	storey := b.Storeys()[number-1]
	if i := slices.IndexFunc(f.Storeys, func(l Layer) bool { return l.Altitude == storey }); i >= 0 {
		return f.Storeys[i]
	}
	return Layer{Altitude: storey}
}

// With gives the fog with other layers, the ground's first.
func (f *Fog) With(layers []Layer) *Fog {
	next := *f
	next.Layer, next.Storeys = layers[0], append([]Layer(nil), layers[1:]...)
	return &next
}

// A RecalledSection is the state in which a section was last seen. One that was built since is Gone.
type RecalledSection struct {
	Index int         `json:"index"`
	State board.State `json:"state"`
}

// A RecalledPatch is the cells over which a patch was last seen.
type RecalledPatch struct {
	Index int   `json:"index"`
	Cells Cells `json:"cells,omitempty"`
}
