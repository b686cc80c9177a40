package stage

import (
	"image"

	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// A Depth is where a layer lies.
type Depth int

// The depths.
const (
	// UnderCounters is on the ground and the walls, below reach, plans and counters.
	UnderCounters Depth = iota
	// OverCounters is above the counters, and below their signs.
	OverCounters
)

// A Layer draws on the stage in every frame. It is given the table on show, and may add no zones.
type Layer func(t Tracing, table *view.Table)

type addedLayer struct {
	depth Depth
	draw  Layer
}

// AddLayer adds a layer for good, above the others of its depth.
func (v *View) AddLayer(depth Depth, draw Layer) {
	v.layers, v.changed = append(v.layers, addedLayer{depth, draw}), true
}

// Spoil says that a layer has something new to draw.
func (v *View) Spoil() { v.changed = true }

func (f *frame) drawLayers(depth Depth) {
	for _, layer := range f.layers {
		if layer.depth == depth {
			c := ui.NewCanvas(f.screen, f.eye.scale, image.Point{}, &ui.Zones{}).Inert()
			c.Image = f.dst
			layer.draw(f.tracing(c, &f.eye), f.table)
		}
	}
}
