package editor

import (
	"slices"

	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A layout says which sections and places each of a scenario's walls, floors and patches of terrain makes.
type layout struct {
	// tables are those of the walls.
	tables  []scenario.Node
	walls   map[int][]view.Section
	floors  map[grid.Place]int
	terrain map[int]view.Patch
}

// layOut has the rules open the bare map, with each table named by its number.
func layOut(written scenario.Node) layout {
	laid := layout{items(written, "wall"), map[int][]view.Section{}, map[grid.Place]int{}, map[int]view.Patch{}}
	bare := scenario.NewTable()
	for _, key := range []string{"rules", "map", "house_rules"} {
		if value, found := written.Get(key); found {
			bare = bare.With(key, value)
		}
	}
	for key, naming := range map[string]string{"wall": "name", "floor": "name", "terrain": "label"} {
		tables := items(written, key)
		for i := range tables {
			tables[i] = tables[i].With(naming, scenario.NewNumber(i))
		}
		bare = withItems(bare, key, tables)
	}
	opening, err := rules.Open(bare)
	if err != nil {
		return laid // Nothing is found, so nothing is changed.
	}
	m := opening.Battle.Table().Map
	for _, s := range m.Sections {
		if s.Floor {
			laid.floors[grid.Place{Cell: s.Cell, Altitude: s.Base}] = whole(s.Wall)
		} else {
			laid.walls[whole(s.Wall)] = append(laid.walls[whole(s.Wall)], s)
		}
	}
	for _, patch := range m.Terrain {
		laid.terrain[whole(patch.Label)] = patch
	}
	return laid
}

func (e *Editor) layout() *layout {
	if e.laid == nil {
		e.laid = new(layOut(e.scenario()))
	}
	return e.laid
}

func same(a, b view.Section) bool {
	if a.Base != b.Base {
		return false
	}
	if a.Block || b.Block {
		return a.Block == b.Block && a.Cell == b.Cell
	}
	return a.Kind == b.Kind && distance(middle(a), middle(b)) < 0.02
}

// rebuilt is the scenario with each wall's sections passed through change.
func (e *Editor) rebuilt(change func(wall int, sections []view.Section) []view.Section) scenario.Node {
	written := e.scenario()
	laid := layOut(written)
	var walls []scenario.Node
	for i, wall := range items(written, "wall") {
		if sections := change(i, slices.Clone(laid.walls[i])); slices.Equal(sections, laid.walls[i]) {
			walls = append(walls, wall)
		} else {
			walls = append(walls, reshaped(wall, sections)...)
		}
	}
	return withItems(written, "wall", walls)
}

// reshaped writes a wall with other sections: a table for its blocks, and one for each line.
func reshaped(wall scenario.Node, sections []view.Section) (tables []scenario.Node) {
	wall = wall.Without("between").Without("points").Without("cells")
	var blocks []scenario.Node
	for _, s := range sections {
		if s.Block {
			blocks = append(blocks, scenario.NewWord(s.Cell.String()))
		}
	}
	if len(blocks) > 0 {
		tables = append(tables, withItems(wall, "cells", blocks))
	}
	for _, line := range lines(sections) {
		points := scenario.NewList()
		for _, p := range line {
			points.Items = append(points.Items, point(p))
		}
		tables = append(tables, wall.With("points", points))
	}
	return tables
}

// wallOf finds the scenario's wall that a section is part of.
func (e *Editor) wallOf(s view.Section) (index int, sections []view.Section) {
	for i := range len(e.layout().tables) {
		if slices.ContainsFunc(e.laid.walls[i], func(other view.Section) bool { return same(s, other) }) {
			return i, e.laid.walls[i]
		}
	}
	return -1, nil
}
