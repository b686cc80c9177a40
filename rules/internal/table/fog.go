package table

import (
	"slices"
	"strings"

	"knockback/rules/internal/board"
)

// A Fog is what the players know of the map. It is replaced, and never changed.
type Fog struct {
	// InSight is the ground that they see now, and Known all that they have seen.
	InSight Cells `json:"in_sight,omitempty"`
	Known   Cells `json:"known,omitempty"`
	// Covered and Uncovered are by the GM's hand, whatever anyone can see.
	Covered   Cells `json:"covered,omitempty"`
	Uncovered Cells `json:"uncovered,omitempty"`
	// Sections and Patches are as the players remember those that have changed out of their sight, by index.
	Sections []RecalledSection `json:"sections,omitempty"`
	Patches  []RecalledPatch   `json:"patches,omitempty"`
}

// A RecalledSection is the state in which a section was last seen. One that was built since is Gone.
type RecalledSection struct {
	Index int         `json:"index"`
	State board.State `json:"state"`
}

// A RecalledPatch is the cells over which a patch was last seen.
type RecalledPatch struct {
	Index int   `json:"index"`
	Cells Cells `json:"cells,omitempty"`
}

// Cells is a set of cells, as the indexes at which a run of them begins or ends. It is small enough to keep one
// for every moment of a battle.
type Cells []int

// CellsOf packs a flag for each cell.
func CellsOf(flags []bool) (set Cells) {
	in := false
	for i, flag := range flags {
		if flag != in {
			set, in = append(set, i), flag
		}
	}
	return set
}

// Has reports whether the cell with that index is in the set.
func (s Cells) Has(index int) bool {
	before, _ := slices.BinarySearch(s, index+1)
	return before%2 == 1
}

// Flags unpacks the set, for a map of that many cells.
func (s Cells) Flags(count int) []bool {
	flags, in := make([]bool, count), false
	for i := range flags {
		for len(s) > 0 && s[0] <= i {
			s, in = s[1:], !in
		}
		flags[i] = in
	}
	return flags
}

// UsualPlayers are the players' sides unless the GM chooses: the scenario's, or the heroes, or the first.
func (t *Table) UsualPlayers() []string {
	for _, names := range [][]string{t.Scene.Players, {UsualSide}} {
		if sides := t.SidesAmong(names); len(sides) > 0 {
			return sides
		}
	}
	sides := t.Sides()
	return sides[:min(1, len(sides))]
}

// PlayersSides are those by whose eyes the players see.
func (t *Table) PlayersSides() []string {
	if t.Players != nil {
		return t.Players
	}
	return t.UsualPlayers()
}

// SidesAmong finds this battle's sides in a list that may come from another.
func (t *Table) SidesAmong(names []string) []string {
	return slices.DeleteFunc(t.Sides(), func(side string) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, side) })
	})
}

// SidesBut lists the sides that are not among some names. It is never nil.
func (t *Table) SidesBut(names []string) []string {
	named := t.SidesAmong(names)
	return slices.DeleteFunc(append([]string{}, t.Sides()...), func(side string) bool {
		return slices.Contains(named, side)
	})
}
