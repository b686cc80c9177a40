package battle

import (
	"image"

	"knockback/render/internal/panel"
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

func (g ground) Beside(c ui.Canvas, cell grid.Cell, size ui.Box, avoid []ui.Box) (ui.Box, float64) {
	pixels := make([]image.Rectangle, len(avoid))
	for i, box := range avoid {
		pixels[i] = c.Pixels(box.Inset(-ui.ShadowDrop, -ui.ShadowDrop))
	}
	card, harm := g.stage.Beside(cell, c.Pixels(size).Size(), pixels...)
	corner := c.Logical(card)
	return size.Moved(corner.X, corner.Y), harm
}

// floor is the map before any panel lies on it.
func (g ground) floor(c ui.Canvas, table *view.Table) (floor panel.Floor) {
	for i := range table.Characters {
		floor.Counters = append(floor.Counters, g.Cell(c, table.Characters[i].At))
	}
	for _, label := range g.stage.Labels() {
		floor.Labels = append(floor.Labels, c.Logical(label))
	}
	floor.Signs = g.signs(c)
	return floor
}

func (g ground) signs(c ui.Canvas) (boxes []ui.Box) {
	for _, sign := range g.stage.Signs() {
		boxes = append(boxes, c.Logical(sign.Box))
	}
	return boxes
}
