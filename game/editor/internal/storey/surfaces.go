package storey

import (
	"slices"

	"knockback/game/editor/internal/geometry"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// FloorOver is the altitude of the lowest floor over a cell of the storey in view.
func (st *Storey) FloorOver(c grid.Cell) (altitude int, found bool) {
	return st.Site.FloorAbove(c, st.Altitude)
}

// Landing is where something that is put down in a cell comes to rest: on the storey in view, or what shows below.
func (st *Storey) Landing(c grid.Cell) grid.Place { return st.Site.SurfaceUnder(c, st.Altitude) }

// Floored reports whether there is something to stand on in a cell.
func (st *Storey) Floored(c grid.Cell) bool {
	return st.Altitude == 0 || st.Landing(c).Altitude == st.Altitude
}

// RestingOn is the altitude at which something that covers some cells comes to rest.
func (st *Storey) RestingOn(cells []grid.Cell) (altitude int) {
	for _, c := range cells {
		altitude = max(altitude, st.Landing(c).Altitude)
	}
	return altitude
}

// Underfoot sorts a room's cells into those with no floor on the storey in view, and those that need only
// a covering. That goes round any terrain.
func (st *Storey) Underfoot(cells []grid.Cell) (bare, covering []grid.Cell) {
	matters := map[grid.Cell]bool{}
	for _, patch := range st.Map.Terrain {
		for i := 0; patch.Help != "" && i < len(patch.Cells); i++ {
			matters[patch.Cells[i]] = true
		}
	}
	for _, c := range cells {
		switch {
		case st.Floored(c) && !matters[c]:
			covering = append(covering, c)
		case !st.Floored(c) && !st.Site.Stairwell(c, st.Altitude):
			bare = append(bare, c)
		}
	}
	return bare, covering
}

// StairsShown finds the stairs that the storey in view shows in a cell, or -1.
func (st *Storey) StairsShown(c grid.Cell) int {
	if i := st.Site.StairsAt(grid.Place{Cell: c, Altitude: st.Altitude}); i >= 0 {
		return i
	}
	return slices.IndexFunc(st.Site.Table.Map.Stairs, func(s view.Stairs) bool {
		foot, head := geometry.FootAndHead(s)
		return foot.Cell == c && head.Altitude == st.Altitude
	})
}
