package edit

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
)

// A built is one of a scenario's walls or objects, with the sections of the battle that it stands for.
type built struct {
	table    scenario.Node
	sections []int
}

func tablesOfBuilt(all []built) []scenario.Node {
	tables := make([]scenario.Node, len(all))
	for i, b := range all {
		tables[i] = b.table
	}
	return tables
}

// reviseBoard changes those walls, objects and patches that an edit has touched. On
// the same grid and rules the others keep their sections, and the board is only patched.
func reviseBoard(t, fresh *table.Table, edited scenario.Node, relaid bool) {
	w := writer{t, fresh.Board.Grid}
	r := rebuilding{Table: t, old: t.Board, heirs: map[int]int{}}
	// The reader makes one wall of each of these tables, in this order.
	r.trace(w.walls(), form.TablesOf(edited, "wall"))
	r.trace(w.objects(), form.TablesOf(edited, "object"))
	r.trace(w.floors(), form.TablesOf(edited, "floor"))
	r.turned = r.old.Grid.Hex != w.onto.Hex
	if relaid {
		r.relay(fresh.Board)
		return
	}
	r.patch(fresh.Board)
	patches := revisedPatches(r.old.Patches, w.terrain(), form.TablesOf(edited, "terrain"), fresh.Board)
	t.Board = t.Board.WithPatches(patches).WithStairs(fresh.Board.Stairs)
}

func (r *rebuilding) trace(was []built, edited []scenario.Node) {
	for _, o := range origins(tablesOfBuilt(was), edited) {
		o.index += len(r.was)
		r.from = append(r.from, o)
	}
	r.was = append(r.was, was...)
}

// resized finds what an edit has added to a floor, if it has changed only its cells. The sections that stay are
// kept, since a floor has thousands, and a save records each one that is replaced.
func (r *rebuilding) resized(floor *board.Wall, o origin) (more *board.Wall, kept []int, only bool) {
	if !o.found || !floor.IsFloor() {
		return nil, nil, false
	}
	was := board.Unplaced(r.was[o.index].table)
	if form.Spelling(was) != form.Spelling(board.Unplaced(floor.Source)) {
		return nil, nil, false
	}
	had := map[grid.Cell]int{}
	for _, i := range r.was[o.index].sections {
		had[r.old.Section(i).Cell] = i
	}
	more = new(*floor)
	more.Pieces, more.Source = nil, was
	for _, piece := range floor.Pieces {
		if i, stays := had[piece.Cell]; stays {
			kept = append(kept, i)
		} else {
			more.Pieces = append(more.Pieces, piece)
		}
	}
	return more, kept, true
}

// A rebuilding moves a table from an old board to an edited one.
type rebuilding struct {
	*table.Table
	old *board.Board
	was []built
	// from has an origin in was for each wall of the edited board.
	from []origin
	// heirs gives the old section that a new one takes the place of.
	heirs map[int]int
	// turned says that the cells have changed their shape.
	turned bool
}

// touched lists the old sections of all that has been edited or removed.
func (r *rebuilding) touched() (sections []int) {
	kept := make([]bool, len(r.was))
	for _, o := range r.from {
		if o.unedited {
			kept[o.index] = true
		}
	}
	for i, b := range r.was {
		if !kept[i] {
			sections = append(sections, b.sections...)
		}
	}
	return sections
}

func (r *rebuilding) patch(fresh *board.Board) {
	gone := r.touched()
	var added []*board.Wall
	first, cracked := r.old.SectionCount(), r.cracked(gone)
	for i, wall := range fresh.Walls() {
		o := r.from[i]
		if o.unedited {
			continue
		}
		if more, kept, only := r.resized(wall, o); only {
			slices.Sort(kept)
			wall = more
			gone = slices.DeleteFunc(gone, func(i int) bool {
				_, stays := slices.BinarySearch(kept, i)
				return stays
			})
		} else {
			r.succeed(wall, o, first, cracked)
		}
		if len(wall.Pieces) > 0 {
			added, first = append(added, r.named(wall, o)), first+len(wall.Pieces)
		}
	}
	if len(gone)+len(added) > 0 {
		r.Board = r.old.WithStates(gone, func(_ int, state *board.State) { state.Gone = true }).WithWalls(added...)
		r.inherit(func(section int) bool { return slices.Contains(gone, section) })
	}
}

// named keeps the number of a wall that has no name but that, as a trigger may know it by it.
func (r *rebuilding) named(wall *board.Wall, o origin) *board.Wall {
	if _, named := wall.Source.Get("name"); named || !o.found || len(r.was[o.index].sections) == 0 {
		return wall
	}
	same := *wall
	if old := r.old.Section(r.was[o.index].sections[0]); table.Numbered.MatchString(old.Name) {
		same.Name = old.Name
	}
	return &same
}

func (r *rebuilding) relay(fresh *board.Board) {
	first, cracked := 0, r.cracked(r.touched())
	for i, wall := range fresh.Walls() {
		r.succeed(wall, r.from[i], first, cracked)
		first += len(wall.Pieces)
	}
	r.Board = fresh.WithRuinsOf(r.old)
	r.inherit(func(int) bool { return true })
}

// A spot is where a section lies.
type spot struct {
	board.Piece
	base int
}

// cracked finds by their shapes those of some old sections that are damaged.
func (r *rebuilding) cracked(sections []int) map[spot]int {
	cracked := map[spot]int{}
	for _, i := range sections {
		if r.old.State(i).Damage > 0 && r.old.Section(i).Mass == 0 {
			cracked[spot{r.old.Section(i).Piece, r.old.Section(i).Base}] = i
		}
	}
	return cracked
}

// succeed notes which old sections a wall's own, numbered from first, take the place of:
// one for one if it has been moved or changed whole, and otherwise those that lay where they do.
func (r *rebuilding) succeed(wall *board.Wall, o origin, first int, cracked map[spot]int) {
	whole := o.found && len(r.was[o.index].sections) == len(wall.Pieces)
	// A wall that is only written down anew may have its pieces in another order.
	whole = whole && (!o.unedited || wall.Mass > 0 || r.turned)
	if o.unedited {
		cracked = r.cracked(r.was[o.index].sections)
	}
	for n, piece := range wall.Pieces {
		if whole {
			r.heirs[first+n] = r.was[o.index].sections[n]
		} else if old, found := cracked[spot{piece, wall.Base}]; found {
			r.heirs[first+n] = old
		} else if old, found := cracked[spot{board.Piece{A: piece.B, B: piece.A}, wall.Base}]; found && !piece.Block {
			r.heirs[first+n] = old
		}
	}
}

// inherit hands damage on to the heirs, and leaves those that were carried in the same hands.
func (r *rebuilding) inherit(replaced func(section int) bool) {
	carriers := map[int]*table.Counter{}
	for _, c := range r.Seats {
		if c.Holds > 0 && replaced(c.Holds-1) {
			carriers[c.Holds-1], c.Holds = c, 0
		}
	}
	var marked []int
	for heir, old := range r.heirs {
		if r.old.State(old).Damage > 0 || carriers[old] != nil {
			marked = append(marked, heir)
		}
	}
	b := r.Board
	r.Board = b.WithStates(marked, func(heir int, state *board.State) {
		old := r.heirs[heir]
		state.Damage = max(0, min(r.old.State(old).Damage, b.Section(heir).Body-1))
		if c := carriers[old]; c != nil {
			c.Holds, state.Gone = heir+1, true
		}
	})
}

// revisedPatches gives the edited terrain in its order, with each old patch at its old index as far as
// that can be, since a save records each index that changes. One that is removed stays, with no cells.
func revisedPatches(old []*board.Patch, was, edited []scenario.Node, fresh *board.Board) []*board.Patch {
	var shown []int
	for i, patch := range old {
		if len(patch.Cells) > 0 {
			shown = append(shown, i)
		}
	}
	var patches []*board.Patch
	pad := func(length int) {
		for len(patches) < length {
			empty := old[len(patches)]
			if len(empty.Cells) > 0 {
				empty = &board.Patch{Source: scenario.NewTable()}
			}
			patches = append(patches, empty)
		}
	}
	for i, o := range origins(was, edited) {
		patch := fresh.Patches[i]
		if o.found {
			pad(shown[o.index])
		}
		if o.unedited {
			patch = old[shown[o.index]]
		}
		patches = append(patches, patch)
	}
	pad(len(old))
	return patches
}
