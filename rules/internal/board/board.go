// Package board is the mat with its walls and terrain, and answers what stops
// a step or a line of sight. It is the only user of resolv.
package board

import (
	"iter"
	"math"
	"slices"

	"knockback/rules/grid"
)

// A Place is a cell at an altitude.
type Place struct {
	Cell     grid.Cell `json:"cell"`
	Altitude int       `json:"altitude,omitempty"`
}

// A Board never changes. Its With methods give a new one that shares all but a few pages with it.
type Board struct {
	Grid    grid.Grid
	Patches []*Patch

	walls                   paged[*Wall]
	sections                paged[*Section]
	states                  paged[State]
	wallCount, sectionCount int
	doors                   bool
	// lowest is the least height of any wall that has one, or 0.
	lowest int

	space space
	// exits has, for each cell, a bit for each heading that is open at altitude 0.
	exits paged[uint8]
	// blocks has, for each cell, the sections that fill it, the latest first.
	blocks paged[*chain[int]]
	kinds  paged[Kind]
	// anywhere is every kind of terrain that the map has.
	anywhere Kind
	// traited are the patches that have traits.
	traited []*Patch
}

// New makes an empty mat.
func New(g grid.Grid) *Board {
	open := filled(g.Count(), everyHeading(g))
	b := &Board{Grid: g, exits: open, kinds: filled[Kind](g.Count(), 0), blocks: filled[*chain[int]](g.Count(), nil)}
	for i := range g.Count() {
		if c := g.Cell(i); c.Column == 0 || c.Row == 0 || c.Column == g.Columns-1 || c.Row == g.Rows-1 {
			b.exits.set(open, i, b.findExits(c))
		}
	}
	return b
}

func everyHeading(g grid.Grid) (bits uint8) {
	for _, h := range g.Headings() {
		bits |= 1 << h
	}
	return bits
}

// Walls yields each wall with its index.
func (b *Board) Walls() iter.Seq2[int, *Wall] { return b.walls.first(b.wallCount) }

// WallCount is the number of walls.
func (b *Board) WallCount() int { return b.wallCount }

// HasDoors reports whether any wall is a door.
func (b *Board) HasDoors() bool { return b.doors }

// Section finds a section by its index.
func (b *Board) Section(index int) *Section { return b.sections.at(index) }

// Sections yields each section with its index.
func (b *Board) Sections() iter.Seq2[int, *Section] { return b.sections.first(b.sectionCount) }

// SectionCount is the number of sections, whether they stand or not.
func (b *Board) SectionCount() int { return b.sectionCount }

// State is what has become of a section.
func (b *Board) State(section int) State { return b.states.at(section) }

// States yields each section's index and state.
func (b *Board) States() iter.Seq2[int, State] { return b.states.first(b.sectionCount) }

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

// WithWalls adds walls. Older sections keep their indexes.
func (b *Board) WithWalls(walls ...*Wall) *Board {
	next := *b
	var added []int
	for _, wall := range walls {
		next.walls.set(b.walls, next.wallCount, wall)
		next.wallCount++
		next.doors = next.doors || wall.Kind == Door
		if wall.Height > 0 && (next.lowest == 0 || wall.Height < next.lowest) {
			next.lowest = wall.Height
		}
		for _, piece := range wall.Pieces {
			i := next.sectionCount
			next.sectionCount++
			next.sections.set(b.sections, i, &Section{wall, piece})
			next.states.set(b.states, i, State{Open: wall.Open})
			if piece.Block && b.Grid.Contains(piece.Cell) {
				at := b.Grid.Index(piece.Cell)
				next.blocks.set(b.blocks, at, &chain[int]{i, next.blocks.at(at)})
			}
			added = append(added, i)
		}
	}
	next.space = b.space.with(&next, added)
	next.mendExits(added)
	return &next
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

// mendExits asks afresh about the steps near sections that have changed.
func (b *Board) mendExits(sections []int) {
	shared := b.exits
	none := filled(b.Grid.Count(), false)
	mended := none
	for _, i := range sections {
		for _, c := range b.Section(i).Near(b.Grid) {
			if at := b.Grid.Index(c); !mended.at(at) {
				mended.set(none, at, true)
				b.exits.set(shared, at, b.findExits(c))
			}
		}
	}
}

func (b *Board) findExits(c grid.Cell) (bits uint8) {
	for _, h := range b.Grid.Headings() {
		if next := b.Grid.Step(c, h); b.Grid.Contains(next) && !b.Stops(c, next, 0) {
			bits |= 1 << h
		}
	}
	return bits
}

// Exits has a bit for each heading on which a step from the cell with that
// index stays on the map and meets no section at altitude 0.
func (b *Board) Exits(index int) uint8 { return b.exits.at(index) }

// OverAWall reports whether an altitude is above the top of any wall. If not, Exits holds there too.
func (b *Board) OverAWall(altitude int) bool { return b.lowest > 0 && altitude >= b.lowest }

// inTheWay reports whether a section stops bodies at that altitude.
func (b *Board) inTheWay(section, altitude int) bool {
	height := b.Section(section).Height
	return b.states.at(section).Stands() && (height == 0 || altitude < height)
}

func always(int) bool { return true }

// Stops reports whether a section is in the way of the line between two centres.
func (b *Board) Stops(from, to grid.Cell, altitude int) bool {
	inTheWay := func(i int) bool { return b.inTheWay(i, altitude) }
	return b.space.meets(centre(b.Grid, from), centre(b.Grid, to), inTheWay, always)
}

// StopsBut is Stops for someone who goes through some sections.
func (b *Board) StopsBut(through func(section int) bool, from, to grid.Cell, altitude int) bool {
	holds := func(i int) bool { return b.inTheWay(i, altitude) && !through(i) }
	return b.space.meets(centre(b.Grid, from), centre(b.Grid, to), holds, always)
}

// Met lists, in file order, the sections that the line between two centres
// meets and for which counts is true, whether they stand or not.
func (b *Board) Met(from, to grid.Cell, counts func(section int) bool) []int {
	var met []int
	b.space.meets(centre(b.Grid, from), centre(b.Grid, to), counts, func(i int) bool {
		met = append(met, i)
		return false
	})
	slices.Sort(met)
	return slices.Compact(met)
}

// Filled reports whether a block takes up a place.
func (b *Board) Filled(p Place) bool { return b.Filling(p) >= 0 }

// Filling finds the block that takes up a place, or -1.
func (b *Board) Filling(p Place) int {
	first := -1
	if !b.Grid.Contains(p.Cell) {
		return first
	}
	for block := b.blocks.at(b.Grid.Index(p.Cell)); block != nil; block = block.rest {
		if b.inTheWay(block.value, p.Altitude) {
			first = block.value
		}
	}
	return first
}

// Unlimited is the toughness of an unbreakable section.
const Unlimited = math.MaxInt32

// Toughness gives what is left of a section's.
func (b *Board) Toughness(section int) int {
	if b.Section(section).Unbreakable {
		return Unlimited
	}
	return b.Section(section).Toughness - b.states.at(section).Damage
}

// An Obstacle is all the sections that stop one step. They break together.
type Obstacle struct {
	Sections []int
	// Toughest is the section that speaks for them all.
	Toughest, Toughness int
}

// Obstacle finds what stops a step, leaving out sections that are as good as broken.
func (b *Board) Obstacle(from, to grid.Cell, altitude int, broken ...int) (Obstacle, bool) {
	inTheWay := func(i int) bool { return b.inTheWay(i, altitude) && !slices.Contains(broken, i) }
	o := Obstacle{Sections: b.Met(from, to, inTheWay)}
	for n, i := range o.Sections {
		if toughness := b.Toughness(i); n == 0 || toughness > o.Toughness {
			o.Toughest, o.Toughness = i, toughness
		}
	}
	return o, len(o.Sections) > 0
}

// Distance is the distance between two places, altitude included.
func (b *Board) Distance(from, to Place) int {
	flat, rise := b.Grid.Distance(from.Cell, to.Cell), max(from.Altitude-to.Altitude, to.Altitude-from.Altitude)
	return max(flat, rise) + min(flat, rise)/2
}

// Adjacent reports whether someone at one place can touch someone at the other.
func (b *Board) Adjacent(from, to Place) bool {
	steps, _ := b.Grid.Steps(from.Cell, to.Cell)
	low, high := min(from.Altitude, to.Altitude), max(from.Altitude, to.Altitude)
	if steps > 1 || high-low > 1 {
		return false
	}
	h, _ := b.Grid.Toward(from.Cell, to.Cell)
	return steps == 0 || b.exits.at(b.Grid.Index(from.Cell))&(1<<h) != 0 || !b.Stops(from.Cell, to.Cell, low)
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
		ruin.Pieces, ruin.Source = []Piece{piece}, ruin.Source.Without("between").Without("points").Without("cells")
		ruins, sections = append(ruins, &ruin), append(sections, b.sectionCount+len(sections))
		gone = append(gone, state.Gone || piece.Block && !b.Grid.Contains(piece.Cell))
	}
	return b.WithWalls(ruins...).WithStates(sections, func(i int, state *State) {
		state.Broken, state.Gone = true, gone[i-b.sectionCount]
	})
}
