package storey

import (
	"slices"

	"knockback/game/editor/internal/geometry"
	"knockback/rules/view"
)

// Headroom is the height that ends sections at the floor over them. With none, it is a storey's
// upstairs, and on the ground 0, for no top.
func (st *Storey) Headroom(sections []view.Section) int {
	var heights []int
	for _, s := range sections {
		for _, c := range geometry.Sides(st.Site.Table.Map.Grid, s) {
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

// OpeningHeight is that of a door or a window in place of a section.
func (st *Storey) OpeningHeight(s view.Section) int {
	room, left := st.Headroom([]view.Section{s}), s.Base+s.Height-st.Altitude
	if st.Storeyed() && s.Height > 0 && (room == 0 || left < room) {
		return left
	}
	return room
}
