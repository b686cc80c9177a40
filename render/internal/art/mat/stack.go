package mat

import (
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/storey"
	"knockback/rules/grid"
)

// A Stack is a map as it looks with one storey in view: those below it dimmed, and those above lifted away.
// It never changes.
type Stack struct {
	// mats are all the storeys from the street up, and top is the one in view.
	mats []*Mat
	top  int
	// patchy says that the floors overhead are only what the players have glimpsed of them, so their edges are false.
	patchy bool
}

// Pictures are those of a map's floors. The ground is the zero Floor.
type Pictures map[Floor]*Picture

// A Floor is one that a picture lies on.
type Floor struct {
	Name     string
	Altitude int
}

// NewStack prepares a map with an altitude in view. It borrows what it can from old, which may be nil.
func NewStack(plan *storey.Plan, inView int, pictures Pictures, old *Stack) *Stack {
	altitudes := slices.Compact(slices.Sorted(slices.Values(append([]int{0, inView}, plan.Altitudes...))))
	s := &Stack{top: slices.Index(altitudes, inView), patchy: plan.Fogged()}
	for i, altitude := range altitudes {
		band := plan.Band(altitude)
		if i+1 < len(altitudes) {
			band.High = altitudes[i+1]
		}
		s.mats = append(s.mats, old.at(altitude).renewed(plan, band, pictures))
	}
	return s
}

func (s *Stack) at(altitude int) *Mat {
	for i := 0; s != nil && i < len(s.mats); i++ {
		if s.mats[i].band.Low == altitude {
			return s.mats[i]
		}
	}
	return nil
}

// Ground draws the floor in view, and all that shows below it. It covers the whole canvas.
func (s *Stack) Ground(c *ink.Canvas) {
	lowest, buried := s.exposure(c.Seen())
	shades := s.shadesOver(c, lowest)
	for i := lowest; i <= s.top; i++ {
		m := s.mats[i]
		if buried[i] {
			m.drawPatches(c) // Smoke may hang out past the walls.
		} else {
			m.Ground(c)
			s.drawShadows(c, i, shades)
		}
		if i < s.top {
			m.Walls(c)
			c.Fill(ink.Fade(dusk, dimming(s.top-i)), corners(c.Seen()))
		}
	}
	if c.Scale >= fine {
		s.mats[s.top].drawOverhangs(c, shades[s.top+1:])
	}
}

// exposure finds the lowest storey of which anything shows within some bounds, and those above it
// whose floors are wholly under others there. Most of a tower need not be drawn.
func (s *Stack) exposure(within ink.Bounds) (lowest int, buried []bool) {
	buried = make([]bool, len(s.mats))
	open := slices.Collect(s.mats[0].walls.boxes(within.Grown(2)))
	for lowest = s.top; lowest > 0; lowest-- {
		floor := s.mats[lowest].deck
		buried[lowest] = lowest < s.top && !slices.ContainsFunc(open, func(c grid.Cell) bool { return floor.laid(c) > 0 })
		if open = slices.DeleteFunc(open, floor.hides); len(open) == 0 {
			break
		}
	}
	return lowest, buried
}

var dusk = ink.RGB(0x1f2450)

// dimming is the veil over a storey so many below the one in view. The veils add up, and the street must stay legible.
func dimming(below int) float64 { return 0.19 / float64(below*below) }

// Walls draws all that stands on the storey in view, and the pen's lines.
func (s *Stack) Walls(c *ink.Canvas) {
	s.mats[s.top].Walls(c)
	s.mats[s.top].drawStairArrows(c)
}

// A shade is the part of a storey's floor that may cast a shadow on a canvas. One of unknown shape casts none.
type shade struct{ fill, edges [][]ink.Pt }

// longestShadow keeps a tower from darkening the whole street.
const longestShadow = 2

// shadowFrom is how far the shadow of something so high falls.
func shadowFrom(height int) ink.Pt {
	return ink.P(0.6, 0.8).Mul(min(longestShadow, 0.36*math.Pow(float64(height), 0.85)))
}

func (s *Stack) shadesOver(c *ink.Canvas, lowest int) []shade {
	shades := make([]shade, len(s.mats))
	for i := lowest + 1; i < len(s.mats) && (i <= s.top || !s.patchy); i++ {
		m, seen := s.mats[i], c.Seen()
		if seen = seen.With(seen.Min.Sub(shadowFrom(m.band.Low))); m.deck.bounds.Meets(seen) && !m.deck.partial() {
			d := division{walls: m.footing, canvas: c, zoneOf: m.deck.laid, curve: sharp}.divide(seen)
			shades[i] = shade{d.fills[1], d.edgesOf(1, every)}
		}
	}
	return shades
}

// drawShadows lets the floors above a storey darken it. Those that are lifted away leave the rooms under them lit.
func (s *Stack) drawShadows(c *ink.Canvas, on int, shades []shade) {
	const mostSteps = 32
	var shadow, lit [][]ink.Pt
	for i := on + 1; i < len(s.mats); i++ {
		fall := shadowFrom(s.mats[i].band.Low - s.mats[on].band.Low)
		from := shadowFrom(s.mats[i-1].band.Low - s.mats[on].band.Low)
		steps := min(mostSteps, math.Ceil(fall.Sub(from).Len()*c.Scale/1.5))
		for step := 1.0; step <= steps; step++ {
			shadow = append(shadow, ink.Moved(shades[i].fill, from.Lerp(fall, step/steps))...)
		}
		if i > s.top {
			lit = append(lit, shades[i].fill...)
		}
	}
	if len(shadow) == 0 {
		return
	}
	cast := func() { c.Except(lit, func() { c.Fill(ink.Fade(black, 0.27), shadow...) }) }
	if on == 0 {
		cast()
	} else if floor := s.mats[on]; floor.deck.bounds.Meets(c.Seen()) {
		c.Within(floor.floorOn(c), cast)
	}
}

// drawOverhangs traces the edges of the floors overhead, as an architect would.
func (m *Mat) drawOverhangs(c *ink.Canvas, overhead []shade) {
	var edges, dashes [][]ink.Pt
	for _, floor := range overhead {
		edges = append(edges, floor.edges...)
	}
	for _, edge := range edges {
		if m.walls.nearest(middleOf(edge), 0.2) == nil {
			dashes = append(dashes, ink.Dashes(edge, 0.14, 0.11)...)
		}
	}
	c.Stroke(ink.Fade(black, 0.45), nib(c), dashes...)
}

// Changes lists where what Ground draws, and what Walls draws, may differ from that of an old stack on the same grid.
func (s *Stack) Changes(old *Stack) (ground, walls []ink.Bounds) {
	alike := func(a, b *Mat) bool {
		return a.band == b.band && a.picture == b.picture && a.deck.partial() == b.deck.partial()
	}
	if s.top != old.top || s.patchy != old.patchy || !slices.EqualFunc(s.mats, old.mats, alike) {
		return []ink.Bounds{ink.Around(ink.Pt{}).Grown(forever)}, nil
	}
	for i, m := range s.mats {
		was := old.mats[i]
		ground = append(ground, m.changedDeck(was)...)
		if i > s.top {
			continue
		}
		flat, standing := m.changes(was)
		ground = append(ground, flat...)
		if i == s.top {
			walls = standing
		} else {
			ground = append(ground, standing...)
		}
	}
	return ground, walls
}
