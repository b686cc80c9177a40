package storey

import (
	"slices"

	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/spell"
	"knockback/game/internal/node"
	"knockback/game/internal/verb"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// Headroom is the height that ends sections at the floor over them. With none, it is a storey's
// upstairs, and on the ground 0, for no top.
func (st *Storey) Headroom(sections []view.Section) int {
	var heights []int
	for _, s := range sections {
		for _, c := range geometry.Sides(st.table.Map.Grid, s) {
			if over, found := st.FloorOver(c); found {
				heights = append(heights, over-st.Altitude)
			}
		}
	}
	if len(heights) > 0 {
		return slices.Min(heights)
	}
	return min(st.Altitude, Height)
}

// Roofed readies a scenario for a floor: walls that would go on up through it end there, and the map's ceiling
// leaves room to stand on it.
func (st *Storey) Roofed(written scenario.Node, cells []grid.Cell, altitude int) (_ scenario.Node, changed bool) {
	covered := geometry.SetOf(cells)
	pierces := func(s view.Section) bool {
		under := slices.ContainsFunc(geometry.Sides(st.Map.Grid, s), func(c grid.Cell) bool { return covered[c] })
		return under && s.Height == 0 && s.Base < altitude
	}
	walls := node.Items(written, "wall")
	for index, sections := range st.scene.Layout().Walls {
		if slices.ContainsFunc(sections, pierces) {
			walls[index], changed = walls[index].With("height", scenario.NewNumber(altitude-sections[0].Base)), true
		}
	}
	written, lifted := WithRoomOver(node.WithItems(written, "wall", walls), altitude)
	return written, changed || lifted
}

// WithRoomOver lifts the map's ceiling, if it is less than a storey over an altitude.
func WithRoomOver(written scenario.Node, altitude int) (_ scenario.Node, lifted bool) {
	mat, _ := written.Get("map")
	metres, limited := geometry.MetresIn(node.Text(mat, "ceiling"), view.Inches)
	if !limited || metres/geometry.MetresToTheInch >= float64(altitude+Height) {
		return written, false
	}
	return written.With("map", mat.With("ceiling", scenario.NewNumber(altitude+Height))), true
}

// Remnants rebuilds what a wall of several storeys has under and over an opening in the one in view.
func (st *Storey) Remnants(s view.Section) (orders []command.Command) {
	index, _ := st.scene.WallOf(s)
	if index < 0 {
		return nil
	}
	rebuild := func(base, height int) {
		order := command.New(verb.Wall, "").With("points", spell.Points([]grid.Inches{s.From, s.To}))
		wall := spell.Raised(spell.Raised(st.scene.Layout().Tables[index], "base", base), "height", height)
		orders = append(orders, order.WithKeys(spell.Keys(wall, "points", "between", "cells")...))
	}
	if s.Base < st.Altitude {
		rebuild(s.Base, st.Altitude-s.Base)
	}
	if top := st.Altitude + st.OpeningHeight(s); top > st.Altitude && s.Height == 0 {
		rebuild(top, 0)
	} else if top > st.Altitude && top < s.Base+s.Height {
		rebuild(top, s.Base+s.Height-top)
	}
	return orders
}

// OpeningHeight is that of a door or a window in place of a section.
func (st *Storey) OpeningHeight(s view.Section) int {
	room, left := st.Headroom([]view.Section{s}), s.Base+s.Height-st.Altitude
	if st.Storeyed() && s.Height > 0 && (room == 0 || left < room) {
		return left
	}
	return room
}
