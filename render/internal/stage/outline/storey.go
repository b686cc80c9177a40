package outline

import (
	"maps"

	"knockback/render/internal/stage/scene"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// onStorey takes from a reach the cells of a storey that does not show, and gives it those of the one that does.
func onStorey(s *scene.Scene, reach *view.Reach) *view.Reach {
	cut, showing := *reach, map[grid.Cell]int{}
	cut.Cells = maps.Clone(reach.Cells)
	for p, cost := range reach.Places {
		if p.Altitude == s.Showing(p.Cell) {
			showing[p.Cell] = cost
		} else if own, has := cut.Cells[p.Cell]; has && own == cost && !s.Presence(p.Cell, p.Altitude).Shows() {
			delete(cut.Cells, p.Cell)
		}
	}
	if len(cut.Cells) < len(reach.Cells) {
		maps.Copy(cut.Cells, showing)
	}
	return &cut
}
