package stage

import (
	"image"
	"math"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/rules/grid"
)

// Sizes in pixels at 100%.
const (
	closestZoom  = 160 // to the inch
	playableZoom = 22  // to the inch: initials can still be read
	gutter       = 18  // for the column letters and row numbers
)

// A camera maps inches on the mat to pixels on the screen.
type camera struct {
	rect  image.Rectangle
	scale float64
	// size is the mat's, and centre the spot in the middle of rect.
	size, centre ink.Pt
	zoom         float64
	// owed is how far centre has yet to drift.
	owed ink.Pt
	// fitted keeps the whole mat in view through a resize.
	fitted bool
	// clear is the part of rect that no panel covers, if only a part is.
	clear image.Rectangle
	// fixed is a zoom that nothing changes, or 0.
	fixed float64
	// still keeps the camera from following the action.
	still bool
}

// room is where the action is kept.
func (c *camera) room() image.Rectangle {
	if room := c.clear.Intersect(c.rect); !room.Empty() {
		return room
	}
	return c.rect
}

// aside is how far the middle of the room is from the middle of the view, in inches.
func (c *camera) aside() ink.Pt {
	return paint.Middle(c.room()).Sub(paint.Middle(c.rect)).Mul(1 / c.zoom)
}

// origin is where the mat's corner falls: on a whole pixel, to keep tiles sharp.
func (c *camera) origin() ink.Pt {
	p := paint.Middle(c.rect).Sub(c.centre.Mul(c.zoom))
	return ink.P(math.Round(p.X), math.Round(p.Y))
}

func (c *camera) toScreen(spot ink.Pt) ink.Pt { return spot.Mul(c.zoom).Add(c.origin()) }

func (c *camera) toMat(p ink.Pt) ink.Pt { return p.Sub(c.origin()).Mul(1 / c.zoom) }

func (c *camera) resize(rect image.Rectangle, scale float64, size ink.Pt) {
	if rect == c.rect && scale == c.scale && size == c.size {
		return
	}
	c.rect, c.scale, c.size = rect, scale, size
	if c.fitted {
		c.fit()
	}
	c.clamp()
}

// zoomFor is the zoom at which that many inches just fill the view.
func (c *camera) zoomFor(size ink.Pt) float64 {
	margin := 2 * gutter * c.scale
	if c.fixed > 0 {
		return c.fixed
	}
	across, down := (float64(c.room().Dx())-margin)/size.X, (float64(c.room().Dy())-margin)/size.Y
	return max(0.05, min(across, down, closestZoom*c.scale*0.6))
}

func (c *camera) fit() {
	c.zoom, c.owed, c.fitted = c.zoomFor(c.size), ink.Pt{}, c.fixed == 0
	nudge := 0.5 * gutter * c.scale / c.zoom
	c.centre = c.size.Mul(0.5).Off(-nudge, -nudge).Sub(c.aside())
}

// clamp keeps the zoom useful, and some of the mat in the middle of the view.
func (c *camera) clamp() {
	c.zoom = max(0.7*c.zoomFor(c.size), min(c.zoom, closestZoom*c.scale))
	if c.fixed > 0 {
		c.zoom = c.fixed
	}
	c.centre = ink.Around(ink.Pt{}.Sub(c.aside()), c.size.Sub(c.aside())).Clamp(c.centre)
}

func (c *camera) pan(pixels ink.Pt) {
	c.centre, c.owed, c.fitted = c.centre.Sub(pixels.Mul(1/c.zoom)), ink.Pt{}, false
	c.clamp()
}

func (c *camera) zoomAt(p ink.Pt, factor float64) {
	fromMiddle := p.Sub(paint.Middle(c.rect))
	spot := c.centre.Add(fromMiddle.Mul(1 / c.zoom))
	c.zoom, c.owed, c.fitted = c.zoom*factor, ink.Pt{}, false
	c.clamp()
	c.centre = spot.Sub(fromMiddle.Mul(1 / c.zoom))
	c.clamp()
}

// reveal sets the camera drifting until a spot is well inside the view.
func (c *camera) reveal(spot ink.Pt) {
	if c.fitted || c.still {
		return
	}
	beyond := func(off float64, pixels int) float64 {
		half := float64(pixels) / 2 / c.zoom
		room := max(half-2.5, 0.6*half)
		return off - max(-room, min(off, room))
	}
	off := spot.Sub(c.centre).Sub(c.aside())
	c.owed = ink.P(beyond(off.X, c.room().Dx()), beyond(off.Y, c.room().Dy()))
}

func (c *camera) drift(seconds float64) {
	step := c.owed.Mul(min(1, 14*seconds))
	if c.owed.Len()*c.zoom < 1 {
		step = c.owed
	}
	c.centre, c.owed = c.centre.Add(step), c.owed.Sub(step)
}

func (v *View) move(change func(*camera)) {
	was := v.camera
	change(&v.camera)
	v.changed = v.changed || v.camera != was
	if v.camera.zoom != was.zoom {
		v.storeys.unsettle()
	}
}

// Pan slides the mat by that many pixels, as a drag would.
func (v *View) Pan(dx, dy float64) {
	if v.table != nil && (dx != 0 || dy != 0) {
		v.move(func(c *camera) { c.pan(ink.P(dx, dy)) })
	}
}

// Zoom magnifies by a factor, keeping still whatever is at the point.
func (v *View) Zoom(at image.Point, factor float64) {
	if v.table != nil && factor > 0 && factor != 1 {
		v.move(func(c *camera) { c.zoomAt(fromPixel(at), factor) })
	}
}

// Fit shows the whole mat, and goes on doing so until the next Pan or Zoom.
func (v *View) Fit() {
	if v.table != nil {
		v.move((*camera).fit)
	}
}

// Home shows the whole mat if it can be played on at that size, and otherwise
// the part where the characters are.
func (v *View) Home() {
	v.Fit()
	c := &v.camera
	playable := playableZoom * c.scale
	if v.table == nil || c.fitted && c.zoom >= 0.75*playable || len(v.table.Characters) == 0 {
		return
	}
	var crowd ink.Bounds
	for _, who := range v.table.Characters {
		crowd = crowd.With(pt(v.grid().Centre(who.At)))
	}
	c.zoom = max(playable, min(c.zoomFor(crowd.Grown(4).Size()), 1.6*playable))
	c.clamp()
	c.centre, c.fitted = crowd.Middle().Sub(c.aside()), false
	first := v.table.Characters[0]
	for _, name := range v.table.Clock.Now {
		first, _ = v.table.Character(name)
	}
	c.reveal(pt(v.grid().Centre(first.At)))
	c.drift(1)
	// Waste none of the view on what lies beyond the mat.
	half := fromPixel(c.room().Size()).Mul(0.5/c.zoom).Off(-1, -1)
	c.centre = OnMat(c.centre.Add(c.aside()), half, c.size).Sub(c.aside())
}

// OnMat moves the middle of a view, which reaches half each way, until it shows as much as it can of a mat.
func OnMat(middle, half, mat ink.Pt) ink.Pt {
	inside := func(at, half, size float64) float64 { return max(min(half, size/2), min(at, max(size-half, size/2))) }
	return ink.P(inside(middle.X, half.X, mat.X), inside(middle.Y, half.Y, mat.Y))
}

// KeepInView drifts the camera, if need be, until the cell is well inside the view.
func (v *View) KeepInView(cell grid.Cell) {
	if v.table != nil {
		v.move(func(c *camera) { c.reveal(pt(v.grid().Centre(cell))) })
	}
}

// CellSize is the pixels across one cell.
func (v *View) CellSize() float64 { return v.camera.zoom }

// Position is the middle of a cell on the screen.
func (v *View) Position(cell grid.Cell) image.Point {
	if v.table == nil {
		return image.Point{}
	}
	return toPixel(v.camera.toScreen(pt(v.grid().Centre(cell))))
}

func toPixel(p ink.Pt) image.Point { return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y))) }
