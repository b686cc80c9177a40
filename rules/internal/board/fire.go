package board

import (
	"maps"
	"slices"

	"knockback/rules/grid"
)

// Spread gives the board after fire has leapt to what is flammable beside it and along stairs, and those places.
func (b *Board) Spread() (*Board, []Place) {
	next, caught := b, []Place(nil)
	lit := map[Place]bool{}
	for _, patch := range b.Patches {
		if patch.Kind != Fire {
			continue
		}
		byAltitude := map[int][]grid.Cell{}
		for c := range patch.Cells.All() {
			for _, to := range b.beside(Place{c, patch.Altitude}) {
				if b.Terrain(to)&(Fire|Flammable) == Flammable && !lit[to] {
					lit[to], caught = true, append(caught, to)
					byAltitude[to.Altitude] = append(byAltitude[to.Altitude], to.Cell)
				}
			}
		}
		for _, altitude := range slices.Sorted(maps.Keys(byAltitude)) {
			fresh := patch.over(byAltitude[altitude])
			fresh.Altitude = altitude
			next = next.WithPatch(fresh)
		}
	}
	return next, caught
}

// beside lists the places that one level step or one flight of stairs leads to.
func (b *Board) beside(p Place) (places []Place) {
	for _, h := range b.Grid.Headings() {
		if b.Open(p, h) {
			places = append(places, b.Step(p, h))
		}
	}
	return append(places, b.Flights(p)...)
}
