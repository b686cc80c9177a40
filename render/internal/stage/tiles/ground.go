// Package tiles keeps the ground, the props and the walls as finished pictures, for the last few storeys in view.
package tiles

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/mat"
	"knockback/render/internal/art/storey"
	"knockback/render/internal/stage/camera"
)

// A Ground is the tiles of one view. Its zero value has none yet.
type Ground struct {
	storeys storeys
	cover   cover
	// zoom is that of the last frame, and steady the seconds since it changed.
	zoom, steady float64
}

// Draw draws a storey of a map.
func (g *Ground) Draw(dst *ebiten.Image, eye *camera.Lens, plan *storey.Plan, altitude int, pictures mat.Pictures) {
	if eye.Zoom != g.zoom {
		g.zoom, g.steady = eye.Zoom, 0
	}
	g.storeys.show(plan, altitude, pictures).draw(dst, eye, g.steady >= settle, g.cover.hidden(eye.Origin))
}

// Wait lets time pass.
func (g *Ground) Wait(seconds float64) { g.steady += seconds }

// Unfinished reports whether the last frame lacked something that a further one would have.
func (g *Ground) Unfinished() bool {
	return g.cover.spared || len(g.storeys) > 0 && g.storeys[0].unfinished
}

// LieUnder says which pixels panels are likely to cover in the next frame.
func (g *Ground) LieUnder(panels []image.Rectangle) { g.cover.panels = panels }

// Discard frees the pictures without waiting for the garbage collector.
func (g *Ground) Discard() { g.storeys.discard() }

// storeys keeps the tiles of those that were last in view, the latest first, so that going back to one costs nothing.
type storeys []*tiles

const mostStoreysKept = 6

// show gives the tiles of a storey, brought up to date.
func (s *storeys) show(plan *storey.Plan, altitude int, pictures mat.Pictures) *tiles {
	var latest *mat.Stack
	if len(*s) > 0 {
		if last := (*s)[0]; last.plan.Grid == plan.Grid && last.plan.Area == plan.Area {
			latest = last.art
		} else {
			s.discard()
		}
	}
	t := s.take(altitude)
	if t.plan != plan || !maps.Equal(t.pictures, pictures) {
		t.plan, t.pictures = plan, pictures
		t.show(mat.NewStack(plan, altitude, pictures, latest))
	}
	return t
}

// take brings a storey's tiles to the front.
func (s *storeys) take(altitude int) *tiles {
	i := slices.IndexFunc(*s, func(t *tiles) bool { return t.altitude == altitude })
	if i < 0 {
		if i = len(*s); i == mostStoreysKept {
			i--
			(*s)[i].discard()
		}
		*s = append((*s)[:i], &tiles{altitude: altitude})
	}
	t := (*s)[i]
	if i > 0 {
		// One that was passed through too quickly to be painted has nothing to show.
		last := (*s)[0]
		t.former, last.former = cmp.Or(last.former, last), nil
		if t.former == t {
			t.former = nil
		}
		*s = slices.Insert(slices.Delete(*s, i, i+1), 0, t)
	}
	return t
}

func (s *storeys) discard() {
	for _, t := range *s {
		t.discard()
	}
	*s = nil
}
