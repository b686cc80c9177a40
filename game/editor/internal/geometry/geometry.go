// Package geometry measures the map for the editor: spots, sections, the lines that walls snap to, and drags.
// It changes nothing.
package geometry

import (
	"math"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/view"
)

// LongestSide is the most cells across or down that the rules allow.
const LongestSide = 500

// Distance is in inches.
func Distance(a, b grid.Inches) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// Between is the spot that is a share of the way from a to b.
func Between(a, b grid.Inches, share float64) grid.Inches {
	return grid.Inches{X: a.X + (b.X-a.X)*share, Y: a.Y + (b.Y-a.Y)*share}
}

// NearestWhole rounds a number.
func NearestWhole(n float64) int { return int(math.Round(n)) }

// SetOf is for looking cells up.
func SetOf(cells []grid.Cell) map[grid.Cell]bool {
	set := make(map[grid.Cell]bool, len(cells))
	for _, c := range cells {
		set[c] = true
	}
	return set
}

// CellsOf lists those that a body covers.
func CellsOf(who view.Character) []grid.Cell {
	if who.Cells == nil {
		return []grid.Cell{who.At}
	}
	return who.Cells
}

// PatchAt finds the topmost terrain under a spot.
func PatchAt(m *view.Map, p grid.Inches) (view.Patch, bool) {
	for _, patch := range slices.Backward(m.Terrain) {
		if slices.Contains(patch.Cells, m.Grid.CellAt(p)) {
			return patch, true
		}
	}
	return view.Patch{}, false
}

// FootAndHead gives the lower end of some stairs, and the upper.
func FootAndHead(s view.Stairs) (foot, head grid.Place) {
	if s.From.Altitude > s.To.Altitude {
		return s.To, s.From
	}
	return s.From, s.To
}
