package foundry

import (
	"cmp"
	"math"
	"slices"

	"knockback/maps/internal/plan"
)

// highest keeps a height that stands for "no limit" within the rules'.
const highest = 400

func (w wall) heights() heights {
	older, newer := w.Flags.Older, w.Flags.Newer
	return heights{either(newer.Bottom, older.WallHeightBottom), either(newer.Top, older.WallHeightTop)}
}

// findGround takes the lowest level, or the bottom of a cellar, for the ground, as nothing lies under ours.
func (s *scene) findGround() {
	slices.SortStableFunc(s.Levels, func(a, b level) int { return cmp.Compare(a.Elevation.Bottom.Or(0), b.Elevation.Bottom.Or(0)) })
	if len(s.Levels) > 0 {
		s.ground = s.Levels[0].Elevation.Bottom.Or(0)
	}
	for _, w := range s.Walls {
		if h := w.heights(); h.Top.Or(1) <= 0 {
			s.ground = min(s.ground, h.Bottom.Or(h.Top.Value-plan.StoreyHeight*s.length))
		}
	}
	if raised := s.altitude(0); raised > 0 {
		s.Skip("depths below the ground: the lowest storey is the ground here, so the file's ground is at altitude %d″", raised)
	}
}

func (s *scene) altitude(height float64) int {
	return int(min(max(math.Round((height-s.ground)/s.length), 0), highest))
}

// readLevels makes a storey of each level of the newest form.
func (s *scene) readLevels() {
	ground := s.Storeys[0]
	for i, l := range s.Levels {
		storey := ground
		storey.Name, storey.Path = asName(l.Name), l.Background.Src
		storey.Altitude = s.altitude(l.Elevation.Bottom.Or(0))
		switch {
		case i == 0 && storey.Altitude == 0:
			s.Storeys[0].Path = cmp.Or(storey.Path, ground.Path)
		case storey.Altitude == s.Storeys[len(s.Storeys)-1].Altitude:
			s.Skip("the level %q: it is at the height of the one before, which takes its walls", l.Name)
		default:
			s.Storeys = append(s.Storeys, storey)
		}
	}
}

// spans gives a wall as it stands on each of its levels, or else between its own heights.
func (s *scene) spans(w wall, b plan.Build) (builds []plan.Build) {
	own := w.heights()
	for i, l := range s.Levels {
		if len(s.Levels) == 1 || own.Bottom.Sound || !slices.Contains(w.Levels, l.ID) {
			continue
		}
		bottom := l.Elevation.Bottom.Or(0)
		top := l.Elevation.Top.Or(bottom + plan.StoreyHeight*s.length)
		if i+1 < len(s.Levels) && s.altitude(s.Levels[i+1].Elevation.Bottom.Or(0)) > s.altitude(bottom) {
			top = s.Levels[i+1].Elevation.Bottom.Or(0)
		}
		builds = append(builds, s.between(b, bottom, own.Top.Or(top)))
	}
	if len(builds) == 0 {
		return []plan.Build{s.between(b, own.Bottom.Or(s.ground), own.Top.Or(math.Inf(1)))}
	}
	return builds
}

func (s *scene) between(b plan.Build, bottom, top float64) plan.Build {
	if b.Base = s.altitude(bottom); s.altitude(top) < highest {
		b.Height = max(1, s.altitude(top)-b.Base)
	}
	return b
}
