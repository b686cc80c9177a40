// Package scene says what is on the stage, and how much of it shows from the storey in view. It draws nothing.
package scene

import (
	"knockback/game"
	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/art/storey"
	"knockback/render/internal/stage/motion"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Scene is a table as it is on show at one moment.
type Scene struct {
	Table *view.Table
	// Timeline is the command that is being acted out, if one is.
	Timeline *motion.Timeline
	// Storey is the altitude in view.
	Storey int
	// Counters are the Table's by name, and Former those of the table that the Timeline began at.
	Counters, Former map[string]paint.Counter

	surveyed *storey.Plan
	// names are those of the storeys of the map named.
	names []game.Storey
	named *view.Map
}

// Grid is the map's.
func (s *Scene) Grid() grid.Grid { return s.Table.Map.Grid }

// Figures are everyone as they are just now.
func (s *Scene) Figures() []motion.Figure {
	if s.Timeline != nil {
		return s.Timeline.Figures()
	}
	return motion.Still(s.Table)
}

// Counter also knows those who have left the table in the story being told.
func (s *Scene) Counter(name string) paint.Counter {
	if counter, ok := s.Counters[name]; ok {
		return counter
	}
	return s.Former[name]
}

// Section is the map's of that index, if it has one.
func (s *Scene) Section(index int) (section view.Section, ok bool) {
	if index < 0 || index >= len(s.Table.Map.Sections) {
		return section, false
	}
	return s.Table.Map.Sections[index], true
}

// Middle is the centre of a section, in inches.
func (s *Scene) Middle(section view.Section) ink.Pt {
	g := s.Grid()
	if cells := section.Cells(g); len(cells) > 0 {
		return ink.Pt(g.Centre(section.Cell)).Lerp(ink.Pt(g.Centre(cells[len(cells)-1])), 0.5)
	}
	return ink.Pt(section.From).Lerp(ink.Pt(section.To), 0.5)
}

// LongLoad is the car, bus or girder that a character's Holds stands for, if it is one.
func (s *Scene) LongLoad(holds int) (load view.Section, long bool) {
	load, _ = s.Section(holds - 1)
	load.Broken = false
	return load, load.Behind > 0
}
