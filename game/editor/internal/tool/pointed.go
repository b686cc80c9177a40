package tool

import (
	"fmt"
	"slices"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/storey"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// Pointed gives the cells that a drag points out for an entry, and the entry's value for them.
// Upstairs, or under a floor, the value has the storey's altitude.
func Pointed(here *storey.Storey, entry form.Entry, from, to grid.Inches) (Sketch, string) {
	cells := geometry.Trail{to}.Cells(here.Map.Grid)
	if entry.Holds == view.List && (geometry.Trail{from, to}).Dragged() {
		cells = geometry.CellsWithin(here.Map.Grid, from, to)
	}
	if len(cells) == 0 {
		return Sketch{}, entry.Value
	}
	value := cells[0].String()
	if len(cells) > 1 {
		value += ":" + cells[len(cells)-1].String()
	}
	covered := func(c grid.Cell) bool {
		_, found := here.FloorOver(c)
		return found
	}
	if here.Altitude > 0 || slices.ContainsFunc(cells, covered) {
		value = fmt.Sprint(value, "@", here.Altitude)
	}
	return Sketch{Cells: cells, Label: value}, value
}
