package stage

import (
	"image"

	"knockback/rules/grid"
	"knockback/rules/view"
)

// SetStorey brings an altitude into view: 0 for the street. It need have no floor yet, as in the editor.
func (v *View) SetStorey(altitude int) {
	v.changed = v.changed || v.storey != max(0, altitude)
	v.storey = max(0, altitude)
}

// Storey is the altitude in view.
func (v *View) Storey() int { return v.storey }

// FollowBodies says whether the storey in view goes with whoever is being acted out. It stays where they end.
func (v *View) FollowBodies(follow bool) { v.following = follow }

// StoreyOf is the storey that an altitude belongs to: the highest at or below it, or 0.
func StoreyOf(m *view.Map, altitude int) (storey int) {
	for _, floor := range m.Storeys {
		if floor <= altitude {
			storey = floor
		}
	}
	return storey
}

// PlaceAt is the surface that shows at a point: the floor in view or, through a hole or past an edge, what lies below.
func (v *View) PlaceAt(p image.Point) (grid.Place, bool) {
	cell, ok := v.CellAt(p)
	if !ok {
		return grid.Place{Cell: cell}, false
	}
	place := grid.Place{Cell: cell}
	for _, s := range v.table.Map.Sections {
		if s.Floor && s.Cell == cell && s.Base <= v.storey && !s.Broken && !s.Gone {
			place.Altitude = max(place.Altitude, s.Base)
		}
	}
	return place, true
}

// FloorAt is the index of the section of the floor in view at a point. It may be a broken one.
func (v *View) FloorAt(p image.Point) (index int, ok bool) {
	cell, onMap := v.CellAt(p)
	if !onMap {
		return 0, false
	}
	for i, s := range v.table.Map.Sections {
		if s.Floor && s.Cell == cell && s.Base == v.storey && !s.Gone {
			index, ok = i, true
		}
	}
	return index, ok
}
