package secret

import (
	"math"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// Map gives the players' map, from that of a table which FromPlayers gave.
func Map(shown *view.Map, fog *table.Fog) *view.Map {
	m := &view.Map{
		Grid: shown.Grid, Area: shown.Area, Picture: shown.Picture, Terrain: shown.Terrain,
		Storeys: shown.Storeys, Stairs: shown.Stairs, FloorPictures: shown.FloorPictures,
		Sections: slices.Clone(shown.Sections),
		Marks:    slices.DeleteFunc(slices.Clone(shown.Marks), func(mark view.Mark) bool { return mark.Hidden }),
	}
	if fog == nil {
		return m
	}
	m.Fog = Fog(m.Grid, fog)
	m.Terrain = tuckedUnder(m)
	for i, section := range m.Sections {
		if section.Gone {
			m.Sections[i] = view.Section{Gone: true}
		}
	}
	m.Marks = marksOn(m.Marks, func(spot grid.Inches) bool {
		cell := m.Grid.CellAt(spot)
		cell.Column, cell.Row = max(0, min(cell.Column, m.Grid.Columns-1)), max(0, min(cell.Row, m.Grid.Rows-1))
		return fog.Known.Has(m.Grid.Index(cell))
	})
	return m
}

// Fog shows what the players know of each cell.
func Fog(g grid.Grid, fog *table.Fog) *view.Fog {
	shown := &view.Fog{Cells: make([]view.Sight, g.Count())}
	known, inSight := fog.Known.Flags(g.Count()), fog.InSight.Flags(g.Count())
	for i := range shown.Cells {
		switch {
		case inSight[i]:
			shown.Cells[i] = view.InSight
		case known[i]:
			shown.Cells[i] = view.Remembered
		}
	}
	return shown
}

// tuckedUnder guesses that floors and water run on for a cell under the fog, or their edge would be drawn at the fog's.
func tuckedUnder(m *view.Map) []view.Patch {
	patches, g := slices.Clone(m.Terrain), m.Grid
	for i, patch := range patches {
		if !slices.Contains([]string{"", "water", "underwater"}, patch.Kind) {
			continue
		}
		cells, added := slices.Clip(patch.Cells), map[grid.Cell]bool{}
		for _, cell := range patch.Cells {
			for _, heading := range g.Headings() {
				if next := g.Step(cell, heading); g.Contains(next) && m.Fog.Cells[g.Index(next)] == view.Unseen && !added[next] {
					cells, added[next] = append(cells, next), true
				}
			}
		}
		patches[i].Cells = cells
	}
	return patches
}

// marksOn keeps the labels, and the stretches of line, that lie on known ground.
func marksOn(marks []view.Mark, known func(grid.Inches) bool) (kept []view.Mark) {
	unknown := func(spot grid.Inches) bool { return !known(spot) }
	for _, mark := range marks {
		spots := closely(mark.Points)
		if !slices.ContainsFunc(spots, unknown) || mark.Sign && slices.ContainsFunc(around(mark.Points[0]), known) {
			kept = append(kept, mark)
			continue
		}
		for len(spots) > 0 {
			length := slices.IndexFunc(spots, unknown)
			if length < 0 {
				length = len(spots)
			}
			if length > 1 {
				mark.Points = spots[:length]
				kept = append(kept, mark)
			}
			spots = spots[max(1, length):]
		}
	}
	return kept
}

// around gives spots to each side of one, since a sign hangs on a wall and is read from the street.
func around(spot grid.Inches) []grid.Inches {
	const off = 0.6
	x, y := spot.X, spot.Y
	return []grid.Inches{{X: x - off, Y: y}, {X: x + off, Y: y}, {X: x, Y: y - off}, {X: x, Y: y + off}}
}

// closely adds spots along a line, so that it steps over no cell.
func closely(line []grid.Inches) []grid.Inches {
	const longest = 0.4
	spots := slices.Clone(line[:min(1, len(line))])
	for i := 1; i < len(line); i++ {
		from, dx, dy := line[i-1], line[i].X-line[i-1].X, line[i].Y-line[i-1].Y
		parts := min(math.Ceil(math.Hypot(dx, dy)/longest), 4*table.LongestSide)
		for part := 1.0; part <= parts; part++ {
			spots = append(spots, grid.Inches{X: from.X + dx*part/parts, Y: from.Y + dy*part/parts})
		}
	}
	return spots
}
