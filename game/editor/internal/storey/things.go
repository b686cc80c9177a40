package storey

import (
	"slices"

	"knockback/game/editor/internal/geometry"
	"knockback/game/internal/sight"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// CharacterAt finds the counter under a spot, though not one inside a vehicle.
// The rim of its cell is left to the walls.
func (st *Storey) CharacterAt(p grid.Inches) (view.Character, bool) {
	m := st.Map
	if i, near := geometry.SectionAt(m, p, geometry.WallReach/2); near && !m.Sections[i].Block {
		return view.Character{}, false
	}
	for _, who := range slices.Backward(st.Characters) {
		if who.Aboard == "" && slices.Contains(geometry.CellsOf(who), m.Grid.CellAt(p)) {
			return who, true
		}
	}
	return view.Character{}, false
}

// VehicleIn finds the vehicle that covers a cell.
func (st *Storey) VehicleIn(c grid.Cell) (view.Character, bool) {
	for _, who := range st.Characters {
		if who.Vehicle && slices.Contains(geometry.CellsOf(who), c) {
			return who, true
		}
	}
	return view.Character{}, false
}

// Walled reports whether a wall of the storey in view runs between two neighbours.
func (st *Storey) Walled(a, b grid.Cell) bool {
	g := st.Map.Grid
	i, found := geometry.SectionAt(st.Map, geometry.Between(g.Centre(a), g.Centre(b), 0.5), 0.3)
	return found && !st.Map.Sections[i].Block && sight.Standing(st.Map.Sections[i])
}
