package stage

import (
	"cmp"
	"maps"
	"slices"

	"knockback/render/internal/art/mat"
	"knockback/render/internal/art/storey"
)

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

func (s *storeys) wait(seconds float64) {
	if len(*s) > 0 {
		(*s)[0].wait(seconds)
	}
}

func (s *storeys) unfinished() bool { return len(*s) > 0 && (*s)[0].unfinished }

func (s *storeys) discard() {
	for _, t := range *s {
		t.discard()
	}
	*s = nil
}

// unsettle says that the zoom has just changed.
func (s *storeys) unsettle() {
	for _, t := range *s {
		t.steady = 0
	}
}
