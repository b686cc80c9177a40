package form

import (
	"fmt"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/scenario"
)

// Bare stands for the altitude of something that is written without one.
const Bare = -1

// CutAltitude takes the altitude off the end of a place, a step or a rectangle: F5@2 or F5@4m.
func CutAltitude(text string) (cells string, altitude int, err error) {
	cells, height, written := strings.Cut(text, "@")
	if !written {
		return text, Bare, nil
	}
	metres, ok := inMetres(height, 2)
	if !ok {
		return cells, Bare, fmt.Errorf("%q has no altitude after the @: write one from 0 to %d″, like F5@2 or F5@4m",
			clip(text), LongestDistance)
	}
	return cells, metres / 2, nil
}

// PlaceIn reads a cell of the map and its altitude, which may be Bare, from part of a key's value.
func (f *Form) PlaceIn(at scenario.Node, name string, g grid.Grid) (cell grid.Cell, altitude int, ok bool) {
	name, altitude, err := CutAltitude(name)
	if err != nil {
		f.FaultAt(at, "%v", err)
		return cell, Bare, false
	}
	cell, ok = f.CellIn(at, name, g)
	return cell, altitude, ok
}
