package board

import (
	"reflect"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/scenario"
)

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

// Rises reports whether the patch reaches up from its own altitude, as smoke does, and traits with no kind.
func (p *Patch) Rises() bool { return p.Kind&Rising != 0 || p.Kind == 0 && p.act() }
