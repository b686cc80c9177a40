// Package board is the mat with its walls and terrain, and answers what stops
// a step or a line of sight. It is the only user of resolv.
package board

import (
	"iter"
	"slices"

	"knockback/rules/grid"
)

// A Board never changes. Its With methods give a new one that shares all but a few pages with it.
//
// It is built up in parts, each of which knows only those before it: a Mat and its Masonry make a Building, whose
// sections are Barriers, under a Landscape. The board itself adds stairs, and answers what needs them all: who can see
// or touch whom.
type Board struct {
	Landscape
	Stairs []Stairs
	// flights lists the far ends of the stairs at each place.
	flights map[Place][]Place
}

// New makes an empty mat.
func New(g grid.Grid) *Board {
	open := filled(g.Count(), everyHeading(g))
	b := new(Board)
	b.Grid, b.exits, b.kinds = g, open, filled[Kind](g.Count(), 0)
	b.blocks = filled[*chain[int]](g.Count(), nil)
	b.floors = b.blocks
	for i := range g.Count() {
		if c := g.Cell(i); c.Column == 0 || c.Row == 0 || c.Column == g.Columns-1 || c.Row == g.Rows-1 {
			exits, _ := b.findExits(c)
			b.exits.set(open, i, exits)
		}
	}
	return b
}

// WithWalls adds walls. Older sections keep their indexes.
func (b *Board) WithWalls(walls ...*Wall) *Board {
	next := *b
	var added []int
	for _, wall := range walls {
		next.walls.set(b.walls, next.wallCount, wall)
		next.wallCount++
		next.note(wall)
		for _, piece := range wall.Pieces {
			added = append(added, next.sectionCount)
			next.add(b, &Section{wall, piece})
		}
	}
	if next.raised && !b.raised {
		next.unwalled = b.exits
	}
	next.space = b.space.with(&next.Building, added)
	next.mendExits(added)
	if len(next.storeys) > 0 && next.layers == nil {
		next.layer()
	}
	return &next
}

// note keeps up what is known of all the walls together.
func (b *Board) note(wall *Wall) {
	b.doors = b.doors || wall.Kind == Door
	b.windows = b.windows || wall.Kind == Window
	b.storeyed = b.storeyed || wall.Base > 0 || wall.Walkable
	if wall.Base > 0 {
		b.undersides = withAltitude(b.undersides, wall.Base)
	}
	if wall.IsFloor() {
		b.storeys = withAltitude(b.storeys, wall.Base)
		return
	}
	b.raised = b.raised || wall.Base > 0
	if wall.Height > 0 && (b.lowest == 0 || wall.Height < b.lowest) {
		b.lowest = wall.Height
	}
}

func withAltitude(ascending []int, altitude int) []int {
	at, has := slices.BinarySearch(ascending, altitude)
	if has {
		return ascending
	}
	return slices.Insert(slices.Clone(ascending), at, altitude)
}

// add adds a section to a copy of an older board. Of two floors in one place, the older is gone.
func (b *Board) add(old *Board, section *Section) {
	i := b.sectionCount
	if under := b.FloorAt(Place{section.Cell, section.Base}); section.Floor && under >= 0 {
		b.states.set(old.states, under, State{Gone: true})
	}
	b.sectionCount++
	b.sections.set(old.sections, i, section)
	b.states.set(old.states, i, State{Open: section.Open})
	if section.Mass > 0 {
		b.objects = append(slices.Clip(b.objects), i)
	}
	for _, cell := range section.Cells(b.Grid) {
		switch at := b.Grid.Index(cell); {
		case !b.Grid.Contains(cell):
		case section.Floor:
			b.floors.set(old.floors, at, &chain[int]{i, b.floors.at(at)})
		default:
			b.blocks.set(old.blocks, at, &chain[int]{i, b.blocks.at(at)})
		}
	}
}

// WithStates changes some sections.
func (b *Board) WithStates(sections []int, change func(section int, state *State)) *Board {
	next := *b
	for _, i := range sections {
		state := next.State(i)
		change(i, &state)
		next.states.set(b.states, i, state)
	}
	next.mendExits(sections)
	return &next
}

// WithRuinsOf adds the broken sections of an earlier board, which a scenario
// does not record. Those that lie off this one's grid still count, but are gone.
func (b *Board) WithRuinsOf(old *Board) *Board {
	var ruins []*Wall
	var sections []int
	var gone []bool
	for i, state := range old.States() {
		if !state.Broken {
			continue
		}
		ruin, piece := *old.Section(i).Wall, old.Section(i).moved(old.Grid, b.Grid)
		if piece.Floor && b.FloorAt(Place{piece.Cell, ruin.Base}) >= 0 {
			continue
		}
		ruin.Pieces, ruin.Source = []Piece{piece}, Unplaced(ruin.Source)
		ruins, sections = append(ruins, &ruin), append(sections, b.sectionCount+len(sections))
		gone = append(gone, state.Gone || (piece.Block || piece.Floor) && !b.Grid.Contains(piece.Cell))
	}
	return b.WithWalls(ruins...).WithStates(sections, func(i int, state *State) {
		state.Broken, state.Gone = true, gone[i-b.sectionCount]
	})
}

// WallsSince yields the walls that an earlier board did not have.
func (b *Board) WallsSince(old *Board) iter.Seq[*Wall] {
	return func(yield func(*Wall) bool) {
		for i := old.wallCount; i < b.wallCount; i++ {
			if !yield(b.walls.at(i)) {
				return
			}
		}
	}
}

// ChangedSince lists the sections that are not as they were on an earlier board, or as they have since been built.
func (b *Board) ChangedSince(old *Board) (sections []int) {
	for i := range b.states.differences(old.states) {
		if i < old.sectionCount {
			sections = append(sections, i)
		}
	}
	for i := old.sectionCount; i < b.sectionCount; i++ {
		if b.State(i) != (State{Open: b.Section(i).Open}) {
			sections = append(sections, i)
		}
	}
	return sections
}
