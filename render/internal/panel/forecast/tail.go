package forecast

import (
	"image"
	"math"
	"slices"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
)

// A tail is half as wide as this at its root, and no longer than longestTail.
const tailHalf, longestTail = 9, 54

// drawTail makes the card a speech balloon, with a point towards its target. It stops short of anything in its way.
func drawTail(c ui.Canvas, card, target ui.Box, floor *panel.Floor) {
	to := target.Middle()
	root, outward, found := rootOf(card, to)
	if !found {
		return
	}
	way, spread := to.Sub(root), image.Pt(outward.Y, outward.X).Mul(tailHalf)
	first, second := root.Sub(spread), root.Add(spread)
	distance := int(math.Hypot(float64(way.X), float64(way.Y)))
	for length := min(distance-7*target.W/10, longestTail); length >= tailHalf; length -= tailHalf {
		tip := root.Add(way.Mul(length).Div(distance))
		box := around(first.Add(outward), second.Add(outward), tip)
		if !floor.Clear(box) {
			continue
		}
		if misleads(tip, target, floor) {
			return
		}
		floor.Take(box)
		inward := outward.Mul(-3)
		c.Shape(paint.Cream, first.Add(inward), first, tip, second, second.Add(inward))
		c.Stroke(ui.InkWidth, paint.Ink, first.Sub(outward), tip)
		c.Stroke(ui.InkWidth, paint.Ink, tip, second.Sub(outward))
		return
	}
}

// misleads reports whether a tail that ended there would seem to point at someone else.
func misleads(tip image.Point, target ui.Box, floor *panel.Floor) bool {
	const stride, furthest = 6, 72
	way := target.Middle().Sub(tip)
	distance := int(math.Hypot(float64(way.X), float64(way.Y)))
	for along := 0; along < min(distance, furthest); along += stride {
		at := tip.Add(way.Mul(along).Div(distance))
		if slices.ContainsFunc(floor.Counters, func(other ui.Box) bool { return other.Has(at) && other != target }) {
			return true
		}
	}
	return false
}

// rootOf is the point of a card's edge that faces another, and the way out from there.
func rootOf(card ui.Box, to image.Point) (root, outward image.Point, found bool) {
	along := card.Inset(tailHalf+ui.SheetRadius, tailHalf+ui.SheetRadius)
	root = image.Pt(min(max(to.X, along.X), along.Right()), min(max(to.Y, along.Y), along.Bottom()))
	across, down := max(card.X-to.X, to.X-card.Right()), max(card.Y-to.Y, to.Y-card.Bottom())
	switch {
	case across > down && to.X < card.X:
		root.X, outward.X = card.X, -1
	case across > down:
		root.X, outward.X = card.Right(), 1
	case to.Y < card.Y:
		root.Y, outward.Y = card.Y, -1
	default:
		root.Y, outward.Y = card.Bottom(), 1
	}
	return root, outward, max(across, down) >= tailHalf
}

func around(points ...image.Point) (box ui.Box) {
	for _, p := range points {
		box = box.Around(ui.Box{X: p.X, Y: p.Y, W: 1, H: 1})
	}
	return box
}
