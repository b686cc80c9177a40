// Package tags words the name plates and the tags: conditions, heights, odds and reach.
package tags

import (
	"image"
	"slices"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/easel"
	"knockback/render/internal/stage/outline"
	"knockback/render/internal/stage/place"
)

// A Set is a frame's plates and tags, with their places. It draws nothing until it is told to, so that they can be
// laid out again round the panels that have come to lie on them.
type Set struct {
	signer
	// risks are the signs of what may break.
	risks []place.Sign
}

// A signer words the signs, and asks for a place for each.
type signer struct {
	*easel.Easel
	zones []outline.Zone
	signs place.Signs
	pins  []pin
}

// A pin is a condition's icon on the edge of a counter.
type pin struct {
	condition string
	place.Disc
}

// Lay lays the signs out as if there were no panels. They spare the map's labels if they can.
func Lay(e *easel.Easel, zones []outline.Zone, mapLabels []image.Rectangle) *Set {
	return lay(signer{Easel: e, zones: zones, signs: place.Signs{Within: e.Rect, Discs: e.Discs, Spared: mapLabels}})
}

// lay serves first those that matter most just now.
func lay(sg signer) *Set {
	sg.signEnd()
	sg.signForecast(sg.InView)
	sg.signCounters(sg.InView)
	before := len(sg.signs.Placed)
	sg.signRisks()
	risks := slices.Clone(sg.signs.Placed[before:])
	sg.signArea(sg.Forecast())
	sg.signArea(sg.Threat)
	sg.signStairs(true)
	for i := range slices.Backward(sg.zones) {
		sg.labelZone(&sg.zones[i])
	}
	sg.signStairs(false)
	return &Set{sg, risks}
}

// Signs are the plates and tags that have found a place.
func (s *Set) Signs() []place.Sign { return s.signs.Placed }

// AddTo has cards keep off the signs, and off those of what may break before all else.
func (s *Set) AddTo(clutter place.Clutter) place.Clutter {
	for _, sign := range s.signs.Placed {
		clutter = clutter.With(12, sign.Box)
	}
	for _, sign := range s.risks {
		clutter = clutter.With(200, sign.Box)
	}
	return clutter
}

// ClearOf gives these signs if none of them is covered, and otherwise a new layout.
func (s *Set) ClearOf(covered []image.Rectangle) *Set {
	if s.signs.Covered = covered; !s.signs.Under(covered) {
		return s
	}
	afresh := s.signer
	afresh.signs.Placed, afresh.pins = nil, nil
	return lay(afresh)
}

// Draw draws them.
func (s *Set) Draw() {
	for _, pin := range s.pins {
		if !slices.ContainsFunc(s.signs.Covered, pin.Under) {
			paint.Condition(s.Dst, pin.condition, pin.Centre, pin.Radius)
		}
	}
	s.signs.Draw(s.Dst)
}
