package stage

import (
	"image"

	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// A Layer draws on the ground and the walls in every frame, below reach, plans and counters.
// It is given the table on show, and may add no zones.
type Layer func(t Tracing, table *view.Table)

// AddLayer adds a layer for good, above the others.
func (v *View) AddLayer(draw Layer) {
	v.layers, v.changed = append(v.layers, draw), true
}

// Spoil says that a layer has something new to draw.
func (v *View) Spoil() { v.changed = true }

func (f *frame) drawLayers() {
	c := ui.NewCanvas(f.screen, f.eye.scale, image.Point{}, &ui.Zones{}).Inert()
	c.Image = f.dst
	for _, draw := range f.layers {
		draw(f.tracing(c, &f.eye), f.table)
	}
}
