package tool

import (
	"slices"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/internal/phrase"
	"knockback/game/internal/sight"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A selectTool hands whatever is under a press to the tool that makes such things, to be changed or moved.
type selectTool struct {
	*bench
	counters counterTool
	props    propTool
	walls    wallTool
	floors   floorTool
	stairs   stairsTool
}

func (selectTool) options() []form.Entry { return nil }

func (t selectTool) plan(trail geometry.Trail) plan {
	m, cell := t.here.Map, t.grid().CellAt(trail[0])
	if who, found := t.here.CharacterAt(trail[0]); found {
		return t.counters.planChange(who, trail)
	}
	if i, found := geometry.SectionAt(m, trail[0], geometry.WallReach); found && sight.Standing(m.Sections[i]) {
		if m.Sections[i].Mass > 0 {
			return t.props.planChange(m.Sections[i], trail)
		}
		return t.walls.planChange(m.Sections[i], trail)
	}
	if stairs := t.here.StairsShown(cell); stairs >= 0 {
		return t.stairs.planChange(stairs, trail)
	}
	// Those on other storeys show faintly, and a drag brings them to this one.
	there := func(who view.Character) bool { return who.At == cell && who.Aboard == "" }
	if i := slices.IndexFunc(t.scene.Table().Characters, there); i >= 0 {
		return t.counters.planChange(t.scene.Table().Characters[i], trail)
	}
	if trail.Dragged() {
		return plan{}
	}
	if patch, found := geometry.PatchAt(m, trail[0]); found {
		return plan{
			Sketch: Sketch{Cells: []grid.Cell{cell}, Label: phrase.Capital(patch.Label)},
			open:   func() *form.Form { return form.Patch(t.scene, grid.Place{Cell: cell, Altitude: patch.Altitude}) },
		}
	}
	if floor, found := t.here.Site.FloorAt(cell, t.here.Altitude); found {
		return t.floors.planChange(floor)
	}
	return plan{}
}
