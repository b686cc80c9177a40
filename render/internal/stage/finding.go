package stage

import (
	"image"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/stage/piece"
	"knockback/render/internal/stage/pixel"
	"knockback/render/internal/stage/place"
	"knockback/render/internal/stage/probe"
	"knockback/render/internal/stage/writing"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func (v *View) probe() probe.Probe { return probe.Probe{Scene: &v.scene, Lens: v.Lens()} }

// CounterAt names whoever is at a point.
func (v *View) CounterAt(p image.Point) (name string, ok bool) { return v.probe().CounterAt(p) }

// SectionAt is the index of the wall section or block at a point.
func (v *View) SectionAt(p image.Point) (index int, ok bool) { return v.probe().SectionAt(p) }

// Describe says what is at a point.
func (v *View) Describe(p image.Point) (heading, text string) { return v.probe().Describe(p) }

func (v *View) pieces() []piece.Piece { return piece.Lay(&v.scene, v.Lens()) }

// CounterPosition is the middle of a character's counter on the screen.
func (v *View) CounterPosition(name string) (image.Point, bool) {
	p, ok := piece.Named(v.pieces(), name)
	return pixel.Of(p.Centre), ok
}

// Body says where someone is drawn just now.
func (v *View) Body(name string) (at grid.Inches, altitude float64, ok bool) {
	p, ok := piece.Named(v.pieces(), name)
	return grid.Inches(p.Spot), p.Height, ok
}

// MapNow is the map with only what has broken so far in the story being told.
func (v *View) MapNow() *view.Map { return v.scene.Plan().Map }

// SignBox is the pixels that a label covers.
func (v *View) SignBox(m view.Mark) image.Rectangle {
	eye := v.Lens()
	return writing.Signwriter{Zoom: eye.Zoom, Scale: eye.Px(v.style.growth())}.Box(m, eye.ToScreen(ink.Pt(m.Points[0])))
}

// Beside finds a place for a card of that size: near a cell, off the panels, and over as little as may be of what
// Draw has just drawn. It gives how bad that place is, in counters hidden.
func (v *View) Beside(cell grid.Cell, size image.Point, panels ...image.Rectangle) (card image.Rectangle, harm float64) {
	eye, clutter := v.Lens(), slices.Clip(v.last.clutter).With(place.Never, panels...)
	anchor, gap := pixel.Pt(v.Position(cell)), eye.Inch(0.9, 30)
	card, cost := clutter.Find(size, anchor, gap, eye.Rect.Inset(int(eye.Px(10))))
	if slices.ContainsFunc(panels, card.Overlaps) { // It is better to crowd the cell.
		card, cost = clutter.Find(size, anchor, gap, eye.Room)
	}
	return card, cost / (place.OfCounter * eye.Zoom * eye.Zoom)
}
