package editor

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// sides lists the cells that a section fills, or runs between.
func sides(g grid.Grid, s view.Section) []grid.Cell {
	if s.Block {
		return s.Cells(g)
	}
	const reach = 0.3
	mid, scale := middle(s), reach/max(distance(s.From, s.To), 1e-6)
	x, y := (s.To.Y-s.From.Y)*scale, (s.From.X-s.To.X)*scale
	return []grid.Cell{
		g.CellAt(grid.Inches{X: mid.X + x, Y: mid.Y + y}), g.CellAt(grid.Inches{X: mid.X - x, Y: mid.Y - y}),
	}
}

// headroom is the height that ends sections at the floor over them. With none, it is a storey's
// upstairs, and on the ground 0, for no top.
func (e *Editor) headroom(sections []view.Section) int {
	var heights []int
	for _, s := range sections {
		for _, c := range sides(e.table.Map.Grid, s) {
			if over, found := e.floorOver(c); found {
				heights = append(heights, over-e.storey)
			}
		}
	}
	if len(heights) > 0 {
		return slices.Min(heights)
	}
	return min(e.storey, storeyHeight)
}

// erecting gives a wall's command the tool's settings, its base and, unless the GM has chosen one, a height.
func (e *Editor) erecting(order command.Command, height int) command.Command {
	order = e.raising(order.WithKeys(e.toolKeys()...), baseKey)
	if height == 0 || e.setting(heightKey) != "" {
		return order
	}
	return order.With(heightKey, command.Number(height))
}

// roofed readies a scenario for a floor: walls that would go on up through it end there, and the map's ceiling
// leaves room to stand on it.
func (e *Editor) roofed(written scenario.Node, cells []grid.Cell, altitude int) (_ scenario.Node, changed bool) {
	covered := setOf(cells)
	pierces := func(s view.Section) bool {
		under := slices.ContainsFunc(sides(e.grid(), s), func(c grid.Cell) bool { return covered[c] })
		return under && s.Height == 0 && s.Base < altitude
	}
	walls := items(written, "wall")
	for index, sections := range e.layout().walls {
		if slices.ContainsFunc(sections, pierces) {
			walls[index], changed = walls[index].With(heightKey, scenario.NewNumber(altitude-sections[0].Base)), true
		}
	}
	written, lifted := withRoomOver(withItems(written, "wall", walls), altitude)
	return written, changed || lifted
}

// withRoomOver lifts the map's ceiling, if it is less than a storey over an altitude.
func withRoomOver(written scenario.Node, altitude int) (_ scenario.Node, lifted bool) {
	mat, _ := written.Get("map")
	metres, limited := metresIn(text(mat, "ceiling"), view.Inches)
	if !limited || metres/metresToTheInch >= float64(altitude+storeyHeight) {
		return written, false
	}
	return written.With("map", mat.With("ceiling", scenario.NewNumber(altitude+storeyHeight))), true
}

// remnants rebuilds what a wall of several storeys has under and over an opening in the one in view.
func (e *Editor) remnants(s view.Section) (orders []command.Command) {
	index, _ := e.wallOf(s)
	if index < 0 {
		return nil
	}
	rebuild := func(base, height int) {
		order := command.New(gmWall, "").With("points", pointsOf([]grid.Inches{s.From, s.To}))
		wall := raised(raised(e.layout().tables[index], baseKey, base), heightKey, height)
		orders = append(orders, order.WithKeys(keysOf(wall, "points", "between", "cells")...))
	}
	if s.Base < e.storey {
		rebuild(s.Base, e.storey-s.Base)
	}
	if top := e.storey + e.openingHeight(s); top > e.storey && s.Height == 0 {
		rebuild(top, 0)
	} else if top > e.storey && top < s.Base+s.Height {
		rebuild(top, s.Base+s.Height-top)
	}
	return orders
}

// openingHeight is that of a door or a window in place of a section.
func (e *Editor) openingHeight(s view.Section) int {
	room, left := e.headroom([]view.Section{s}), s.Base+s.Height-e.storey
	if e.storeyed() && s.Height > 0 && (room == 0 || left < room) {
		return left
	}
	return room
}

func setOf(cells []grid.Cell) map[grid.Cell]bool {
	set := make(map[grid.Cell]bool, len(cells))
	for _, c := range cells {
		set[c] = true
	}
	return set
}
