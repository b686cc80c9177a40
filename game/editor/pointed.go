package editor

import (
	"fmt"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/view"
)

// whenKey holds what a trigger waits for.
const whenKey = "when"

// Pointed gives the cells that a drag points out for an entry that is OnMap, and the entry's value for them.
// Upstairs, or under a floor, the value has the altitude of the storey in view.
func (e *Editor) Pointed(entry Entry, from, to grid.Inches) (Sketch, string) {
	cells := cellsAlong(e.grid(), []grid.Inches{to})
	if (entry.Holds == view.List || entry.key == whenKey) && dragged([]grid.Inches{from, to}) {
		cells = cellsWithin(e.grid(), from, to)
	}
	if len(cells) == 0 {
		return Sketch{}, entry.Value
	}
	value := cells[0].String()
	if len(cells) > 1 {
		value += ":" + cells[len(cells)-1].String()
	}
	covered := func(c grid.Cell) bool {
		_, found := e.floorOver(c)
		return found
	}
	if e.storey > 0 || slices.ContainsFunc(cells, covered) {
		value = fmt.Sprint(value, "@", e.storey)
	}
	if entry.key == whenKey {
		value = "enter:" + value
	}
	return Sketch{Cells: cells, Label: value}, value
}
