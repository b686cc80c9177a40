package board

import (
	"slices"

	"knockback/rules/grid"
)

// A Landscape is the terrain over a building. How far up a patch reaches depends on the floors.
type Landscape struct {
	Barriers
	Patches []*Patch
	kinds   paged[Kind]
	// layers has, for each cell, the patches with a kind. It is kept only while terrain differs by storey.
	layers paged[*chain[*Patch]]
	// anywhere is every kind of terrain that the map has.
	anywhere Kind
	// traited are the patches that have traits.
	traited []*Patch
}

// layer lists each cell's patches.
func (l *Landscape) layer() {
	none := filled[*chain[*Patch]](l.Grid.Count(), nil)
	l.layers = none
	for _, patch := range l.Patches {
		if patch.kinds() == 0 {
			continue
		}
		alone := &chain[*Patch]{value: patch}
		for c := range patch.Cells.All() {
			at, link := l.Grid.Index(c), alone
			if under := l.layers.at(at); under != nil {
				link = &chain[*Patch]{patch, under}
			}
			l.layers.set(none, at, link)
		}
	}
}

// Has reports whether one of those kinds is anywhere on the map.
func (l *Landscape) Has(kinds Kind) bool { return l.anywhere&kinds != 0 }

// Terrain gives the kinds that concern someone at a place.
func (l *Landscape) Terrain(p Place) Kind { return l.TerrainAt(l.Grid.Index(p.Cell), p.Altitude) }

// TerrainAt is Terrain by a cell's index.
func (l *Landscape) TerrainAt(index, altitude int) Kind {
	kinds := l.kinds.at(index)
	switch {
	case kinds != 0 && l.layers != nil:
		return l.layered(index, altitude)
	case altitude > 0:
		return kinds & Rising
	}
	return kinds
}

func (l *Landscape) layered(index, altitude int) (kinds Kind) {
	p := Place{l.Grid.Cell(index), altitude}
	for link := l.layers.at(index); link != nil; link = link.rest {
		switch patch := link.value; {
		case !l.reaches(patch, p):
		case patch.Kind == 0 && l.Aloft(p):
		default:
			kinds |= patch.kinds()
		}
	}
	return kinds
}

// TerrainOf gives the kinds that concern a body: those in any of its places, but a pit or water only if in all.
func (l *Landscape) TerrainOf(f Footprint) Kind {
	if f.Shape == nil {
		return l.Terrain(f.Place)
	}
	var some Kind
	all := Pit | Wet
	for p := range l.Places(f) {
		kinds := l.Terrain(p)
		some |= kinds
		if p.Altitude == f.Altitude {
			if kinds&Wet != 0 {
				kinds |= Wet
			}
			all &= kinds
		}
	}
	return some&^(Pit|Wet) | some&all
}

// PatchAt finds the last patch of a kind that concerns a body, or nil.
func (l *Landscape) PatchAt(f Footprint, kind Kind) *Patch {
	for _, patch := range slices.Backward(l.Patches) {
		if patch.Kind == kind && l.AnyPlace(f, func(p Place) bool { return l.Covers(patch, p) }) {
			return patch
		}
	}
	return nil
}

// reaches reports whether a patch, in a cell of its own, is at a place's altitude.
func (l *Landscape) reaches(p *Patch, at Place) bool {
	switch {
	case at.Altitude == p.Altitude:
		return true
	case at.Altitude < p.Altitude || !p.Rises():
		return false
	case p.Height > 0:
		return at.Altitude < p.Altitude+p.Height
	}
	return at.Altitude < l.FloorOver(Place{at.Cell, p.Altitude})
}

// Covers reports whether a patch concerns someone at a place.
func (l *Landscape) Covers(p *Patch, at Place) bool { return p.Cells.Has(at.Cell) && l.reaches(p, at) }

// Traited lists the patches with traits that concern any of those bodies.
func (l *Landscape) Traited(bodies ...Footprint) (patches []*Patch) {
	for _, patch := range l.traited {
		covered := func(p Place) bool { return l.Covers(patch, p) }
		if slices.ContainsFunc(bodies, func(f Footprint) bool { return l.AnyPlace(f, covered) }) {
			patches = append(patches, patch)
		}
	}
	return patches
}

// Muffler finds a patch that stops an effect from going into, out of or through it, or nil.
func (l *Landscape) Muffler(effect string, from, to Place) *Patch {
	for _, patch := range l.traited {
		covers := func(c grid.Cell) bool {
			if l.layers == nil {
				return l.Covers(patch, Place{c, min(from.Altitude, to.Altitude)})
			}
			return patch.Cells.Has(c) && l.passesIn(from, to, c, func(p Place) bool { return l.reaches(patch, p) })
		}
		if slices.Contains(patch.Blocks, effect) && l.passesThrough(from.Cell, to.Cell, covers) {
			return patch
		}
	}
	return nil
}

func (l *Landscape) murky(from, to Place) bool {
	for _, patch := range l.traited {
		if patch.Sight > 0 && l.Distance(from, to) > patch.Sight && (l.Covers(patch, from) || l.Covers(patch, to)) {
			return true
		}
	}
	return false
}

func (l *Landscape) smoky(from, to Place) bool {
	if steps, _ := l.Grid.Steps(from.Cell, to.Cell); steps <= 1 || l.anywhere&Blinding == 0 {
		return false
	}
	return l.passesThrough(from.Cell, to.Cell, func(c grid.Cell) bool {
		return l.kinds.at(l.Grid.Index(c))&Blinding != 0 &&
			(l.layers == nil || l.passesIn(from, to, c, func(p Place) bool { return l.Terrain(p)&Blinding != 0 }))
	})
}
