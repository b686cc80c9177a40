package shape

import (
	"maps"
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/setup"
	"knockback/rules/internal/words"
	"knockback/rules/scenario"
)

// remake changes the terrain as an attack's clears and makes say, on the storey of each of some places.
func remake(f *fight.Fight, b *fight.Blow, places []board.Place) {
	if b.Clears == 0 && b.Makes == 0 || len(places) == 0 {
		return
	}
	storeys := map[int][]grid.Cell{}
	for _, p := range places {
		storey := f.Board.Surface(p).Altitude
		storeys[storey] = append(storeys[storey], p.Cell)
	}
	if b.Clears != 0 {
		clearTerrain(f, b, places)
		f.Note(event.Terrain, nil, "%s clears the %s there.", b.Name, b.Clears).Public()
	}
	if b.Makes == 0 {
		return
	}
	for _, storey := range slices.Sorted(maps.Keys(storeys)) {
		keys := scenario.NewTable().With("kind", scenario.NewWord(b.Makes.String()))
		patch := setup.PatchOf(f.Table, keys, board.RegionOf(storeys[storey]))
		patch.Altitude = storey
		f.Board = f.Board.WithPatch(patch)
	}
	f.Note(event.Terrain, nil, "%s leaves %s on %s.", b.Name, b.Makes, words.Plural(len(places), "cell")).Public()
}

// clearTerrain takes away what is at some places, or lies on the surfaces under them.
// What has been doused does not catch again.
func clearTerrain(f *fight.Fight, b *fight.Blow, places []board.Place) {
	doused := func(p *board.Patch) bool {
		return p.Kind == b.Clears || b.Clears == board.Fire && p.Kind == board.Flammable
	}
	var under []board.Place
	for _, patch := range f.Board.Patches {
		for _, p := range places {
			if doused(patch) && (f.Board.Covers(patch, p) || f.Board.Covers(patch, f.Board.Surface(p))) {
				under = append(under, board.Place{Cell: p.Cell, Altitude: patch.Altitude})
			}
		}
	}
	f.Board = f.Board.WithoutTerrainAt(under, doused)
}
