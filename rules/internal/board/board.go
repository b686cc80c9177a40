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

// A Board never changes. Its With methods give a new one that shares what it can.
type Board struct {
	Grid     grid.Grid
	Walls    []*Wall
	Sections []Section
	Patches  []*Patch

	states []State
	space  space
	// exits has, for each cell, a bit for each heading that is open at altitude 0.
	exits []uint8
	// blocks lists the sections that fill a cell.
	blocks map[grid.Cell][]int
	kinds  []Kind
	// anywhere is every kind of terrain that the map has.
	anywhere Kind
	// traited are the patches that have traits.
	traited []*Patch
}

// New makes an empty mat.
func New(g grid.Grid) *Board {
	b := &Board{Grid: g, exits: make([]uint8, g.Count()), kinds: make([]Kind, g.Count())}
	for i := range b.exits {
		if c := g.Cell(i); c.Column > 0 && c.Row > 0 && c.Column < g.Columns-1 && c.Row < g.Rows-1 {
			b.exits[i] = everyHeading(g)
		} else {
			b.exits[i] = b.findExits(c)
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

// WithWalls adds walls. Older sections keep their indexes.
func (b *Board) WithWalls(walls ...*Wall) *Board {
	next := *b
	next.Walls = append(slices.Clip(b.Walls), walls...)
	next.Sections, next.states = slices.Clip(b.Sections), slices.Clip(b.states)
	var added []int
	for _, wall := range walls {
		for _, piece := range wall.Pieces {
			added = append(added, len(next.Sections))
			next.Sections = append(next.Sections, Section{wall, piece})
			next.states = append(next.states, State{Open: wall.Open})
		}
	}
	next.blocks = map[grid.Cell][]int{}
	for i, section := range next.Sections {
		if section.Block {
			next.blocks[section.Cell] = append(next.blocks[section.Cell], i)
		}
	}
	next.space = newSpace(b.Grid, next.Sections)
	next.mendExits(added)
	return &next
}

// State is what has become of a section.
func (b *Board) State(section int) State { return b.states[section] }

// States yields each section's index and state.
func (b *Board) States() iter.Seq2[int, State] { return slices.All(b.states) }

// WithStates changes some sections.
func (b *Board) WithStates(sections []int, change func(section int, state *State)) *Board {
	next := *b
	next.states = slices.Clone(b.states)
	for _, i := range sections {
		change(i, &next.states[i])
	}
	next.mendExits(sections)
	return &next
}

// mendExits asks afresh about the steps near sections that have changed.
func (b *Board) mendExits(sections []int) {
	b.exits = slices.Clone(b.exits)
	mended := make([]bool, len(b.exits))
	for _, i := range sections {
		for _, c := range b.Sections[i].Near(b.Grid) {
			if at := b.Grid.Index(c); !mended[at] {
				b.exits[at], mended[at] = b.findExits(c), true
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
func (b *Board) Exits(index int) uint8 { return b.exits[index] }

// inTheWay reports whether a section stops bodies at that altitude.
func (b *Board) inTheWay(section, altitude int) bool {
	height := b.Sections[section].Height
	return b.states[section].Stands() && (height == 0 || altitude < height)
}

func always(int) bool { return true }

// Stops reports whether a section is in the way of the line between two centres.
func (b *Board) Stops(from, to grid.Cell, altitude int) bool {
	return b.space.meets(centre(b.Grid, from), centre(b.Grid, to), func(i int) bool { return b.inTheWay(i, altitude) }, always)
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
	for _, i := range b.blocks[p.Cell] {
		if b.inTheWay(i, p.Altitude) {
			return i
		}
	}
	return -1
}

// Unlimited is the toughness of an unbreakable section.
const Unlimited = math.MaxInt32

// Toughness gives what is left of a section's.
func (b *Board) Toughness(section int) int {
	if b.Sections[section].Unbreakable {
		return Unlimited
	}
	return b.Sections[section].Toughness - b.states[section].Damage
}

// An Obstacle is all the sections that stop one step. They break together.
type Obstacle struct {
	Sections []int
	// Toughest is the section that speaks for them all.
	Toughest, Toughness int
}

// Obstacle finds what stops a step, leaving out sections that are as good as broken.
func (b *Board) Obstacle(from, to grid.Cell, altitude int, broken ...int) (Obstacle, bool) {
	o := Obstacle{Sections: b.Met(from, to, func(i int) bool { return b.inTheWay(i, altitude) && !slices.Contains(broken, i) })}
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
	return steps == 0 || b.exits[b.Grid.Index(from.Cell)]&(1<<h) != 0 || !b.Stops(from.Cell, to.Cell, low)
}

// WithScarsOf carries over from an earlier board, on the same shape of cell, what
// a scenario does not record: the cracks in its sections and the rubble of the broken ones.
func (b *Board) WithScarsOf(old *Board) *Board {
	if old.Grid.Hex != b.Grid.Hex {
		return b
	}
	damage := map[Piece]int{}
	var ruins []*Wall
	for i, section := range old.Sections {
		switch state := old.states[i]; {
		case state.Gone, section.Block && !b.Grid.Contains(section.Cell):
		case state.Broken:
			ruin := *section.Wall
			ruin.Pieces = []Piece{section.Piece}
			ruins = append(ruins, &ruin)
		case state.Damage > 0:
			damage[section.Piece] = state.Damage
		}
	}
	next := b.WithWalls(ruins...)
	var scarred []int
	for i, section := range next.Sections {
		if i >= len(b.Sections) || damage[section.Piece] > 0 {
			scarred = append(scarred, i)
		}
	}
	return next.WithStates(scarred, func(i int, state *State) {
		if state.Broken = i >= len(b.Sections); !state.Broken {
			state.Damage = max(0, min(damage[next.Sections[i].Piece], next.Sections[i].Body-1))
		}
	})
}
