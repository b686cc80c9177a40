package storey

import (
	"slices"

	"knockback/game/editor/internal/geometry"
	"knockback/game/internal/sight"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// FloorAt is the section of floor that stands at a place, on any storey.
func (st *Storey) FloorAt(c grid.Cell, altitude int) (view.Section, bool) {
	i, found := st.building.Floor(grid.Place{Cell: c, Altitude: altitude})
	if !found || !sight.Standing(st.table.Map.Sections[i]) {
		return view.Section{}, false
	}
	return st.table.Map.Sections[i], true
}

// WholeFloor lists the cells of the floor that a section is part of, with the single cells of its name that patch it.
func (st *Storey) WholeFloor(part view.Section) (cells []grid.Cell) {
	floors, sizes := st.scene.Layout().Floors, map[int]int{}
	own := floors[grid.Place{Cell: part.Cell, Altitude: part.Base}]
	for _, floor := range floors {
		sizes[floor]++
	}
	within := func(c grid.Cell) bool {
		floor, found := floors[grid.Place{Cell: c, Altitude: part.Base}]
		return found && floor == own
	}
	for at, floor := range floors {
		s, _ := st.FloorAt(at.Cell, at.Altitude)
		patch := sizes[floor] == 1 && at.Altitude == part.Base && s.Wall == part.Wall
		if floor == own || patch && slices.ContainsFunc(besides(at.Cell), within) {
			cells = append(cells, at.Cell)
		}
	}
	return cells
}

// FloorOver is the altitude of the lowest floor over a cell of the storey in view.
func (st *Storey) FloorOver(c grid.Cell) (altitude int, found bool) {
	return st.floorAbove(c, st.Altitude)
}

func (st *Storey) floorAbove(c grid.Cell, above int) (altitude int, found bool) {
	for _, storey := range st.table.Map.Storeys {
		if _, found := st.FloorAt(c, storey); found && storey > above {
			return storey, true
		}
	}
	return 0, false
}

// SurfaceUnder is the highest place to stand in a cell, at an altitude or below it.
func (st *Storey) SurfaceUnder(c grid.Cell, altitude int) grid.Place {
	return sight.SurfaceUnder(st.scene.Battle(), grid.Place{Cell: c, Altitude: altitude})
}

// Landing is where something that is put down in a cell comes to rest: on the storey in view, or what shows below.
func (st *Storey) Landing(c grid.Cell) grid.Place { return st.SurfaceUnder(c, st.Altitude) }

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
		case !st.Floored(c) && !st.Stairwell(c, st.Altitude):
			bare = append(bare, c)
		}
	}
	return bare, covering
}

// Stairwell reports whether a flight comes up through a cell of a floor.
func (st *Storey) Stairwell(c grid.Cell, altitude int) bool {
	return comesThrough(st.table.Map.Stairs, c, altitude)
}

func comesThrough(stairs []view.Stairs, c grid.Cell, altitude int) bool {
	return slices.ContainsFunc(stairs, func(s view.Stairs) bool {
		foot, head := geometry.FootAndHead(s)
		return foot.Cell == c && head.Cell != c && head.Altitude == altitude
	})
}

// StairsAt finds stairs with an end at a place, or -1.
func (st *Storey) StairsAt(p grid.Place) int {
	return slices.IndexFunc(st.table.Map.Stairs, func(s view.Stairs) bool { return s.From == p || s.To == p })
}

// StairsShown finds the stairs that the storey in view shows in a cell, or -1.
func (st *Storey) StairsShown(c grid.Cell) int {
	if i := st.StairsAt(grid.Place{Cell: c, Altitude: st.Altitude}); i >= 0 {
		return i
	}
	return slices.IndexFunc(st.table.Map.Stairs, func(s view.Stairs) bool {
		foot, head := geometry.FootAndHead(s)
		return foot.Cell == c && head.Altitude == st.Altitude
	})
}
