package panel

import (
	"image"
	"slices"

	"knockback/render/internal/ui"
)

// A Floor is what lies on the map in one frame.
type Floor struct {
	// Counters are the characters' boxes, and Labels those of the map's own words. Signs are the plates and tags,
	// which can move out of the way.
	Counters, Labels, Signs []ui.Box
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

// Spares reports whether a box would hide nothing but signs, which can move.
func (f *Floor) Spares(box ui.Box) bool {
	return !slices.ContainsFunc(f.Counters, box.Meets) && !slices.ContainsFunc(f.Labels, box.Meets)
}

// Pixels are those that the panels cover, with their shadows.
func (f *Floor) Pixels(c ui.Canvas) []image.Rectangle {
	covered := make([]image.Rectangle, len(f.Panels))
	for i, box := range f.Panels {
		covered[i] = c.Pixels(box.Around(box.Moved(ui.ShadowDrop, ui.ShadowDrop)))
	}
	return covered
}

// Quietest is the first of the places that hide the least: no panel if that can be helped, then few counters,
// then few words.
func (f *Floor) Quietest(places ...ui.Box) ui.Box {
	best, least := places[0], f.hides(places[0])
	for i := 1; i < len(places) && least > 0; i++ {
		if hidden := f.hides(places[i]); hidden < least {
			best, least = places[i], hidden
		}
	}
	return best
}

// Corners are the places for a box of that size in the corners of a room, the upper ones first.
func Corners(room ui.Box, width, height int) []ui.Box {
	right, low := room.Right()-width, room.Bottom()-height
	return []ui.Box{
		{X: right, Y: room.Y, W: width, H: height}, {X: room.X, Y: room.Y, W: width, H: height},
		{X: room.X, Y: low, W: width, H: height}, {X: right, Y: low, W: width, H: height},
	}
}

// Throughout are places for a box of that size all over a room, row by row from its foot.
func Throughout(room ui.Box, width, height int) (places []ui.Box) {
	const stride = 24
	for y := room.Bottom() - height; y >= room.Y; y -= stride {
		for x := room.X; x+width <= room.Right(); x += stride {
			places = append(places, ui.Box{X: x, Y: y, W: width, H: height})
		}
	}
	return places
}

// What it costs to hide each thing.
const ofSign, ofLabel, ofCounter, ofPanel = 1, 4, 10, 100_000

func (f *Floor) hides(box ui.Box) int {
	met := func(others []ui.Box) (count int) {
		for _, other := range others {
			if box.Meets(other) {
				count++
			}
		}
		return count
	}
	return ofSign*met(f.Signs) + ofLabel*met(f.Labels) + ofCounter*met(f.Counters) + ofPanel*min(met(f.Panels), 1)
}
