package fog

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// recallSections keeps the last seen state of each section that has changed, until it is seen again.
func recallSections(had []table.RecalledSection, old, b *board.Board, seen atlas) (kept []table.RecalledSection) {
	states := map[int]board.State{}
	if old != b {
		for _, i := range b.ChangedSince(old) {
			if i < old.SectionCount() {
				states[i] = old.State(i)
			}
		}
		for i := old.SectionCount(); i < b.SectionCount(); i++ {
			states[i] = board.State{Gone: true}
		}
	}
	for _, recalled := range had {
		states[recalled.Index] = recalled.State
	}
	for i, state := range states {
		if i >= 0 && i < b.SectionCount() && state != b.State(i) && !chart(seen.has).borders(b, b.Section(i)) {
			kept = append(kept, table.RecalledSection{Index: i, State: state})
		}
	}
	slices.SortFunc(kept, func(a, b table.RecalledSection) int { return a.Index - b.Index })
	return kept
}

// recallPatches does the same for the cells of each patch of terrain.
func recallPatches(had []table.RecalledPatch, old, b *board.Board, storeys atlas) (kept []table.RecalledPatch) {
	for i, patch := range b.Patches {
		seen := storeys[b.StoreyOf(patch.Altitude)]
		var recalled []bool
		at := slices.IndexFunc(had, func(r table.RecalledPatch) bool { return r.Index == i })
		switch {
		case i >= len(old.Patches):
			recalled = make([]bool, len(seen))
		case !alike(patch, old.Patches[i]): // An edit has put another in its place.
			continue
		case at >= 0:
			recalled = had[at].Cells.Flags(len(seen))
		case patch != old.Patches[i]:
			recalled = flagsOf(b.Grid, old.Patches[i].Cells)
		default:
			continue
		}
		now := flagsOf(b.Grid, patch.Cells)
		for cell := range recalled {
			if seen[cell] {
				recalled[cell] = now[cell]
			}
		}
		if !slices.Equal(recalled, now) {
			kept = append(kept, table.RecalledPatch{Index: i, Cells: table.CellsOf(recalled)})
		}
	}
	return kept
}

func alike(a, b *board.Patch) bool {
	return a.Kind == b.Kind && a.Look == b.Look && a.Color == b.Color && a.Label == b.Label && a.Altitude == b.Altitude
}

func flagsOf(g grid.Grid, region board.Region) []bool {
	flags := make([]bool, g.Count())
	for cell := range region.All() {
		flags[g.Index(cell)] = true
	}
	return flags
}

// Remembered is the board as the players know it. What they have never seen is bare ground or empty air, and its
// sections Gone.
func Remembered(b *board.Board, f *table.Fog) *board.Board {
	known := atlasOf(b, f.Layers(b), func(l table.Layer) table.Cells { return l.Known })
	states := map[int]board.State{}
	for _, recalled := range f.Sections {
		states[recalled.Index] = recalled.State
	}
	var changed []int
	for i, section := range b.Sections() {
		if !chart(known.has).borders(b, section) {
			states[i] = board.State{Gone: true}
		}
		if _, differs := states[i]; differs {
			changed = append(changed, i)
		}
	}
	walled := b.WithStates(changed, func(i int, state *board.State) { *state = states[i] })
	stairs := slices.DeleteFunc(slices.Clone(b.Stairs), func(s board.Stairs) bool {
		return !chart(known.has).holds(b, s.From) || !chart(known.has).holds(b, s.To)
	})
	return walled.WithStairs(stairs).WithPatches(rememberedPatches(b, f, known))
}

func rememberedPatches(b *board.Board, f *table.Fog, known atlas) (patches []*board.Patch) {
	g := b.Grid
	for i, patch := range b.Patches {
		var cells []grid.Cell
		if at := slices.IndexFunc(f.Patches, func(r table.RecalledPatch) bool { return r.Index == i }); at < 0 {
			cells = slices.Collect(patch.Cells.All())
		} else {
			cells = cellsOf(g, f.Patches[at].Cells)
		}
		cells = slices.DeleteFunc(cells, func(c grid.Cell) bool {
			return !known[b.StoreyOf(patch.Altitude)][g.Index(c)]
		})
		if len(cells) > 0 {
			seen := *patch
			seen.Cells = board.RegionOf(cells)
			patches = append(patches, &seen)
		}
	}
	return patches
}

func cellsOf(g grid.Grid, set table.Cells) (cells []grid.Cell) {
	for index, in := range set.Flags(g.Count()) {
		if in {
			cells = append(cells, g.Cell(index))
		}
	}
	return cells
}
