package site

import (
	"slices"

	"knockback/game/editor/internal/geometry"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Building is the cells that some floors cover, with all that is over them.
type Building struct {
	Cells []grid.Cell
	// Least and Most are the corners of the box that holds them.
	Least, Most grid.Cell

	from   *Site
	within map[grid.Cell]bool
	// roofs has the altitude of the highest floor over each cell, whichever building it is in.
	roofs map[grid.Cell]int
}

// BuildingAt finds the building over a cell, with its balconies.
func (st *Site) BuildingAt(c grid.Cell) (b Building, found bool) {
	if _, covered := st.FloorAbove(c, 0); !covered {
		return b, false
	}
	plan := st.floorPlan()
	b = plan.spread(c)
	var neighbours []Building
	for _, c := range b.Cells {
		for _, next := range geometry.Besides(c) {
			known := slices.ContainsFunc(neighbours, func(other Building) bool { return other.within[next] })
			if plan.roofs[next] > 0 && !b.within[next] && !known {
				neighbours = append(neighbours, plan.spread(next))
			}
		}
	}
	for _, other := range neighbours {
		if other.hangsOn(&b) {
			b.add(other.Cells...)
		}
	}
	b.addOpenings()
	return b, true
}

// A floorPlan is all the floors seen from above. Each goes by its number in the scenario.
type floorPlan struct {
	from     *Site
	floorsAt map[grid.Cell][]int
	cellsOf  map[int][]grid.Cell
	roofs    map[grid.Cell]int
	// walled has the cells on either side of each wall, on any storey, both ways round.
	walled map[[2]grid.Cell]bool
}

func (st *Site) floorPlan() floorPlan {
	p := floorPlan{st, map[grid.Cell][]int{}, map[int][]grid.Cell{}, map[grid.Cell]int{}, map[[2]grid.Cell]bool{}}
	for at, floor := range st.Scene.Layout().Floors {
		p.floorsAt[at.Cell], p.cellsOf[floor] = append(p.floorsAt[at.Cell], floor), append(p.cellsOf[floor], at.Cell)
		p.roofs[at.Cell] = max(p.roofs[at.Cell], at.Altitude)
	}
	for _, s := range st.Table.Map.Sections {
		if !s.Floor && !s.Block && !s.Gone {
			sides := geometry.Sides(st.Table.Map.Grid, s)
			p.walled[[2]grid.Cell{sides[0], sides[1]}], p.walled[[2]grid.Cell{sides[1], sides[0]}] = true, true
		}
	}
	return p
}

// spread goes from a cell to all of its floors, to those over and under them, and to any that they meet
// with no wall between.
func (p floorPlan) spread(from grid.Cell) Building {
	b := Building{Least: from, Most: from, from: p.from, within: map[grid.Cell]bool{}, roofs: p.roofs}
	b.add(from)
	taken := map[int]bool{}
	for i := 0; i < len(b.Cells); i++ {
		c := b.Cells[i]
		for _, floor := range p.floorsAt[c] {
			if !taken[floor] {
				taken[floor] = true
				b.add(p.cellsOf[floor]...)
			}
		}
		for _, next := range geometry.Besides(c) {
			if p.roofs[next] > 0 && !p.walled[[2]grid.Cell{c, next}] {
				b.add(next)
			}
		}
	}
	return b
}

// hangsOn reports whether it has no walls on the ground but another's.
func (b *Building) hangsOn(other *Building) bool {
	return !slices.ContainsFunc(b.from.Table.Map.Sections, func(s view.Section) bool {
		return s.Base == 0 && !s.Floor && !s.Block && !s.Gone && b.owns(s) && !other.owns(s)
	})
}

func (b *Building) add(cells ...grid.Cell) {
	for _, c := range cells {
		if !b.within[c] {
			b.within[c], b.Cells = true, append(b.Cells, c)
			b.Least = grid.Cell{Column: min(b.Least.Column, c.Column), Row: min(b.Least.Row, c.Row)}
			b.Most = grid.Cell{Column: max(b.Most.Column, c.Column), Row: max(b.Most.Row, c.Row)}
		}
	}
}

// addOpenings takes in the cells that are open to the sky: under its stairs, and in any hole or yard that it surrounds.
func (b *Building) addOpenings() {
	for _, s := range b.from.Table.Map.Stairs {
		if foot, head := geometry.FootAndHead(s); b.within[head.Cell] && b.roofs[foot.Cell] == 0 {
			b.add(foot.Cell)
		}
	}
	first := grid.Cell{Column: b.Least.Column - 1, Row: b.Least.Row - 1}
	around := grid.Grid{Columns: b.Most.Column - first.Column + 2, Rows: b.Most.Row - first.Row + 2}
	onMap := geometry.Corner{Column: first.Column, Row: first.Row}.From
	outside, queue := map[grid.Cell]bool{{}: true}, []grid.Cell{{}}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, next := range geometry.Besides(queue[0]) {
			if around.Contains(next) && !outside[next] && !b.within[onMap(next)] {
				outside[next], queue = true, append(queue, next)
			}
		}
	}
	for i := range around.Count() {
		if c := around.Cell(i); !outside[c] {
			b.add(onMap(c))
		}
	}
}

// Holds reports whether a cell is one of its own.
func (b *Building) Holds(c grid.Cell) bool { return b.within[c] }

// On reports whether it was found on that very site, so that it is still true.
func (b *Building) On(st *Site) bool { return b.from == st }

// owns reports whether a wall, a block or an object is in it, or along its edge.
func (b *Building) owns(s view.Section) bool {
	if s.Block {
		return b.within[s.Cell]
	}
	return slices.ContainsFunc(geometry.Sides(b.from.Table.Map.Grid, s), b.Holds)
}

// shares reports whether a section holds up a neighbour's floor.
func (b *Building) shares(s view.Section) bool {
	neighbours := func(c grid.Cell) bool { return !b.within[c] && b.roofs[c] > s.Base }
	return !s.Block && slices.ContainsFunc(geometry.Sides(b.from.Table.Map.Grid, s), neighbours)
}
