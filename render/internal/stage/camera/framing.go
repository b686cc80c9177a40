package camera

import (
	"image"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/stage/pixel"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// Fit shows the whole mat, and goes on doing so until the next Pan or Zoom.
func (c *Camera) Fit() {
	if !c.placed() {
		return
	}
	c.zoom, c.owed, c.fitted = c.zoomFor(c.size), ink.Pt{}, c.fixed == 0
	nudge := 0.5 * Gutter * c.scale / c.zoom
	c.centre = c.size.Mul(0.5).Off(-nudge, -nudge).Sub(c.aside())
}

// FindAction shows the whole mat if it can be played on at that size, and otherwise the part where the characters are.
func (c *Camera) FindAction(table *view.Table) {
	c.Fit()
	playable := playableZoom * c.scale
	if !c.placed() || c.fitted && c.zoom >= 0.75*playable || len(table.Characters) == 0 {
		return
	}
	var crowd ink.Bounds
	for _, who := range table.Characters {
		crowd = crowd.With(ink.Pt(c.grid.Centre(who.At)))
	}
	c.zoom = max(playable, min(c.zoomFor(crowd.Grown(4).Size()), 1.6*playable))
	c.clamp()
	c.centre, c.fitted = crowd.Middle().Sub(c.aside()), false
	first := table.Characters[0]
	for _, name := range table.Clock.Now {
		first, _ = table.Character(name)
	}
	c.KeepInView(first.At)
	c.Drift(1)
	// Waste none of the view on what lies beyond the mat.
	half := pixel.Pt(c.room().Size()).Mul(0.5/c.zoom).Off(-1, -1)
	c.centre = OnMat(c.centre.Add(c.aside()), half, c.size).Sub(c.aside())
}

// OnMat moves the middle of a view, which reaches half each way, until it shows as much as it can of a mat.
func OnMat(middle, half, mat ink.Pt) ink.Pt {
	inside := func(at, half, size float64) float64 { return max(min(half, size/2), min(at, max(size-half, size/2))) }
	return ink.P(inside(middle.X, half.X, mat.X), inside(middle.Y, half.Y, mat.Y))
}

// KeepClear says which part of the view no panel covers. Fitting, following and labels keep to it.
// A fitted map is fitted again when it changes, so it should not change with every phase.
func (c *Camera) KeepClear(room image.Rectangle) {
	if room == c.clear {
		return
	}
	if c.clear = room; c.fitted {
		c.Fit()
	}
}

// FixCellSize holds a cell at that many pixels across, whatever else is asked. Zero lets it go.
func (c *Camera) FixCellSize(pixels float64) {
	if pixels == c.fixed {
		return
	}
	if c.fixed, c.fitted = pixels, false; c.placed() {
		c.clamp()
	}
}

// Frame fills the clear room with a part of the mat. At a fixed cell size it only centres it.
func (c *Camera) Frame(from, to grid.Inches) {
	if !c.placed() {
		return
	}
	part, room := ink.Around(ink.Pt(from), ink.Pt(to)).Grown(0.001), pixel.Pt(c.room().Size())
	c.zoom, c.owed, c.fitted = min(room.X/part.Size().X, room.Y/part.Size().Y), ink.Pt{}, false
	c.clamp()
	c.centre = part.Middle().Sub(c.aside())
	c.clamp()
}

// Seen is the corners of the part of the mat that is in the clear room.
func (c *Camera) Seen() (from, to grid.Inches) { return c.Inches(c.room().Min), c.Inches(c.room().Max) }

// Middle is the middle of the clear room.
func (c *Camera) Middle() image.Point { return c.room().Min.Add(c.room().Max).Div(2) }
