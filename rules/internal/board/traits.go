package board

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/dice"
)

// Traits are what any patch of terrain may do, whatever its kind.
type Traits struct {
	// Dice is the damage of being there. It is killing damage unless Normal, and
	// energy unless Physical; Effect is what someone may be immune to.
	Dice     dice.Dice `json:"dice,omitzero"`
	Normal   bool      `json:"normal,omitempty"`
	Physical bool      `json:"physical,omitempty"`
	Effect   string    `json:"effect,omitempty"`
	// Blocks lists the effects that cannot pass, and Boosts changes the damage classes of others.
	Blocks []string `json:"blocks,omitempty"`
	Boosts []Amount `json:"boosts,omitempty"`
	// Sight, unless it is 0, is the furthest that one sees there.
	Sight int `json:"sight,omitempty"`
	// Push is the steps of a wind or current.
	Push []grid.Heading `json:"push,omitempty"`
	// People is the number in each cell of a crowd.
	People int `json:"people,omitempty"`
}

// An Amount is a number with a name.
type Amount struct {
	Of string `json:"of"`
	By int    `json:"by"`
}

func (t *Traits) act() bool {
	return t.Dice != dice.Dice{} || len(t.Blocks)+len(t.Boosts)+len(t.Push)+t.Sight > 0
}

// Rises reports whether the patch reaches up from its own altitude, as smoke does, and traits with no kind.
func (p *Patch) Rises() bool { return p.Kind&Rising != 0 || p.Kind == 0 && p.act() }

// reaches reports whether a patch, in a cell of its own, is at a place's altitude.
func (b *Board) reaches(p *Patch, at Place) bool {
	switch {
	case at.Altitude == p.Altitude:
		return true
	case at.Altitude < p.Altitude || !p.Rises():
		return false
	case p.Height > 0:
		return at.Altitude < p.Altitude+p.Height
	}
	return at.Altitude < b.FloorOver(Place{at.Cell, p.Altitude})
}

// Covers reports whether a patch concerns someone at a place.
func (b *Board) Covers(p *Patch, at Place) bool { return p.Cells.Has(at.Cell) && b.reaches(p, at) }

// Traited lists the patches with traits that concern any of those bodies.
func (b *Board) Traited(bodies ...Footprint) (patches []*Patch) {
	for _, patch := range b.traited {
		covered := func(p Place) bool { return b.Covers(patch, p) }
		if slices.ContainsFunc(bodies, func(f Footprint) bool { return b.AnyPlace(f, covered) }) {
			patches = append(patches, patch)
		}
	}
	return patches
}

// Muffler finds a patch that stops an effect from going into, out of or through it, or nil.
func (b *Board) Muffler(effect string, from, to Place) *Patch {
	for _, patch := range b.traited {
		covers := func(c grid.Cell) bool {
			if b.layers == nil {
				return b.Covers(patch, Place{c, min(from.Altitude, to.Altitude)})
			}
			return patch.Cells.Has(c) && b.passesIn(from, to, c, func(p Place) bool { return b.reaches(patch, p) })
		}
		if slices.Contains(patch.Blocks, effect) && b.Crosses(from.Cell, to.Cell, covers) {
			return patch
		}
	}
	return nil
}

func (b *Board) murky(from, to Place) bool {
	for _, patch := range b.traited {
		if patch.Sight > 0 && b.Distance(from, to) > patch.Sight && (b.Covers(patch, from) || b.Covers(patch, to)) {
			return true
		}
	}
	return false
}
