package mat

import (
	"slices"

	"knockback/render/internal/art/prop"
	"knockback/render/internal/art/storey"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A slice is one storey of a map, laid out as a flat map is.
type slice struct {
	source *view.Map
	band   storey.Band
	// deck is nil for the street.
	deck *deck
	// under are the walls that a floor rests on, and fallen the broken floors whose rubble lies here.
	under  []view.Section
	fallen []view.Section
	// unseen flags the cells that the players' fog hides. It is nil for anyone else.
	unseen []bool
}

func sliceOf(plan *storey.Plan, band storey.Band, pictures Pictures) slice {
	flat := *plan.Map
	cut := slice{source: &flat, band: band, unseen: plan.Unseen(band.Low)}
	standing := 0 // Growing the list as it goes would be most of the cost of a vast map's change.
	for i := range plan.Sections {
		if band.Meets(&plan.Sections[i]) {
			standing++
		}
	}
	flat.Sections, flat.Terrain = make([]view.Section, 0, standing), nil
	if band.Low > 0 {
		cut.deck = deckOf(plan, band.Low, pictures)
	}
	flat.Marks = slices.DeleteFunc(slices.Clone(flat.Marks), func(m view.Mark) bool { return !band.Holds(m.Altitude) })
	for i := range plan.Sections {
		switch s := &plan.Sections[i]; {
		case s.Floor:
			if s.Broken && !s.Gone && band.Holds(plan.Surface(s.Cell, s.Base-1)) {
				cut.fallen = append(cut.fallen, *s)
			}
		case cut.shows(s):
			flat.Sections = append(flat.Sections, cut.seen(*s, len(plan.Altitudes) > 0))
		case !s.Block && s.Base+s.Height == band.Low:
			cut.under = append(cut.under, *s)
		}
	}
	for _, p := range plan.Terrain {
		if p.Cells = cut.cellsOf(p); len(p.Cells) > 0 {
			flat.Terrain = append(flat.Terrain, p)
		}
	}
	return cut
}

// shows leaves a tree in the street, however tall, but takes a pillar up through the floors.
func (cut *slice) shows(s *view.Section) bool {
	_, isProp := prop.OneCell(s.Look)
	if isProp && s.Base < cut.band.Low && !s.Walkable && cut.deck.laid(s.Cell) == 0 {
		return false
	}
	return cut.band.Meets(s)
}

// seen counts a base from this floor. It takes the height from a wall that fills its storey,
// since one that has a height is drawn as a rail.
func (cut *slice) seen(s view.Section, storeyed bool) view.Section {
	const headroom = 2
	top := s.Base + s.Height
	if !s.Block && (storeyed || s.Base > 0) && (top >= cut.band.High || top-cut.band.Low >= headroom) {
		s.Height = 0
	}
	s.Base -= cut.band.Low
	return s
}

// cellsOf gives those in which a patch shows on this storey. Only what rises can hang in the air.
func (cut *slice) cellsOf(p view.Patch) []grid.Cell {
	here := cut.band.Holds(p.Altitude)
	switch {
	case here && (cut.deck == nil || p.Rises):
		return p.Cells
	case here, p.Rises && p.Altitude < cut.band.Low && p.Altitude+p.Height > cut.band.Low:
		return slices.DeleteFunc(slices.Clone(p.Cells), func(c grid.Cell) bool { return cut.deck.laid(c) == 0 })
	}
	return nil
}

func (cut *slice) same(other *slice) bool {
	return cut.band == other.band && sameLayout(cut.source, other.source) && cut.deck.same(other.deck) &&
		slices.Equal(cut.under, other.under) && slices.Equal(cut.fallen, other.fallen) &&
		slices.Equal(cut.unseen, other.unseen)
}
