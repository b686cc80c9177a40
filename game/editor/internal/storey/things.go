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

// Taken gives the cells that people and blocks fill at an altitude, but for an object of that name.
func (st *Storey) Taken(altitude int, but string) map[grid.Cell]bool {
	var cells []grid.Cell
	for _, s := range st.table.Map.Sections {
		reaches := s.Base <= altitude && (s.Height == 0 || altitude < s.Base+s.Height)
		if s.Block && sight.Standing(s) && s.Wall != but && reaches {
			cells = append(cells, s.Cells(st.Map.Grid)...)
		}
	}
	for _, who := range st.table.Characters {
		if who.Altitude <= altitude && altitude < who.Altitude+max(1, who.Tall) {
			cells = append(cells, geometry.CellsOf(who)...)
		}
	}
	return geometry.SetOf(cells)
}

// Obstacle says why a long object cannot lie where it does, if it cannot.
func (st *Storey) Obstacle(s view.Section, name string) string {
	cells := s.Cells(st.Map.Grid)
	if slices.ContainsFunc(cells, func(c grid.Cell) bool { return !st.Map.Grid.Contains(c) }) {
		return "Part of it would be off the map."
	}
	taken := st.Taken(st.RestingOn(cells), name)
	for i, c := range cells {
		if taken[c] {
			return c.String() + " is taken. A prop needs its cells to itself."
		}
		if i > 0 && st.Walled(cells[i-1], c) {
			return "A wall would run through it."
		}
	}
	return ""
}

// AlongTheRoad sorts the straight headings by how far the ground in a cell runs that way.
func (st *Storey) AlongTheRoad(c grid.Cell) []grid.Heading {
	g := st.Map.Grid
	patch, _ := geometry.PatchAt(st.Map, g.Centre(c))
	cells := slices.Clone(patch.Cells)
	for _, other := range st.Map.Terrain {
		if patch.Look == "crossing" && other.Look == "road" { // The traffic goes on over it.
			cells = append(cells, other.Cells...)
		}
	}
	const farthest = 20
	ground := map[grid.Cell]bool{}
	for _, other := range cells {
		if max(other.Column-c.Column, c.Column-other.Column, other.Row-c.Row, c.Row-other.Row) <= farthest {
			ground[other] = true
		}
	}
	run := func(h grid.Heading) (length int) {
		for _, way := range []grid.Heading{h, g.Turn(h, len(g.Headings())/2)} {
			for at := g.Step(c, way); ground[at]; at = g.Step(at, way) {
				length++
			}
		}
		return length
	}
	facings := slices.DeleteFunc(slices.Clone(g.Headings()), g.Diagonal)
	slices.SortStableFunc(facings, func(a, b grid.Heading) int { return run(b) - run(a) })
	return facings
}
