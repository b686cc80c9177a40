package editor

import (
	"fmt"
	"math"
	"slices"

	"knockback/game"
	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// storeyHeight is the usual rise from one floor to the next, in cells.
const storeyHeight = 2

const altitudeKey, baseKey, heightKey = "altitude", "base", "height"

// A level is as much of the table as the tools work on: one storey.
type level struct {
	// Map has the sections at their own indexes, with the floors and all that is on other storeys Gone.
	Map        *view.Map
	Characters []view.Character
	// floors has the standing sections of every storey's floor.
	floors map[grid.Place]view.Section
}

// levelOf takes what lies from one altitude up to, but not at, another.
func levelOf(table *view.Table, altitude, top int) level {
	if altitude == 0 && len(table.Map.Storeys) == 0 {
		return level{Map: table.Map, Characters: table.Characters}
	}
	m := *table.Map
	l := level{Map: &m, floors: map[grid.Place]view.Section{}}
	elsewhere := func(other int) bool { return other < altitude || other >= top }
	m.Sections = slices.Clone(m.Sections)
	for i, s := range m.Sections {
		if s.Floor && stands(s) {
			l.floors[grid.Place{Cell: s.Cell, Altitude: s.Base}] = s
		}
		m.Sections[i].Gone = s.Gone || s.Floor || s.Base >= top || s.Height > 0 && s.Base+s.Height <= altitude
	}
	m.Terrain = slices.DeleteFunc(slices.Clone(m.Terrain), func(p view.Patch) bool { return elsewhere(p.Altitude) })
	l.Characters = slices.DeleteFunc(slices.Clone(table.Characters), func(who view.Character) bool {
		return elsewhere(who.Altitude)
	})
	return l
}

// Storey is the altitude of the storey that the tools work on: 0 for the ground.
func (e *Editor) Storey() int { return e.storey }

// SetStorey takes the tools to an altitude, which need have no floor yet.
func (e *Editor) SetStorey(altitude int) {
	if e.Table(); max(0, altitude) != e.storey {
		e.Cancel()
		e.storey, e.options = max(0, altitude), nil
		e.survey()
	}
}

// Storeys lists them from the ground up, the one in view included. A flat map has none.
func (e *Editor) Storeys() []game.Storey {
	e.Table()
	return e.storeys
}

// NextStorey goes that many storeys up, or down.
func (e *Editor) NextStorey(way int) {
	all := e.Storeys()
	if at := slices.IndexFunc(all, func(s game.Storey) bool { return s.Altitude == e.storey }); at >= 0 {
		e.SetStorey(all[max(0, min(at+way, len(all)-1))].Altitude)
	}
}

// AddStorey goes to the empty storey over the highest floor.
func (e *Editor) AddStorey() {
	e.SetStorey(slices.Max(append([]int{0}, e.Table().Map.Storeys...)) + storeyHeight)
}

// survey works out what is on the storey in view.
func (e *Editor) survey() {
	top, found := e.storeyOver(e.storey)
	if !found {
		top = math.MaxInt
	}
	before := e.here.Map
	if e.here = levelOf(e.table, e.storey, top); e.here.Map != before {
		e.spoilt = spoiltBy(e.here.Map.Grid, e.here.Map.Sections)
	}
	e.storeys = nil
	if !e.storeyed() {
		return
	}
	planned := *e.table.Map
	if e.unfloored() {
		planned.Storeys = slices.Sorted(slices.Values(append([]int{e.storey}, planned.Storeys...)))
	}
	e.storeys = sight.BuildingOn(&planned).Storeys()
}

// storeyOver is the next altitude with a floor or, if none is found, where one would go.
func (e *Editor) storeyOver(altitude int) (over int, found bool) {
	for _, storey := range e.table.Map.Storeys {
		if storey > altitude {
			return storey, true
		}
	}
	return altitude + storeyHeight, false
}

func (e *Editor) storeyed() bool { return e.storey > 0 || len(e.table.Map.Storeys) > 0 }

// unfloored reports whether the storey in view is still only empty air.
func (e *Editor) unfloored() bool {
	return e.storey > 0 && !slices.Contains(e.table.Map.Storeys, e.storey)
}

const needsFloor = "There is no floor there on this storey. Lay one with Floor, Room or Building first."

func (e *Editor) floorAt(c grid.Cell, altitude int) (view.Section, bool) {
	floor, found := e.here.floors[grid.Place{Cell: c, Altitude: altitude}]
	return floor, found
}

// floorOver is the altitude of the lowest floor over a cell of the storey in view.
func (e *Editor) floorOver(c grid.Cell) (altitude int, found bool) {
	for _, storey := range e.table.Map.Storeys {
		if _, found := e.floorAt(c, storey); found && storey > e.storey {
			return storey, true
		}
	}
	return 0, false
}

// surfaceUnder is the highest place to stand in a cell, at an altitude or below it.
func (e *Editor) surfaceUnder(c grid.Cell, altitude int) grid.Place {
	place := grid.Place{Cell: c}
	for _, surface := range e.battle.Surfaces(c) {
		if surface <= altitude {
			place.Altitude = max(place.Altitude, surface)
		}
	}
	return place
}

// landing is where something that is put down in a cell comes to rest: on the storey in view, or what shows below.
func (e *Editor) landing(c grid.Cell) grid.Place { return e.surfaceUnder(c, e.storey) }

func (e *Editor) floored(c grid.Cell) bool { return e.storey == 0 || e.landing(c).Altitude == e.storey }

// raising gives a command the altitude of the storey in view, under a key.
func (e *Editor) raising(order command.Command, key string) command.Command {
	if e.storey == 0 {
		return order
	}
	return order.With(key, command.Number(e.storey))
}

// onStorey confines some cells or a step to an altitude, on a map where that matters.
func (e *Editor) onStorey(where command.Value, altitude int) command.Value {
	if !e.storeyed() {
		return where
	}
	return command.Word(fmt.Sprint(where.Text(), "@", altitude))
}

// raised gives a table an altitude under a key, which it needs only above the ground.
func raised(table scenario.Node, key string, altitude int) scenario.Node {
	if altitude == 0 {
		return table.Without(key)
	}
	return table.With(key, scenario.NewNumber(altitude))
}
