// Package site is a whole scene at one moment, whichever storey is in view: its floors and stairs,
// and the buildings that they make.
package site

import (
	"slices"

	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/scene"
	"knockback/game/internal/sight"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Site answers for the scene as it stood when it was surveyed.
type Site struct {
	Scene *scene.Scene
	Table *view.Table

	floors *sight.Building
}

// Of surveys a scene as it now stands.
func Of(sc *scene.Scene) *Site { return (&Site{Scene: sc}).Now() }

// Now is the site of the scene as it now stands. If nothing has changed, it is this one.
func (st *Site) Now() *Site {
	table := st.Scene.Table()
	if table == st.Table {
		return st
	}
	next := &Site{Scene: st.Scene, Table: table, floors: st.floors}
	if !next.floors.Of(table.Map) {
		next.floors = sight.BuildingOn(table.Map)
	}
	return next
}

// FloorAt is the section of floor that stands at a place.
func (st *Site) FloorAt(c grid.Cell, altitude int) (view.Section, bool) {
	i, found := st.floors.Floor(grid.Place{Cell: c, Altitude: altitude})
	if !found || !sight.Standing(st.Table.Map.Sections[i]) {
		return view.Section{}, false
	}
	return st.Table.Map.Sections[i], true
}

// WholeFloor lists the cells of the floor that a section is part of, with the single cells of its name that patch it.
func (st *Site) WholeFloor(part view.Section) (cells []grid.Cell) {
	floors, sizes := st.Scene.Layout().Floors, map[int]int{}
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
		if floor == own || patch && slices.ContainsFunc(geometry.Besides(at.Cell), within) {
			cells = append(cells, at.Cell)
		}
	}
	return cells
}

// FloorAbove is the altitude of the lowest floor in a cell that is over some altitude.
func (st *Site) FloorAbove(c grid.Cell, above int) (altitude int, found bool) {
	for _, storey := range st.Table.Map.Storeys {
		if _, found := st.FloorAt(c, storey); found && storey > above {
			return storey, true
		}
	}
	return 0, false
}

// SurfaceUnder is the highest place to stand in a cell, at an altitude or below it.
func (st *Site) SurfaceUnder(c grid.Cell, altitude int) grid.Place {
	return sight.SurfaceUnder(st.Scene.Battle(), grid.Place{Cell: c, Altitude: altitude})
}

// Stairwell reports whether a flight comes up through a cell of a floor.
func (st *Site) Stairwell(c grid.Cell, altitude int) bool {
	return ComesThrough(st.Table.Map.Stairs, c, altitude)
}

// ComesThrough is Stairwell for some of the stairs.
func ComesThrough(stairs []view.Stairs, c grid.Cell, altitude int) bool {
	return slices.ContainsFunc(stairs, func(s view.Stairs) bool {
		foot, head := geometry.FootAndHead(s)
		return foot.Cell == c && head.Cell != c && head.Altitude == altitude
	})
}

// StairsAt finds stairs with an end at a place, or -1.
func (st *Site) StairsAt(p grid.Place) int {
	return slices.IndexFunc(st.Table.Map.Stairs, func(s view.Stairs) bool { return s.From == p || s.To == p })
}

// Taken gives the cells that people and blocks fill at an altitude, but for an object of that name.
func (st *Site) Taken(altitude int, but string) map[grid.Cell]bool {
	var cells []grid.Cell
	for _, s := range st.Table.Map.Sections {
		reaches := s.Base <= altitude && (s.Height == 0 || altitude < s.Base+s.Height)
		if s.Block && sight.Standing(s) && s.Wall != but && reaches {
			cells = append(cells, s.Cells(st.Table.Map.Grid)...)
		}
	}
	for _, who := range st.Table.Characters {
		if who.Altitude <= altitude && altitude < who.Altitude+max(1, who.Tall) {
			cells = append(cells, geometry.CellsOf(who)...)
		}
	}
	return geometry.SetOf(cells)
}
