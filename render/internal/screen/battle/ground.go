package battle

import (
	"image"

	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// ground tells the panels where things are on the map, in their own units.
type ground struct{ stage *stage.View }

func (g ground) around(c ui.Canvas, middle image.Point) ui.Box {
	half := int(g.stage.CellSize() / 2)
	return c.Logical(image.Rectangle{Min: middle, Max: middle}.Inset(-half))
}

func (g ground) Cell(c ui.Canvas, cell grid.Cell) ui.Box { return g.around(c, g.stage.Position(cell)) }

func (g ground) Beside(c ui.Canvas, cell grid.Cell, size ui.Box, avoid []ui.Box) ui.Box {
	pixels := make([]image.Rectangle, len(avoid))
	for i, box := range avoid {
		pixels[i] = c.Pixels(box)
	}
	corner := c.Logical(g.stage.Beside(cell, c.Pixels(size).Size(), pixels...))
	return size.Moved(corner.X, corner.Y)
}

// busy gives the boxes of the counters and of the signs.
func (g ground) busy(c ui.Canvas, table *view.Table) []ui.Box {
	boxes := make([]ui.Box, len(table.Characters))
	for i := range table.Characters {
		boxes[i] = g.Cell(c, table.Characters[i].At)
	}
	for _, sign := range g.stage.Signs() {
		boxes = append(boxes, c.Logical(sign.Box))
	}
	return boxes
}
