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

// Never is the weight of what must not be covered if there is any other way.
const Never = 1000

// With is the clutter and some more, at a cost for each pixel of it that is covered. It may share the first's memory.
func (busy Clutter) With(weight float64, boxes ...image.Rectangle) Clutter {
	for _, box := range boxes {
		busy = append(busy, obstacle{box, weight})
	}
	return busy
}

// Find finds room inside within for a box of that size: at least gap from the
// anchor, near it, and over as little as may be.
func (busy Clutter) Find(size image.Point, anchor ink.Pt, gap float64, within image.Rectangle) image.Rectangle {
	var best image.Rectangle
	least, half := math.Inf(1), pixel.Pt(size).Mul(0.5)
	// A tall card has a tail, and may stand further off than a label.
	for ring := range max(5, min(9, int(1.5*float64(size.Y)/gap))) {
		for i, way := range waysRound {
			centre := anchor.Add(way.Unit().Mul(gap*(1+0.8*float64(ring)))).Off(way.X*half.X, way.Y*half.Y)
			corner := pixel.Of(centre.Sub(half))
			corner.X = max(within.Min.X, min(corner.X, within.Max.X-size.X))
			corner.Y = max(within.Min.Y, min(corner.Y, within.Max.Y-size.Y))
			box := image.Rectangle{Min: corner, Max: corner.Add(size)}
			cost := gap * gap * (0.25*float64(ring) + 0.01*float64(i))
			for k := 0; k < len(busy) && cost < least; k++ {
				covered := box.Intersect(busy[k].box)
				cost += busy[k].weight * float64(covered.Dx()*covered.Dy())
			}
			if cost < least {
				best, least = box, cost
			}
		}
	}
	return best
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
