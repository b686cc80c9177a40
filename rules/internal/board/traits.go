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

// Covers reports whether the patch concerns someone at a place. One without a kind does at every altitude.
func (p *Patch) Covers(at Place) bool {
	return (!aboveGround(at.Altitude) || p.Kind == 0 || p.Kind&aloft != 0) && p.Cells.Has(at.Cell)
}

// Traited lists the patches with traits that concern any of those places.
func (b *Board) Traited(places ...Place) (patches []*Patch) {
	for _, patch := range b.traited {
		if slices.ContainsFunc(places, patch.Covers) {
			patches = append(patches, patch)
		}
	}
	return patches
}

// Muffler finds a patch that stops an effect from going into, out of or through it, or nil.
func (b *Board) Muffler(effect string, from, to Place) *Patch {
	for _, patch := range b.traited {
		covers := func(c grid.Cell) bool { return patch.Covers(Place{c, min(from.Altitude, to.Altitude)}) }
		if slices.Contains(patch.Blocks, effect) && b.Crosses(from.Cell, to.Cell, covers) {
			return patch
		}
	}
	return nil
}

func (b *Board) murky(from, to Place) bool {
	for _, patch := range b.traited {
		if patch.Sight > 0 && b.Distance(from, to) > patch.Sight && (patch.Covers(from) || patch.Covers(to)) {
			return true
		}
	}
	return false
}

// Harmful reports whether the cell with that index burns or otherwise hurts.
func (b *Board) Harmful(index, altitude int) bool {
	return b.TerrainAt(index, altitude)&(Fire|hazard) != 0
}

// HasHarm reports whether any cell is Harmful.
func (b *Board) HasHarm() bool { return b.Has(Fire | hazard) }
