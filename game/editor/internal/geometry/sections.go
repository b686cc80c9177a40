package geometry

import (
	"math"
	"slices"

	"knockback/game/internal/sight"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// Middle is that of a section that is not a block.
func Middle(s view.Section) grid.Inches { return Between(s.From, s.To, 0.5) }

// offLine is how far a spot is from a section that is not a block.
func offLine(p grid.Inches, s view.Section) float64 {
	dx, dy := s.To.X-s.From.X, s.To.Y-s.From.Y
	share := ((p.X-s.From.X)*dx + (p.Y-s.From.Y)*dy) / max(dx*dx+dy*dy, 1e-12)
	return Distance(p, Between(s.From, s.To, max(0, min(share, 1))))
}

// Same reports whether two sections, perhaps of different maps, are in one place.
func Same(a, b view.Section) bool {
	if a.Base != b.Base {
		return false
	}
	if a.Block || b.Block {
		return a.Block == b.Block && a.Cell == b.Cell
	}
	return a.Kind == b.Kind && Distance(Middle(a), Middle(b)) < 0.02
}

// Sides lists the cells that a section fills, or runs between.
func Sides(g grid.Grid, s view.Section) []grid.Cell {
	if s.Block {
		return s.Cells(g)
	}
	const reach = 0.3
	mid, scale := Middle(s), reach/max(Distance(s.From, s.To), 1e-6)
	x, y := (s.To.Y-s.From.Y)*scale, (s.From.X-s.To.X)*scale
	return []grid.Cell{
		g.CellAt(grid.Inches{X: mid.X + x, Y: mid.Y + y}), g.CellAt(grid.Inches{X: mid.X - x, Y: mid.Y - y}),
	}
}

// SectionsOf picks sections by their indexes.
func SectionsOf(m *view.Map, indexes []int) []view.Section {
	sections := make([]view.Section, len(indexes))
	for i, index := range indexes {
		sections[i] = m.Sections[index]
	}
	return sections
}

// CutEvenly cuts a line into sections of up to 1″.
func CutEvenly(from, to grid.Inches) []view.Section {
	return cut(from, to, math.Ceil(Distance(from, to)-1e-6))
}

func cut(from, to grid.Inches, parts float64) (sections []view.Section) {
	for i := 0.0; i < parts; i++ {
		sections = append(sections, view.Section{From: Between(from, to, i/parts), To: Between(from, to, (i+1)/parts)})
	}
	return sections
}

// Lines joins sections that follow on into lines of points, leaving out the
// points that the rules would cut a leg at anyway.
func Lines(sections []view.Section) (all [][]grid.Inches) {
	inchLong := func(s view.Section) bool { return math.Abs(Distance(s.From, s.To)-1) < 1e-6 }
	var last view.Section
	for _, s := range sections {
		n := len(all) - 1
		switch {
		case s.Block:
			continue
		case n < 0 || Distance(last.To, s.From) > 1e-3:
			all = append(all, []grid.Inches{s.From, s.To})
		case inchLong(last) && inchLong(s) && Distance(last.From, s.To) > 2-1e-6:
			all[n][len(all[n])-1] = s.To
		default:
			all[n] = append(all[n], s.To)
		}
		last = s
	}
	return all
}

// Unbuilt drops the sections that would lie along ones that are there already.
func Unbuilt(wanted, built []view.Section) []view.Section {
	// Sections are 1″ at most, so only those in neighbouring squares can overlap.
	square := func(p grid.Inches) grid.Cell { return grid.Grid{}.CellAt(p) }
	bySquare := map[grid.Cell][]view.Section{}
	for _, s := range built {
		if sight.Standing(s) && !s.Block {
			bySquare[square(Middle(s))] = append(bySquare[square(Middle(s))], s)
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
		return !s.Block && covered(Between(s.From, s.To, 0.1)) && covered(Middle(s)) &&
			covered(Between(s.From, s.To, 0.9))
	})
}

// Spanning picks the walls and blocks that reach from a base through a height, where 0 has no top.
func Spanning(sections []view.Section, base, height int) []view.Section {
	return slices.DeleteFunc(slices.Clone(sections), func(s view.Section) bool {
		return s.Floor || s.Base > base || s.Height > 0 && (height == 0 || s.Base+s.Height < base+height)
	})
}

// SpoiltBy lists the cells whose centres the sections run through.
func SpoiltBy(g grid.Grid, sections []view.Section) (cells []grid.Cell) {
	seen := map[grid.Cell]bool{}
	for _, s := range sections {
		if s.Block || !sight.Standing(s) {
			continue
		}
		for _, spot := range []grid.Inches{s.From, Middle(s), s.To} {
			if c := g.CellAt(spot); g.Contains(c) && !seen[c] && offLine(g.Centre(c), s) < 0.002 {
				seen[c], cells = true, append(cells, c)
			}
		}
	}
	return cells
}

// Pivoted points a long object another way, about its middle.
func Pivoted(g grid.Grid, s view.Section, facing grid.Heading) view.Section {
	return LyingAcross(g, s, s.Cells(g)[s.Behind/2], facing)
}

// LyingAcross lays a long object with its middle in a cell.
func LyingAcross(g grid.Grid, s view.Section, middle grid.Cell, facing grid.Heading) view.Section {
	s.Cell, s.Facing = middle, facing
	for range s.Behind / 2 {
		s.Cell = g.Step(s.Cell, facing)
	}
	return s
}

// StepThrough names the step that passes nearest to a section's middle.
func StepThrough(g grid.Grid, s view.Section) string {
	spot := Middle(s)
	if s.Block {
		spot = g.Centre(s.Cell)
	}
	step, nearest := "", 2.0
	for _, a := range g.Within(g.CellAt(spot), 1) {
		for _, heading := range g.Headings() {
			b := g.Step(a, heading)
			if far := Distance(spot, Between(g.Centre(a), g.Centre(b), 0.5)); g.Contains(b) && far < nearest {
				step, nearest = a.String()+"/"+b.String(), far
			}
		}
	}
	return step
}
