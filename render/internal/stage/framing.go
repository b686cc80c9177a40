package stage

import (
	"image"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
)

// KeepClear says which part of the view no panel covers. Fitting, following and labels keep to it.
// A fitted map is fitted again when it changes, so it should not change with every phase.
func (v *View) KeepClear(room image.Rectangle) {
	if room == v.camera.clear {
		return
	}
	v.move(func(c *camera) {
		c.clear = room
		if c.fitted {
			c.fit()
		}
	})
}

// FixCellSize holds a cell at that many pixels across, whatever else is asked. Zero lets it go.
func (v *View) FixCellSize(pixels float64) {
	if pixels == v.camera.fixed {
		return
	}
	v.move(func(c *camera) {
		c.fixed, c.fitted = pixels, false
		if v.table != nil {
			c.clamp()
		}
	})
}

// Follow says whether the camera goes after the action, as it does at first, or stays put.
func (v *View) Follow(follow bool) { v.camera.still = !follow }

// Seen is the corners of the part of the mat that is in the clear room.
func (v *View) Seen() (from, to grid.Inches) {
	return v.Inches(v.camera.room().Min), v.Inches(v.camera.room().Max)
}

// Frame fills the clear room with a part of the mat. At a fixed cell size it only centres it.
func (v *View) Frame(from, to grid.Inches) {
	if v.table == nil {
		return
	}
	part := ink.Around(pt(from), pt(to)).Grown(0.001)
	v.move(func(c *camera) {
		room := fromPixel(c.room().Size())
		c.zoom, c.owed, c.fitted = min(room.X/part.Size().X, room.Y/part.Size().Y), ink.Pt{}, false
		c.clamp()
		c.centre = part.Middle().Sub(c.aside())
		c.clamp()
	})
}

// Beside finds a place in the clear room for a card of that size: near a cell, and over as little as may be
// of the counters, lines and tags that Draw has just drawn. It keeps well off any further boxes.
func (v *View) Beside(cell grid.Cell, size image.Point, avoid ...image.Rectangle) image.Rectangle {
	taken := slices.Clip(v.taken)
	for _, box := range avoid {
		taken = append(taken, obstacle{box, ofPanel})
	}
	gap := max(0.9*v.camera.zoom, 30*v.camera.scale)
	return place(size, fromPixel(v.Position(cell)), gap, v.camera.room(), taken)
}
