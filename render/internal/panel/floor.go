package panel

import (
	"image"
	"slices"

	"knockback/render/internal/ui"
)

// A Floor is what lies on the map in one frame.
type Floor struct {
	// Counters are the characters' boxes, and Signs those of the plates and tags, which can move out of the way.
	Counters, Signs []ui.Box
	// Panels are the boxes of those that have been drawn so far.
	Panels []ui.Box
}

// Take notes that a panel has been drawn in a box.
func (f *Floor) Take(box ui.Box) {
	if !box.Empty() {
		f.Panels = append(f.Panels, box)
	}
}

// Free reports whether no panel has any of a box.
func (f *Floor) Free(box ui.Box) bool { return !slices.ContainsFunc(f.Panels, box.Meets) }

// Clear reports whether a box would hide nothing at all.
func (f *Floor) Clear(box ui.Box) bool { return f.hides(box) == 0 }

// Pixels are those that the panels cover, with their shadows.
func (f *Floor) Pixels(c ui.Canvas) []image.Rectangle {
	covered := make([]image.Rectangle, len(f.Panels))
	for i, box := range f.Panels {
		covered[i] = c.Pixels(box.Around(box.Moved(ui.ShadowDrop, ui.ShadowDrop)))
	}
	return covered
}

// Quietest is the first of the places that hide the least: no panel if that can be helped, then few counters, then few signs.
func (f *Floor) Quietest(places ...ui.Box) ui.Box {
	return slices.MinFunc(places, func(a, b ui.Box) int { return f.hides(a) - f.hides(b) })
}

// Corners are the places for a box of that size in the corners of a room, the upper ones first.
func Corners(room ui.Box, width, height int) []ui.Box {
	right, low := room.Right()-width, room.Bottom()-height
	return []ui.Box{
		{X: right, Y: room.Y, W: width, H: height}, {X: room.X, Y: room.Y, W: width, H: height},
		{X: room.X, Y: low, W: width, H: height}, {X: right, Y: low, W: width, H: height},
	}
}

// What it costs to hide each thing.
const ofSign, ofCounter, ofPanel = 1, 10, 100_000

func (f *Floor) hides(box ui.Box) int {
	met := func(others []ui.Box) (count int) {
		for _, other := range others {
			if box.Meets(other) {
				count++
			}
		}
		return count
	}
	return ofSign*met(f.Signs) + ofCounter*met(f.Counters) + ofPanel*min(met(f.Panels), 1)
}
