package scene

import (
	"slices"
	"strings"

	"knockback/game"
	"knockback/render/internal/art/storey"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// Plan is that of the map as it is drawn just now, which lags behind the table's while a story is told.
func (s *Scene) Plan() *storey.Plan {
	shown := s.Table.Map
	if s.Timeline != nil {
		shown = s.Timeline.Map()
	}
	if s.surveyed == nil || s.surveyed.Map != shown {
		s.surveyed = storey.Survey(shown)
	}
	return s.surveyed
}

// Band is the altitudes of the storey in view.
func (s *Scene) Band() storey.Band { return s.Plan().Band(s.Storey) }

// Presence is how a place shows from the storey in view.
func (s *Scene) Presence(cell grid.Cell, altitude int) storey.Presence {
	return s.Plan().Presence(grid.Place{Cell: cell, Altitude: altitude}, s.Storey)
}

// Showing is the altitude of the surface that is seen in a cell. Nothing is seen below the fog.
func (s *Scene) Showing(cell grid.Cell) int {
	surface := s.Plan().Surface(cell, s.Band().High-1)
	if s.Plan().Hides(cell, s.Storey) {
		return max(surface, s.Storey)
	}
	return surface
}

// SectionShows reports whether a wall or a block is drawn: on the storey in view, or out in the open below it.
func (s *Scene) SectionShows(section *view.Section, at grid.Cell) bool {
	band := s.Band()
	band.Low = min(band.Low, s.Showing(at))
	return band.Meets(section)
}

// PatchShows reports whether a patch is drawn in one of its cells.
func (s *Scene) PatchShows(p *view.Patch, cell grid.Cell) bool {
	reaches := p.Rises && p.Altitude+p.Height > s.Storey
	return p.Altitude < s.Band().High && (reaches || s.Presence(cell, p.Altitude).Shows())
}

// MarkShows keeps a line or a label to its own storey, or to where that shows below.
func (s *Scene) MarkShows(m view.Mark) bool {
	return m.Altitude < s.Band().High && s.Presence(s.Grid().CellAt(m.Points[0]), m.Altitude).Shows()
}

// StairsInView lists those with an end on the storey in view, each from that end.
func (s *Scene) StairsInView() (ends []view.Stairs) {
	for _, stairs := range s.Table.Map.Stairs {
		for _, end := range []view.Stairs{stairs, {From: stairs.To, To: stairs.From}} {
			if s.Band().Holds(end.From.Altitude) {
				ends = append(ends, end)
			}
		}
	}
	return ends
}

// LevelText says where another storey is, and which way: "▲ to Roof", "▼ 1st", "▼ ground".
// Between storeys it is "▲ at 5″".
func (s *Scene) LevelText(altitude, from int, word string) string {
	arrow := "▲ "
	if altitude < from {
		arrow = "▼ "
	}
	if altitude == 0 {
		return arrow + "ground"
	}
	return arrow + s.LevelName(altitude, word)
}

// LevelName puts "to" or "at" before an altitude. A storey goes by its name on the switch, which needs no "at".
func (s *Scene) LevelName(altitude int, word string) string {
	if m := s.Table.Map; s.named != m {
		s.named, s.names = m, game.StoreysOf(m)
	}
	i := slices.IndexFunc(s.names, func(each game.Storey) bool { return each.Altitude == altitude })
	switch {
	case i < 0:
		return word + " " + s.Table.Unit.Length(altitude)
	case word == "at":
		return s.names[i].Name
	}
	return word + " " + s.names[i].Name
}

// Joined joins those of some words that are not empty.
func Joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}
