package editor

import (
	"slices"

	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

const floorKey, floorColorKey, noFloor = "floor", "floor_color", "none"

// floorField is the floor that comes with a room. A picture has floors of its own.
func (e *Editor) floorField() view.Field {
	field := view.Field{
		Key: floorKey, Holds: view.OneOf, Usual: "marble", Choices: append([]string{noFloor}, view.Looks()...),
		Label: "Floor", Help: "The covering that is laid with the walls. It does nothing in play.",
	}
	if e.Picture().Name != "" {
		field.Usual = noFloor
	}
	return field
}

// underfoot sorts a room's cells into those with no floor on the storey in view, and those that need only
// a covering. That goes round any terrain.
func (e *Editor) underfoot(cells []grid.Cell) (bare, covering []grid.Cell) {
	matters := map[grid.Cell]bool{}
	for _, patch := range e.here.Map.Terrain {
		for i := 0; patch.Help != "" && i < len(patch.Cells); i++ {
			matters[patch.Cells[i]] = true
		}
	}
	for _, c := range cells {
		switch {
		case e.floored(c) && !matters[c]:
			covering = append(covering, c)
		case !e.floored(c) && !e.stairwell(c, e.storey):
			bare = append(bare, c)
		}
	}
	return bare, covering
}

// covering has the keys of the terrain that covers a room's floor, if any does.
func (e *Editor) covering() scenario.Node {
	keys := e.roomFloor(e.storey).Without("name").Without("material")
	if text(keys, lookKey) == "" {
		return scenario.NewTable()
	}
	return keys
}

// flooring lays a room's floor, and then builds its walls.
func (e *Editor) flooring(cells []grid.Cell, walls []command.Command) (rules.Step, error) {
	bare, covering := e.underfoot(cells)
	if keys := keysOf(e.covering()); len(covering) > 0 && len(keys) > 0 {
		cover := e.raising(command.New(gmTerrain, "", region(covering)).WithKeys(keys...), altitudeKey)
		walls = slices.Insert(walls, 0, cover)
	}
	if len(bare) > 0 {
		return e.laying(bare, e.storey, e.roomFloor(e.storey), walls...)
	}
	return chain(e.battle, walls)
}
