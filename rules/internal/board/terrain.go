package board

import (
	"fmt"
	"math/bits"
	"reflect"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/scenario"
)

// A Kind is a set of kinds of terrain.
type Kind uint16

// The kinds of terrain, in the order of KindNames.
const (
	Rubble Kind = 1 << iota
	Water
	Underwater
	Pit
	Smoke
	Fire
	Flammable
	Dark
	ZeroG
	Vacuum
	Crowd
	Darkness
	// hazard marks the cells of a patch that has dice. It is no kind that a file names.
	hazard
)

const (
	// Wet is where one swims.
	Wet = Water | Underwater
	// Rising is the terrain that reaches up from its own altitude.
	Rising = Blinding | Dark | Underwater | ZeroG | Vacuum
	// Harmful is what burns or otherwise hurts.
	Harmful = Fire | hazard
	// Blinding is what stops sight beyond the next cell.
	Blinding = Smoke | Darkness
)

// KindNames are the kinds as files write them.
var KindNames = []string{
	"rubble", "water", "underwater", "pit", "smoke", "fire", "flammable", "dark", "zero-g", "vacuum", "crowd",
	"darkness",
}

// KindNamed gives the kind of that name, or none.
func KindNamed(name string) Kind {
	if i := slices.Index(KindNames, name); i >= 0 {
		return 1 << i
	}
	return 0
}

// String names the first kind of the set.
func (k Kind) String() string {
	if k == 0 {
		return ""
	}
	return KindNames[bits.TrailingZeros16(uint16(k))]
}

// MarshalText writes the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(name []byte) error {
	*k = KindNamed(string(name))
	if *k == 0 && len(name) > 0 {
		return fmt.Errorf("unknown terrain %q", name)
	}
	return nil
}

// A Patch is cells with one kind of terrain, or with only a look.
type Patch struct {
	Kind  Kind   `json:"kind,omitempty"`
	Label string `json:"label,omitempty"`
	Look  string `json:"look,omitempty"`
	Color string `json:"color,omitempty"`
	// Depth is a pit's.
	Depth int `json:"depth,omitempty"`
	// Altitude is where it lies. Height is how far it reaches up, if it does: at 0, to the next floor.
	Altitude int `json:"altitude,omitempty"`
	Height   int `json:"height,omitempty"`
	Traits
	Cells Region `json:"cells"`
	// Source is the patch as it was written, without its cells.
	Source scenario.Node `json:"source"`
}

// WithPatches replaces the terrain.
func (b *Board) WithPatches(patches []*Patch) *Board {
	if slices.Equal(patches, b.Patches) {
		return b
	}
	next := *b
	next.Patches, next.anywhere, next.traited = patches, 0, nil
	kinds := make([]Kind, b.Grid.Count())
	for _, patch := range patches {
		kind := patch.kinds()
		if patch.act() {
			next.traited = append(next.traited, patch)
		}
		if kind == 0 {
			continue
		}
		for _, box := range patch.Cells {
			next.anywhere |= kind
			for c := box.From; c.Row <= box.To.Row; c.Row++ {
				row := kinds[b.Grid.Index(c):][:box.To.Column-c.Column+1]
				for i := range row {
					row[i] |= kind
				}
			}
		}
	}
	for i, kind := range kinds {
		if kind != b.kinds.at(i) {
			next.kinds.set(b.kinds, i, kind)
		}
	}
	next.layers = nil
	if len(b.storeys) > 0 || slices.ContainsFunc(patches, func(p *Patch) bool { return p.Altitude+p.Height > 0 }) {
		next.layer()
	}
	return &next
}

// kinds is the patch's kind, and whether it is a hazard.
func (p *Patch) kinds() Kind {
	if p.Dice.Halves > 0 {
		return p.Kind | hazard
	}
	return p.Kind
}

// WithPatch adds terrain, to a patch that is just like it if there is one.
func (b *Board) WithPatch(added *Patch) *Board {
	patches := slices.Clone(b.Patches)
	for i, patch := range slices.Backward(patches) {
		if patch.like(added) {
			patches[i] = patch.over(append(patch.Cells.Cells(), added.Cells.Cells()...))
			return b.WithPatches(patches)
		}
		// Merging further down would put the new look underneath this one.
		if added.Kind == 0 && patch.Kind == 0 {
			break
		}
	}
	return b.WithPatches(append(patches, added))
}

// WithoutTerrain takes cells out of the patches for which clears is true.
func (b *Board) WithoutTerrain(cells Region, clears func(*Patch) bool) *Board {
	patches := slices.Clone(b.Patches)
	for i, patch := range patches {
		if !clears(patch) || !patch.Cells.meets(cells) {
			continue
		}
		had := patch.Cells.Cells()
		if left := slices.DeleteFunc(slices.Clone(had), cells.Has); len(left) < len(had) {
			patches[i] = patch.over(left)
		}
	}
	return b.WithPatches(patches)
}

func (p *Patch) like(other *Patch) bool {
	a, b := p.over(nil), other.over(nil)
	b.Source = a.Source
	return reflect.DeepEqual(a, b)
}

// over copies the patch onto other cells.
func (p *Patch) over(cells []grid.Cell) *Patch {
	moved := *p
	moved.Cells = RegionOf(cells)
	return &moved
}

// WithoutTerrainAt takes some places out of the patches that lie at their altitudes, and for which clears is true.
func (b *Board) WithoutTerrainAt(places []Place, clears func(*Patch) bool) *Board {
	cells := map[int][]grid.Cell{}
	for _, p := range places {
		cells[p.Altitude] = append(cells[p.Altitude], p.Cell)
	}
	for altitude := range cells {
		b = b.WithoutTerrain(RegionOf(cells[altitude]), func(p *Patch) bool {
			return p.Altitude == altitude && clears(p)
		})
	}
	return b
}
