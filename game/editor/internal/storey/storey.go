// Package storey is the part of a scene that the tools work on: what is on one storey, and over and under it.
package storey

import (
	"fmt"
	"math"
	"slices"

	"knockback/game"
	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/scene"
	"knockback/game/editor/internal/site"
	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// Height is the usual rise from one floor to the next, in cells.
const Height = 2

// A Storey is a scene at one moment and one altitude, which need have no floor yet.
type Storey struct {
	Altitude int
	// Map has the sections at their own indexes, with the floors and all that is on other storeys Gone.
	Map        *view.Map
	Characters []view.Character
	// Spoilt are the cells whose centres its walls run through.
	Spoilt []grid.Cell
	// All lists the storeys from the ground up, this one included. A flat map has none.
	All []game.Storey
	// Site is the whole that it is cut from.
	Site *site.Site
}

// Ground is the ground storey of a scene as it now stands.
func Ground(sc *scene.Scene) *Storey { return (&Storey{}).cut(site.Of(sc), 0) }

// At is a storey of the scene as it now stands. If that is this one still, it gives this one.
func (st *Storey) At(altitude int) *Storey {
	now := st.Site.Now()
	if now == st.Site && altitude == st.Altitude {
		return st
	}
	return st.cut(now, altitude)
}

// cut makes another storey, which keeps the spoilt cells of this one if it has the same map.
func (st *Storey) cut(from *site.Site, altitude int) *Storey {
	next := &Storey{
		Altitude: altitude, Map: from.Table.Map, Characters: from.Table.Characters, Spoilt: st.Spoilt, Site: from,
	}
	if next.Storeyed() {
		next.cutOut()
		next.list()
	}
	if next.Map != st.Map {
		next.Spoilt = geometry.SpoiltBy(next.Map.Grid, next.Map.Sections)
	}
	return next
}

// cutOut leaves only what lies from its altitude up to the next floor.
func (st *Storey) cutOut() {
	top, found := st.Over()
	if !found {
		top = math.MaxInt
	}
	m := *st.Map
	m.Sections = slices.Clone(m.Sections)
	for i, s := range m.Sections {
		m.Sections[i].Gone = s.Gone || s.Floor || s.Base >= top || s.Height > 0 && s.Base+s.Height <= st.Altitude
	}
	elsewhere := func(altitude int) bool { return altitude < st.Altitude || altitude >= top }
	m.Terrain = slices.DeleteFunc(slices.Clone(m.Terrain), func(p view.Patch) bool { return elsewhere(p.Altitude) })
	st.Map = &m
	st.Characters = slices.DeleteFunc(slices.Clone(st.Characters), func(who view.Character) bool {
		return elsewhere(who.Altitude)
	})
}

func (st *Storey) list() {
	planned := *st.Site.Table.Map
	if st.Unfloored() {
		planned.Storeys = slices.Sorted(slices.Values(append([]int{st.Altitude}, planned.Storeys...)))
	}
	st.All = sight.StoreysOf(&planned)
}

// Over is the next altitude with a floor or, if none is found, where one would go.
func (st *Storey) Over() (altitude int, found bool) {
	for _, storey := range st.Site.Table.Map.Storeys {
		if storey > st.Altitude {
			return storey, true
		}
	}
	return st.Altitude + Height, false
}

// Storeyed reports whether altitudes matter on the map.
func (st *Storey) Storeyed() bool { return st.Altitude > 0 || len(st.Site.Table.Map.Storeys) > 0 }

// Unfloored reports whether the storey in view is still only empty air.
func (st *Storey) Unfloored() bool {
	return st.Altitude > 0 && !slices.Contains(st.Site.Table.Map.Storeys, st.Altitude)
}

// Raising gives a command the altitude of the storey in view, under a key.
func (st *Storey) Raising(order command.Command, key string) command.Command {
	if st.Altitude == 0 {
		return order
	}
	return order.With(key, command.Number(st.Altitude))
}

// Confine confines some cells or a step to an altitude, on a map where that matters.
func (st *Storey) Confine(where command.Value, altitude int) command.Value {
	if !st.Storeyed() {
		return where
	}
	return command.Word(fmt.Sprint(where.Text(), "@", altitude))
}

// Picture is the one on the storey in view, if it has a Name.
func (st *Storey) Picture() view.Picture {
	m := st.Site.Table.Map
	if st.Altitude == 0 {
		return m.Picture
	}
	for _, picture := range slices.Backward(m.FloorPictures) {
		if picture.Altitude == st.Altitude {
			return picture.Picture
		}
	}
	return view.Picture{}
}
