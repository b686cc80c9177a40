package uvtt

import (
	"fmt"

	"knockback/maps/internal/plan"
	"knockback/rules/grid"
)

// A file is the part of a Universal VTT file that matters here.
type file struct {
	Resolution *struct {
		Origin        *spot       `json:"map_origin"`
		Size          *spot       `json:"map_size"`
		PixelsPerGrid plan.Number `json:"pixels_per_grid"`
	} `json:"resolution"`
	Walls   [][]spot   `json:"line_of_sight"`
	Objects [][]spot   `json:"objects_line_of_sight"`
	Portals []portal   `json:"portals"`
	Lights  []struct{} `json:"lights"`
	Image   string     `json:"image"`
}

type portal struct {
	Bounds []spot `json:"bounds"`
	Closed *bool  `json:"closed"`
}

type spot struct{ X, Y plan.Number }

// point checks a spot. The error reads on from the name of the field.
func (s spot) point() (grid.Inches, error) {
	for i, n := range [...]plan.Number{s.X, s.Y} {
		switch {
		case !n.Given:
			return grid.Inches{}, fmt.Errorf("has no %c", "xy"[i])
		case !n.Sound:
			return grid.Inches{}, fmt.Errorf("needs a number of cells for %c", "xy"[i])
		}
	}
	return grid.Inches{X: s.X.Value, Y: s.Y.Value}, nil
}
