package table

import "slices"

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
