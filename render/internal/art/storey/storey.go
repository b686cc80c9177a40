// Package storey says what lies over and under each cell of a map, and what belongs to each storey. It draws nothing.
package storey

import (
	"maps"
	"math"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Plan is a map with its floors and walkable tops found. It never changes.
type Plan struct {
	*view.Map
	// Altitudes are those that have floors, from the lowest.
	Altitudes []int
	// floors has, for each of them and each cell, the index of its section plus 1.
	floors map[int][]int32
	tops   map[grid.Cell][]int
}

// Survey makes the plan of a map.
func Survey(m *view.Map) *Plan {
	p := &Plan{Map: m, floors: map[int][]int32{}, tops: map[grid.Cell][]int{}}
	for i := range m.Sections {
		switch s := &m.Sections[i]; {
		case s.Gone:
		case s.Floor && m.Grid.Contains(s.Cell):
			if p.floors[s.Base] == nil {
				p.floors[s.Base] = make([]int32, m.Grid.Count())
			}
			p.floors[s.Base][m.Grid.Index(s.Cell)] = int32(i + 1)
		case s.Walkable && s.Height > 0 && !s.Broken:
			for _, cell := range s.Cells(m.Grid) {
				p.tops[cell] = append(p.tops[cell], s.Base+s.Height)
			}
		}
	}
	p.Altitudes = slices.Sorted(maps.Keys(p.floors))
	return p
}

// Flat reports whether there is only the ground to stand on.
func (p *Plan) Flat() bool { return len(p.floors)+len(p.tops) == 0 }

// Fogged reports whether it is the players' map, and lacks what they have not seen.
func (p *Plan) Fogged() bool { return p.Fog != nil && !p.Fog.Faint }

// Unseen flags the cells of a storey that the fog hides. It is nil if it is not Fogged.
func (p *Plan) Unseen(altitude int) []bool {
	if !p.Fogged() {
		return nil
	}
	cells := p.Fog.On(altitude)
	unseen := make([]bool, len(cells))
	for i, sight := range cells {
		unseen[i] = sight == view.Unseen
	}
	return unseen
}

// Floor gives the index of the section of floor at a place, standing or broken.
func (p *Plan) Floor(cell grid.Cell, altitude int) (index int, ok bool) {
	floor := p.floors[altitude]
	if floor == nil || !p.Grid.Contains(cell) {
		return 0, false
	}
	index = int(floor[p.Grid.Index(cell)]) - 1
	return index, index >= 0
}

func (p *Plan) standing(cell grid.Cell, altitude int) *view.Section {
	if i, ok := p.Floor(cell, altitude); ok && !p.Sections[i].Broken {
		return &p.Sections[i]
	}
	return nil
}

// Surface is the altitude of the first thing to stand on, at a place or under it.
func (p *Plan) Surface(cell grid.Cell, altitude int) (surface int) {
	for _, floor := range p.Altitudes {
		if floor <= altitude && p.standing(cell, floor) != nil {
			surface = floor
		}
	}
	for _, top := range p.tops[cell] {
		if top <= altitude {
			surface = max(surface, top)
		}
	}
	return surface
}

// A Band is the altitudes of one storey: from Low up to, but not including, High.
type Band struct{ Low, High int }

// Band is the storey that begins at an altitude, and goes up to the next floor.
func (p *Plan) Band(altitude int) Band {
	for _, floor := range p.Altitudes {
		if floor > altitude {
			return Band{altitude, floor}
		}
	}
	return Band{altitude, math.MaxInt32}
}

// Holds reports whether an altitude is in the band.
func (b Band) Holds(altitude int) bool { return b.Low <= altitude && altitude < b.High }

// Meets reports whether a wall or a block stands in the band, or has its walkable top there.
func (b Band) Meets(s *view.Section) bool {
	top := s.Base + s.Height
	return !s.Floor && s.Base < b.High && (s.Height == 0 || top > b.Low || top == b.Low && s.Walkable)
}

// A Presence is how a place stands to the storey in view.
type Presence int

// The presences.
const (
	Here    Presence = iota // on the storey, or in the open air over it
	Below                   // seen past an edge, or through a hole or a skylight
	Covered                 // under a floor, or under fog that may hide one
	Lifted                  // on or over a floor that has been lifted away
)

// Shows reports whether the eye could see it.
func (p Presence) Shows() bool { return p <= Below }

// Presence is that of a place, when an altitude is in view.
func (p *Plan) Presence(at grid.Place, inView int) Presence {
	for _, floor := range p.Altitudes {
		switch s := p.standing(at.Cell, floor); {
		case s == nil:
		case inView < floor && floor <= at.Altitude:
			return Lifted
		case at.Altitude < floor && floor <= inView && !Glazed(s):
			return Covered
		}
	}
	if max(0, at.Altitude) < p.StoreyOf(inView) && p.Hides(at.Cell, inView) {
		return Covered
	}
	if max(0, at.Altitude) < inView {
		return Below
	}
	return Here
}

// Glazed reports whether a floor is a skylight.
func Glazed(s *view.Section) bool { return s.Kind == "window" }
