package tool

import (
	"fmt"
	"slices"
	"strings"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/internal/phrase"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// Pointed gives the cells that a drag points out for an entry, and the entry's value for them.
// Upstairs, or under a floor, the value has an altitude: that of the highest surface that shows in those cells.
func (b *Box) Pointed(entry form.Entry, from, to grid.Inches) (Sketch, string) {
	here := b.Here()
	if form.WantsWalls(entry) {
		return b.bench.pointedWalls(entry, geometry.Trail{from}.To(to))
	}
	cells := geometry.Trail{to}.Cells(here.Map.Grid)
	if entry.Holds == view.List && (geometry.Trail{from, to}).Dragged() {
		cells = geometry.CellsWithin(here.Map.Grid, from, to)
	}
	if len(cells) == 0 {
		return Sketch{}, entry.Value
	}
	value := cells[0].String()
	if len(cells) > 1 {
		value += ":" + cells[len(cells)-1].String()
	}
	altitude := 0
	for _, c := range cells {
		altitude = max(altitude, here.Landing(c).Altitude)
	}
	covered := func(c grid.Cell) bool {
		_, found := here.Site.FloorAbove(c, 0)
		return found
	}
	if altitude > 0 || slices.ContainsFunc(cells, covered) {
		value = fmt.Sprint(value, "@", altitude)
	}
	return Sketch{Cells: cells, Label: value}, value
}

func (b *bench) pointedWalls(entry form.Entry, trail geometry.Trail) (Sketch, string) {
	const reach = 0.45
	indexes := geometry.SectionsAlong(b.here.Map, trail, reach)
	steps := b.scene.StepsAcross(indexes)
	if len(steps) == 0 {
		return Sketch{}, entry.Value
	}
	sketch := Sketch{Sections: geometry.SectionsOf(b.here.Map, indexes), Label: phrase.Plural(len(steps), "section")}
	return sketch, strings.Join(steps, " ")
}
