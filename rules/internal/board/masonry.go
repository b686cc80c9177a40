package board

import (
	"iter"
	"math"
	"slices"
)

// Masonry is the list of the walls, floors and objects, and what has become of each of their sections.
type Masonry struct {
	walls                   paged[*Wall]
	sections                paged[*Section]
	states                  paged[State]
	wallCount, sectionCount int
	doors, windows          bool
	objects                 []int
}

// Walls yields each wall with its index.
func (m *Masonry) Walls() iter.Seq2[int, *Wall] { return m.walls.first(m.wallCount) }

// WallCount is the number of walls.
func (m *Masonry) WallCount() int { return m.wallCount }

// HasDoors reports whether any wall is a door.
func (m *Masonry) HasDoors() bool { return m.doors }

// Section finds a section by its index.
func (m *Masonry) Section(index int) *Section { return m.sections.at(index) }

// Sections yields each section with its index.
func (m *Masonry) Sections() iter.Seq2[int, *Section] { return m.sections.first(m.sectionCount) }

// SectionCount is the number of sections, whether they stand or not.
func (m *Masonry) SectionCount() int { return m.sectionCount }

// State is what has become of a section.
func (m *Masonry) State(section int) State { return m.states.at(section) }

// States yields each section's index and state.
func (m *Masonry) States() iter.Seq2[int, State] { return m.states.first(m.sectionCount) }

// Objects lists the sections that have a mass, whether they stand or not. The slice is shared.
func (m *Masonry) Objects() []int { return m.objects }

func (m *Masonry) stands(section int) bool { return m.states.at(section).Stands() }

// inTheWay reports whether a wall's section stops bodies at that altitude.
func (m *Masonry) inTheWay(section, altitude int) bool {
	return m.stands(section) && m.Section(section).Fills(altitude)
}

// within reports whether a wall's section stands at any altitude of a body's.
func (m *Masonry) within(f Footprint, section int) bool {
	wall := m.Section(section)
	return m.stands(section) && wall.Base <= f.Top() && wall.Top() > f.Altitude
}

// Unlimited is the toughness of an unbreakable section, and the top of a wall that has none.
const Unlimited = math.MaxInt32

// Toughness gives what is left of a section's.
func (m *Masonry) Toughness(section int) int {
	if m.Section(section).Unbreakable {
		return Unlimited
	}
	return m.Section(section).Toughness - m.states.at(section).Damage
}

// An Obstacle is all the sections that stop one step. They break together.
type Obstacle struct {
	Sections []int
	// Toughest is the section that speaks for them all.
	Toughest, Toughness int
}

// ObstacleOf makes one of some sections, and reports whether there are any. It takes the slice over.
func (m *Masonry) ObstacleOf(sections ...int) (Obstacle, bool) {
	slices.Sort(sections)
	o := Obstacle{Sections: slices.Compact(sections)}
	for n, i := range o.Sections {
		if toughness := m.Toughness(i); n == 0 || toughness > o.Toughness {
			o.Toughest, o.Toughness = i, toughness
		}
	}
	return o, len(o.Sections) > 0
}
