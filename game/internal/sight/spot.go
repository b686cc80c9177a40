package sight

import (
	"slices"

	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Spot is what the pointer is over. The zero Spot is off the map.
type Spot struct {
	OnMap bool
	Cell  grid.Cell
	// Who is the counter there, if any.
	Who string
	// Section is an index of the map's wall sections, if OnWall.
	OnWall  bool
	Section int
}

// On is a character's counter.
func On(c view.Character) Spot { return Spot{OnMap: true, Cell: c.At, Who: c.Name} }

// OnSection is the middle of a wall section.
func (s *Sight) OnSection(index int) Spot {
	section := s.Table.Map.Sections[index]
	cell := section.Cell
	if !section.Block && !section.Floor {
		middle := grid.Inches{X: (section.From.X + section.To.X) / 2, Y: (section.From.Y + section.To.Y) / 2}
		cell = s.Table.Map.Grid.CellAt(middle)
	}
	return Spot{OnMap: true, Cell: cell, OnWall: true, Section: index}
}

// Wall is the section at a spot, and whether there is one that still stands.
func (s *Sight) Wall(at Spot) (view.Section, bool) {
	sections := s.Table.Map.Sections
	if !at.OnWall || at.Section < 0 || at.Section >= len(sections) {
		return view.Section{}, false
	}
	return sections[at.Section], Standing(sections[at.Section])
}

// Standing reports whether a section is still there to be aimed at.
func Standing(section view.Section) bool { return !section.Broken && !section.Gone }

// PlaceOf is where a character is.
func PlaceOf(c view.Character) grid.Place { return grid.Place{Cell: c.At, Altitude: c.Altitude} }

// SurfaceUnder is the highest place to stand at a place, or below it.
func SurfaceUnder(b *rules.Battle, p grid.Place) grid.Place {
	under := grid.Place{Cell: p.Cell}
	for _, surface := range b.Surfaces(p.Cell) {
		if surface <= p.Altitude {
			under.Altitude = max(under.Altitude, surface)
		}
	}
	return under
}

// Covers reports whether any of a character's body is in a cell.
func Covers(c view.Character, cell grid.Cell) bool {
	return c.At == cell || slices.Contains(c.Cells, cell)
}

// Crew lists those aboard a vehicle.
func Crew(table *view.Table, vehicle string) (crew []view.Character) {
	for _, c := range table.Characters {
		if c.Aboard == vehicle && vehicle != "" {
			crew = append(crew, c)
		}
	}
	return crew
}
