// Package camera says which part of the mat is in view, and where on the screen. Points are screen pixels.
package camera

import (
	"image"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/pixel"
	"knockback/rules/grid"
)

// Sizes in pixels at 100%.
const (
	closestZoom  = 160 // to the inch
	playableZoom = 22  // to the inch: initials can still be read
	// Gutter is left round a fitted mat, for the column letters and row numbers.
	Gutter = 18
)

// A Camera maps inches on the mat to pixels on the screen.
type Camera struct {
	// grid is the mat's. Until it has one, the camera does not move.
	grid  grid.Grid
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

// New makes a camera with nothing to look at yet.
func New() Camera { return Camera{scale: 1, zoom: 1} }

func (c *Camera) placed() bool { return !c.rect.Empty() }

// Place says where the view is, the interface scale (1 for 100%) and what mat is in it.
func (c *Camera) Place(rect image.Rectangle, scale float64, g grid.Grid) {
	if rect == c.rect && scale == c.scale && g == c.grid {
		return
	}
	c.rect, c.scale, c.grid, c.size = rect, scale, g, ink.Pt(g.Size())
	if c.fitted {
		c.Fit()
	}
	c.clamp()
}

// room is where the action is kept.
func (c *Camera) room() image.Rectangle {
	if room := c.clear.Intersect(c.rect); !room.Empty() {
		return room
	}
	return c.rect
}

// aside is how far the middle of the room is from the middle of the view, in inches.
func (c *Camera) aside() ink.Pt {
	return paint.Middle(c.room()).Sub(paint.Middle(c.rect)).Mul(1 / c.zoom)
}

// zoomFor is the zoom at which that many inches just fill the view.
func (c *Camera) zoomFor(size ink.Pt) float64 {
	margin := 2 * Gutter * c.scale
	if c.fixed > 0 {
		return c.fixed
	}
	across, down := (float64(c.room().Dx())-margin)/size.X, (float64(c.room().Dy())-margin)/size.Y
	return max(0.05, min(across, down, closestZoom*c.scale*0.6))
}

// clamp keeps the zoom useful, and some of the mat in the middle of the view.
func (c *Camera) clamp() {
	c.zoom = max(0.7*c.zoomFor(c.size), min(c.zoom, closestZoom*c.scale))
	if c.fixed > 0 {
		c.zoom = c.fixed
	}
	c.centre = ink.Around(ink.Pt{}.Sub(c.aside()), c.size.Sub(c.aside())).Clamp(c.centre)
}

// Pan slides the mat by that many pixels, as a drag would.
func (c *Camera) Pan(dx, dy float64) {
	if c.placed() && (dx != 0 || dy != 0) {
		c.centre, c.owed, c.fitted = c.centre.Sub(ink.P(dx, dy).Mul(1/c.zoom)), ink.Pt{}, false
		c.clamp()
	}
}

// Zoom magnifies by a factor, keeping still whatever is at the point.
func (c *Camera) Zoom(at image.Point, factor float64) {
	if !c.placed() || factor <= 0 || factor == 1 {
		return
	}
	fromMiddle := pixel.Pt(at).Sub(paint.Middle(c.rect))
	spot := c.centre.Add(fromMiddle.Mul(1 / c.zoom))
	c.zoom, c.owed, c.fitted = c.zoom*factor, ink.Pt{}, false
	c.clamp()
	c.centre = spot.Sub(fromMiddle.Mul(1 / c.zoom))
	c.clamp()
}

// Follow says whether the camera goes after the action, as it does at first, or stays put.
func (c *Camera) Follow(follow bool) { c.still = !follow }

// KeepInView drifts the camera, if need be, until the cell is well inside the view.
func (c *Camera) KeepInView(cell grid.Cell) { c.Reveal(ink.Pt(c.grid.Centre(cell))) }

// Reveal sets the camera drifting until a spot is well inside the view.
func (c *Camera) Reveal(spot ink.Pt) {
	if !c.placed() || c.fitted || c.still {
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

// Drift lets time pass.
func (c *Camera) Drift(seconds float64) {
	step := c.owed.Mul(min(1, 14*seconds))
	if c.owed.Len()*c.zoom < 1 {
		step = c.owed
	}
	c.centre, c.owed = c.centre.Add(step), c.owed.Sub(step)
}

// Drifting reports whether the camera has yet to come to rest.
func (c *Camera) Drifting() bool { return c.owed != ink.Pt{} }
