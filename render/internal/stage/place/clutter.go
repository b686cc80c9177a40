// Package place finds room on the map for tags, labels and cards, so that none hides another or the action.
package place

import (
	"image"
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/stage/pixel"
)

// Clutter is what a label or a card would rather not cover.
type Clutter []obstacle

type obstacle struct {
	box    image.Rectangle
	weight float64
}

// The weights of a counter, and of what must not be covered if there is any other way.
const (
	OfCounter = 60
	Never     = 100_000
)

// With is the clutter and some more, at a cost for each pixel of it that is covered. It may share the first's memory.
func (busy Clutter) With(weight float64, boxes ...image.Rectangle) Clutter {
	for _, box := range boxes {
		busy = append(busy, obstacle{box, weight})
	}
	return busy
}

// A search is for the cheapest place for a box of one size.
type search struct {
	busy   Clutter
	size   image.Point
	within image.Rectangle
	best   image.Rectangle
	least  float64
}

// try weighs a place round a centre, which has a cost of its own.
func (s *search) try(centre ink.Pt, cost float64) {
	corner := pixel.Of(centre.Sub(pixel.Pt(s.size).Mul(0.5)))
	corner.X = max(s.within.Min.X, min(corner.X, s.within.Max.X-s.size.X))
	corner.Y = max(s.within.Min.Y, min(corner.Y, s.within.Max.Y-s.size.Y))
	box := image.Rectangle{Min: corner, Max: corner.Add(s.size)}
	for k := 0; k < len(s.busy) && cost < s.least; k++ {
		covered := box.Intersect(s.busy[k].box)
		cost += s.busy[k].weight * float64(covered.Dx()*covered.Dy())
	}
	if cost < s.least {
		s.best, s.least = box, cost
	}
}

// Find finds room inside within for a box of that size: at least gap from the
// anchor, near it, and over as little as may be. It gives what that place costs.
func (busy Clutter) Find(size image.Point, anchor ink.Pt, gap float64, within image.Rectangle) (image.Rectangle, float64) {
	s, half := search{busy: busy, size: size, within: within, least: math.Inf(1)}, pixel.Pt(size).Mul(0.5)
	// A tall card has a tail, and may stand further off than a label.
	rings := max(5, min(9, int(1.5*float64(size.Y)/gap)))
	for ring := range rings {
		for i, way := range waysRound {
			centre := anchor.Add(way.Unit().Mul(gap*(1+0.8*float64(ring)))).Off(way.X*half.X, way.Y*half.Y)
			s.try(centre, gap*gap*(0.25*float64(ring)+0.01*float64(i)))
		}
	}
	// In a crowd, any gap that there is will do better than to hide someone.
	further := gap * gap * 0.25 * float64(rings)
	for y := float64(within.Min.Y); y < float64(within.Max.Y) && s.least > further; y += gap / 2 {
		for x := float64(within.Min.X); x < float64(within.Max.X); x += gap / 2 {
			centre := ink.P(x, y)
			if off := ink.Around(centre.Sub(half), centre.Add(half)).Clamp(anchor).Sub(anchor).Len(); off >= gap {
				s.try(centre, further+0.3*gap*off)
			}
		}
	}
	return s.best, s.least
}

// waysRound are the corners of an anchor, then its sides, and then the ways between them.
var waysRound = ink.Pts(
	1, -1, -1, -1, 1, 1, -1, 1, 0, -1, 0, 1, 1, 0, -1, 0,
	1, -0.5, -1, -0.5, 1, 0.5, -1, 0.5, 0.5, -1, -0.5, -1, 0.5, 1, -0.5, 1,
)

// ClearOf shifts a box as little as it can, inside within, so that it covers none of those taken.
func ClearOf(taken []image.Rectangle, box, within image.Rectangle) image.Rectangle {
	shifts := []image.Point{{}}
	for _, other := range taken {
		shifts = append(shifts,
			image.Pt(0, other.Min.Y-box.Max.Y-1), image.Pt(0, other.Max.Y-box.Min.Y+1),
			image.Pt(other.Min.X-box.Max.X-1, 0), image.Pt(other.Max.X-box.Min.X+1, 0))
	}
	slices.SortStableFunc(shifts, func(a, b image.Point) int { return a.X*a.X + a.Y*a.Y - b.X*b.X - b.Y*b.Y })
	for _, shift := range shifts {
		moved := box.Add(shift)
		if (shift == image.Point{} || moved.In(within)) && !slices.ContainsFunc(taken, moved.Overlaps) {
			return moved
		}
	}
	return box
}
