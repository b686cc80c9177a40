package editor

import (
	"cmp"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

const floorKey, floorColorKey, noFloor = "floor", "floor_color", "none"

// floorField is the floor that comes with a room. A picture has floors of its own.
func (e *Editor) floorField() view.Field {
	field := view.Field{
		Key: floorKey, Holds: view.OneOf, Usual: "marble", Choices: append([]string{noFloor}, view.Looks()...),
		Label: "Floor", Help: "It is laid with the walls, and does nothing in play.",
	}
	if e.table.Map.Picture.Name != "" {
		field.Usual = noFloor
	}
	return field
}

// flooring lays a room's floor between two corners, round any terrain that is there.
func (e *Editor) flooring(a, b corner) []command.Command {
	matters := map[grid.Cell]bool{}
	for _, patch := range e.table.Map.Terrain {
		for i := 0; patch.Help != "" && i < len(patch.Cells); i++ {
			matters[patch.Cells[i]] = true
		}
	}
	var cells []grid.Cell
	for row := min(a.row, b.row); row < max(a.row, b.row); row++ {
		for column := min(a.column, b.column); column < max(a.column, b.column); column++ {
			if c := (grid.Cell{Column: column, Row: row}); !matters[c] {
				cells = append(cells, c)
			}
		}
	}
	look := cmp.Or(e.setting(floorKey), e.floorField().Usual)
	if look == noFloor || len(cells) == 0 {
		return nil
	}
	order := command.New(gmTerrain, "", region(cells)).With(lookKey, command.Word(look))
	if color := e.setting(floorColorKey); color != "" {
		order = order.With(colorKey, command.Name(color))
	}
	return []command.Command{order}
}
