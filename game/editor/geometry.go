package editor

import (
	"math"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/view"
)

func distance(a, b grid.Inches) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func between(a, b grid.Inches, share float64) grid.Inches {
	return grid.Inches{X: a.X + (b.X-a.X)*share, Y: a.Y + (b.Y-a.Y)*share}
}

func middle(s view.Section) grid.Inches { return between(s.From, s.To, 0.5) }

// offLine is how far a spot is from a section that is not a block.
func offLine(p grid.Inches, s view.Section) float64 {
	dx, dy := s.To.X-s.From.X, s.To.Y-s.From.Y
	share := ((p.X-s.From.X)*dx + (p.Y-s.From.Y)*dy) / max(dx*dx+dy*dy, 1e-12)
	return distance(p, between(s.From, s.To, max(0, min(share, 1))))
}

func cutEvenly(from, to grid.Inches) []view.Section {
	return cut(from, to, math.Ceil(distance(from, to)-1e-6))
}

func cut(from, to grid.Inches, parts float64) (sections []view.Section) {
	for i := 0.0; i < parts; i++ {
		sections = append(sections, view.Section{From: between(from, to, i/parts), To: between(from, to, (i+1)/parts)})
	}
	return sections
}

// lines joins sections that follow on into lines of points, leaving out the
// points that the rules would cut a leg at anyway.
func lines(sections []view.Section) (all [][]grid.Inches) {
	inchLong := func(s view.Section) bool { return math.Abs(distance(s.From, s.To)-1) < 1e-6 }
	var last view.Section
	for _, s := range sections {
		n := len(all) - 1
		switch {
		case s.Block:
			continue
		case n < 0 || distance(last.To, s.From) > 1e-3:
			all = append(all, []grid.Inches{s.From, s.To})
		case inchLong(last) && inchLong(s) && distance(last.From, s.To) > 2-1e-6:
			all[n][len(all[n])-1] = s.To
		default:
			all[n] = append(all[n], s.To)
		}
		last = s
	}
	return all
}

// rounded keeps four places, which is finer than the rules snap to.
func rounded(inches float64) float64 { return math.Round(inches*1e4) / 1e4 }

func stands(s view.Section) bool { return !s.Gone && !s.Broken }

// unbuilt drops the sections that would lie along ones that are there already.
func unbuilt(wanted, built []view.Section) []view.Section {
	// Sections are 1″ at most, so only those in neighbouring squares can overlap.
	square := func(p grid.Inches) grid.Cell { return grid.Grid{}.CellAt(p) }
	bySquare := map[grid.Cell][]view.Section{}
	for _, s := range built {
		if stands(s) && !s.Block {
			bySquare[square(middle(s))] = append(bySquare[square(middle(s))], s)
		}
	}
	covered := func(p grid.Inches) bool {
		for i := range 9 {
			near := square(grid.Inches{X: p.X + float64(i%3-1), Y: p.Y + float64(i/3-1)})
			if slices.ContainsFunc(bySquare[near], func(s view.Section) bool { return offLine(p, s) < 0.03 }) {
				return true
			}
		}
		return false
	}
	return slices.DeleteFunc(wanted, func(s view.Section) bool {
		return covered(between(s.From, s.To, 0.1)) && covered(middle(s)) && covered(between(s.From, s.To, 0.9))
	})
}

func spoiltBy(g grid.Grid, sections []view.Section) (cells []grid.Cell) {
	seen := map[grid.Cell]bool{}
	for _, s := range sections {
		if s.Block || !stands(s) {
			continue
		}
		for _, spot := range []grid.Inches{s.From, middle(s), s.To} {
			if c := g.CellAt(spot); g.Contains(c) && !seen[c] && offLine(g.Centre(c), s) < 0.002 {
				seen[c], cells = true, append(cells, c)
			}
		}
	}
	return cells
}

func covers(g grid.Grid, block view.Section, c grid.Cell) bool {
	return block.Cell == c || block.Behind > 0 && slices.Contains(block.Cells(g), c)
}

// sectionAt finds the section nearest to a spot, if one is within reach, or else the block that the spot is in.
func sectionAt(m *view.Map, p grid.Inches, reach float64) (index int, found bool) {
	cell, nearest := m.Grid.CellAt(p), reach
	for i, s := range m.Sections {
		far := reach
		switch {
		case s.Gone, s.Block && !covers(m.Grid, s, cell), !s.Block && math.Abs(s.From.X-p.X)+math.Abs(s.From.Y-p.Y) > 3:
			continue
		case !s.Block:
			far = offLine(p, s)
		}
		if far <= nearest {
			index, nearest, found = i, far, true
		}
	}
	return index, found
}

// sectionsAlong lists the section that a trail begins on, and those whose middles it passes.
func sectionsAlong(m *view.Map, trail []grid.Inches, reach float64) (indexes []int) {
	for i, spot := range trail {
		index, found := sectionAt(m, spot, reach)
		if !found || slices.Contains(indexes, index) {
			continue
		}
		if s := m.Sections[index]; i == 0 || s.Block || distance(spot, middle(s)) < 0.4 {
			indexes = append(indexes, index)
		}
	}
	return indexes
}
