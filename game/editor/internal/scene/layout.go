package scene

import (
	"slices"

	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/spell"
	"knockback/game/internal/node"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A Layout says which sections and places each of a scenario's walls, floors and patches of terrain makes.
// Each goes by its number in the scenario's list.
type Layout struct {
	// Tables are those of the walls.
	Tables  []scenario.Node
	Walls   map[int][]view.Section
	Floors  map[grid.Place]int
	Terrain map[int]view.Patch
}

// layOut has the rules open the bare map, with each table named by its number.
func layOut(written scenario.Node) Layout {
	laid := Layout{node.Items(written, "wall"), map[int][]view.Section{}, map[grid.Place]int{}, map[int]view.Patch{}}
	bare := scenario.NewTable()
	for _, key := range []string{"rules", "map", "house_rules"} {
		if value, found := written.Get(key); found {
			bare = bare.With(key, value)
		}
	}
	for key, naming := range map[string]string{"wall": "name", "floor": "name", "terrain": "label"} {
		tables := node.Items(written, key)
		for i := range tables {
			tables[i] = tables[i].With(naming, scenario.NewNumber(i))
		}
		bare = node.WithItems(bare, key, tables)
	}
	opening, err := rules.Open(bare)
	if err != nil {
		return laid // Nothing is found, so nothing is changed.
	}
	m := opening.Battle.Table().Map
	for _, s := range m.Sections {
		if s.Floor {
			laid.Floors[grid.Place{Cell: s.Cell, Altitude: s.Base}] = node.Whole(s.Wall)
		} else {
			laid.Walls[node.Whole(s.Wall)] = append(laid.Walls[node.Whole(s.Wall)], s)
		}
	}
	for _, patch := range m.Terrain {
		laid.Terrain[node.Whole(patch.Label)] = patch
	}
	return laid
}

// Layout is that of the scenario as it is now written.
func (s *Scene) Layout() *Layout {
	s.Table()
	if s.laid == nil {
		s.laid = new(layOut(s.Written()))
	}
	return s.laid
}

// Rebuilt is the scenario with each wall's sections passed through change.
func (s *Scene) Rebuilt(change func(wall int, sections []view.Section) []view.Section) scenario.Node {
	written, laid := s.Written(), s.Layout()
	var walls []scenario.Node
	for i, wall := range node.Items(written, "wall") {
		if sections := change(i, slices.Clone(laid.Walls[i])); slices.Equal(sections, laid.Walls[i]) {
			walls = append(walls, wall)
		} else {
			walls = append(walls, spell.Reshaped(wall, sections)...)
		}
	}
	return node.WithItems(written, "wall", walls)
}

// WallOf finds the scenario's wall that a section is part of, or gives -1.
func (s *Scene) WallOf(section view.Section) (index int, sections []view.Section) {
	laid := s.Layout()
	for i := range laid.Tables {
		if slices.ContainsFunc(laid.Walls[i], func(other view.Section) bool { return geometry.Same(section, other) }) {
			return i, laid.Walls[i]
		}
	}
	return -1, nil
}

// ObjectIndex finds a section among a scenario's objects, or gives -1.
func ObjectIndex(objects []scenario.Node, s view.Section) int {
	return slices.IndexFunc(objects, func(object scenario.Node) bool {
		return s.Mass > 0 && scenario.Fold(node.Name(object)) == scenario.Fold(s.Wall)
	})
}

// StepsAcross names the steps by which the GM's commands know some sections. One that no step meets is left out.
func (s *Scene) StepsAcross(indexes []int) (steps []string) {
	for _, i := range indexes {
		if step := s.Battle().StepAcross("", i); step != "" {
			steps = append(steps, step)
		}
	}
	return steps
}
