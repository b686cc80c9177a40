package mat

import (
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/prop"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// sameLayout reports whether two maps have the same walls and terrain.
func sameLayout(a, b *view.Map) bool {
	samePatch := func(p, q view.Patch) bool {
		return p.Kind == q.Kind && p.Look == q.Look && p.Color == q.Color && slices.Equal(p.Cells, q.Cells)
	}
	return a.Grid == b.Grid && slices.Equal(a.Sections, b.Sections) && slices.EqualFunc(a.Terrain, b.Terrain, samePatch)
}

// changes lists where what Ground draws, and what Walls draws, may differ from that of an old mat on the same grid.
func (m *Mat) changes(old *Mat) (ground, walls []ink.Bounds) {
	walls = changedLines(m.source.Marks, old.source.Marks)
	walls = append(walls, differences(m.flights(), old.flights(), m.flightBounds)...)
	if m.ground == old.ground {
		return nil, walls
	}
	ground = slices.Concat(m.changedFloors(old), m.changedPatches(old), differences(m.roads, old.roads, stretch.bounds))
	walls = append(walls, differences(m.blocks.props, old.blocks.props, prop.Prop.Bounds)...)
	is, was := m.source.Sections, old.source.Sections
	for _, pair := range [][2][]view.Section{{is, was}, {was, is}} {
		for i, s := range pair[0] {
			other := view.Section{Gone: true}
			if i < len(pair[1]) {
				other = pair[1][i]
			}
			if s == other || s.Gone {
				continue
			}
			walls = append(walls, m.extent(&s))
			// Floors stop at a wall.
			if !s.Block && (other.Gone || other.Block || s.From != other.From || s.To != other.To) {
				ground = append(ground, m.extent(&s).Grown(1))
			}
		}
	}
	return ground, walls
}

// differences gives the bounds of the things that only one of two lists has.
func differences[T comparable](a, b []T, bounds func(T) ink.Bounds) (places []ink.Bounds) {
	count := map[T]int{}
	for _, thing := range a {
		count[thing]++
	}
	for _, thing := range b {
		count[thing]--
	}
	for thing, n := range count {
		if n != 0 {
			places = append(places, bounds(thing))
		}
	}
	return places
}

// A gathering joins changed cells into a few bounds, by the part of the map that they are in.
type gathering map[grid.Cell]ink.Bounds

func (g gathering) add(l lattice, c grid.Cell) {
	part := grid.Cell{Column: c.Column / 8, Row: c.Row / 8}
	g[part] = g[part].With(l.reach(c)...)
}

func (g gathering) grown(margin float64) (places []ink.Bounds) {
	for _, b := range g {
		places = append(places, b.Grown(margin))
	}
	return places
}

func (m *Mat) changedFloors(old *Mat) []ink.Bounds {
	g, was, changed := m.ground, old.ground, gathering{}
	for i, zone := range g.cells {
		if g.surfaces[zone] != was.surfaces[was.cells[i]] {
			changed.add(g.lattice, g.Cell(i))
		}
	}
	for _, beyond := range []map[grid.Cell]int{g.beyond, was.beyond} {
		for c := range beyond {
			outside := []grid.Cell{off(c, -1, 0), off(c, 1, 0), off(c, 0, -1), off(c, 0, 1)}
			if slices.ContainsFunc(outside, func(c grid.Cell) bool { return g.at(c) != was.at(c) }) {
				changed.add(g.lattice, c)
			}
		}
	}
	// These turn to suit the ground about them.
	turns := func(s surface) bool {
		return slices.Contains([]string{"stairs", "parking", "crossing", "tracks"}, s.look)
	}
	if slices.ContainsFunc(g.surfaces, turns) {
		return changed.grown(widestRoad)
	}
	return changed.grown(0)
}

func (m *Mat) changedPatches(old *Mat) []ink.Bounds {
	l, changed := m.walls.lattice, gathering{}
	for _, pair := range [][2][]patch{{m.patches, old.patches}, {old.patches, m.patches}} {
		for i, p := range pair[0] {
			var others []int32
			if i < len(pair[1]) && pair[1][i].kind == p.kind && pair[1][i].color == p.color {
				others = pair[1][i].cells
			}
			for _, index := range p.cells {
				if _, found := slices.BinarySearch(others, index); !found {
					changed.add(l, l.Cell(int(index)))
				}
			}
		}
	}
	return changed.grown(0)
}
