// Package ui is the surface that the window is drawn on: boxes, shapes, text, zones and
// input. Lengths are in logical units, which a Canvas scales to pixels. A panel
// is drawn afresh from the game's state and names its clickable zones as it goes.
package ui

import "image"

// A Box is a rectangle in logical units.
type Box struct{ X, Y, W, H int }

// Right is the box's right edge.
func (b Box) Right() int { return b.X + b.W }

// Bottom is the box's bottom edge.
func (b Box) Bottom() int { return b.Y + b.H }

// Middle is the box's centre.
func (b Box) Middle() image.Point { return image.Pt(b.X+b.W/2, b.Y+b.H/2) }

// Empty reports whether the box has no room in it.
func (b Box) Empty() bool { return b.W <= 0 || b.H <= 0 }

// Has reports whether a point is inside.
func (b Box) Has(p image.Point) bool {
	return p.X >= b.X && p.X < b.Right() && p.Y >= b.Y && p.Y < b.Bottom()
}

// Inset shrinks the box on all four sides.
func (b Box) Inset(x, y int) Box { return Box{b.X + x, b.Y + y, max(b.W-2*x, 0), max(b.H-2*y, 0)} }

// Centred is a box of that size in the middle of this one.
func (b Box) Centred(w, h int) Box { return Box{b.X + (b.W-w)/2, b.Y + (b.H-h)/2, w, h} }

// Within moves the box by as little as will bring it inside another.
func (b Box) Within(outer Box) Box {
	b.X = max(min(b.X, outer.Right()-b.W), outer.X)
	b.Y = max(min(b.Y, outer.Bottom()-b.H), outer.Y)
	return b
}

// Overlap is the part that two boxes share.
func (b Box) Overlap(other Box) Box {
	x, y := max(b.X, other.X), max(b.Y, other.Y)
	return Box{x, y, max(min(b.Right(), other.Right())-x, 0), max(min(b.Bottom(), other.Bottom())-y, 0)}
}

// CutTop takes a strip off the top and gives it.
func (b *Box) CutTop(h int) Box {
	strip := Box{b.X, b.Y, b.W, h}
	b.Y, b.H = b.Y+h, b.H-h
	return strip
}

// CutBottom takes a strip off the bottom and gives it.
func (b *Box) CutBottom(h int) Box {
	b.H -= h
	return Box{b.X, b.Bottom(), b.W, h}
}

// CutLeft takes a strip off the left and gives it.
func (b *Box) CutLeft(w int) Box {
	strip := Box{b.X, b.Y, w, b.H}
	b.X, b.W = b.X+w, b.W-w
	return strip
}

// CutRight takes a strip off the right and gives it.
func (b *Box) CutRight(w int) Box {
	b.W -= w
	return Box{b.Right(), b.Y, w, b.H}
}

// Moved is the box so far to the right and down.
func (b Box) Moved(right, down int) Box { return Box{b.X + right, b.Y + down, b.W, b.H} }

// Meets reports whether two boxes share any room.
func (b Box) Meets(other Box) bool { return !b.Overlap(other).Empty() }

// Around is the least box that holds both. An empty box counts for nothing.
func (b Box) Around(other Box) Box {
	if b.Empty() {
		return other
	}
	if other.Empty() {
		return b
	}
	x, y := min(b.X, other.X), min(b.Y, other.Y)
	return Box{x, y, max(b.Right(), other.Right()) - x, max(b.Bottom(), other.Bottom()) - y}
}

// Leaning gives the corners of a box whose top is pushed so far to the right of its bottom.
func (b Box) Leaning(lean int) []image.Point {
	return []image.Point{{b.X + lean, b.Y}, {b.Right(), b.Y}, {b.Right() - lean, b.Bottom()}, {b.X, b.Bottom()}}
}
