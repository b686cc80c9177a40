package secret

import (
	"maps"
	"math"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// Map gives the players' map, from that of the board as they know it.
func Map(shown *view.Map, known *board.Board, fog *table.Fog) *view.Map {
	m := &view.Map{
		Grid: shown.Grid, Area: shown.Area, Picture: shown.Picture, Terrain: shown.Terrain,
		Storeys: shown.Storeys, Stairs: shown.Stairs, FloorPictures: shown.FloorPictures,
		Sections: slices.Clone(shown.Sections),
		Marks:    slices.DeleteFunc(slices.Clone(shown.Marks), func(mark view.Mark) bool { return mark.Hidden }),
	}
	if fog == nil {
		return m
	}
	m.Storeys = storeysOf(shown)
	m.Fog = Fog(known, fog, m.Storeys)
	m.Terrain = tuckedUnder(m, known)
	// Whatever stands on a storey of which no floor is known would be drawn on the one below.
	onKnownStorey := func(altitude int) bool {
		storey := fog.At(known, altitude).Altitude
		return storey == 0 || slices.Contains(m.Storeys, storey)
	}
	for i, section := range m.Sections {
		if section.Gone || !onKnownStorey(section.Base) {
			m.Sections[i] = view.Section{Gone: true}
		}
	}
	m.Marks = marksOn(m.Marks, func(spot grid.Inches, altitude int) bool {
		cell := board.Clamp(m.Grid, m.Grid.CellAt(spot))
		return onKnownStorey(altitude) && fog.At(known, altitude).Known.Has(m.Grid.Index(cell))
	})
	return m
}

// storeysOf lists the altitudes at which some floor has been seen.
func storeysOf(shown *view.Map) []int {
	seen := map[int]bool{}
	for i := range shown.Sections {
		if section := &shown.Sections[i]; section.Floor && !section.Gone {
			seen[section.Base] = true
		}
	}
	return slices.Sorted(maps.Keys(seen))
}

// Fog shows what the players know of each cell of the ground, and of some storeys. Where they have seen that a
// storey has nothing to stand on, it is what they know of the one below.
func Fog(b *board.Board, fog *table.Fog, storeys []int) *view.Fog {
	shown := &view.Fog{Cells: sights(b.Grid, fog.Layer)}
	below := shown.Cells
	for _, altitude := range storeys {
		cells, top := sights(b.Grid, fog.At(b, altitude)), b.StoreyTop(altitude)
		for i, sight := range cells {
			if sight != view.Unseen && b.Surface(board.Place{Cell: b.Grid.Cell(i), Altitude: top}).Altitude < altitude {
				cells[i] = below[i]
			}
		}
		shown.Storeys, below = append(shown.Storeys, view.StoreyFog{Altitude: altitude, Cells: cells}), cells
	}
	return shown
}

func sights(g grid.Grid, layer table.Layer) []view.Sight {
	cells := make([]view.Sight, g.Count())
	known, inSight := layer.Known.Flags(g.Count()), layer.InSight.Flags(g.Count())
	for i := range cells {
		switch {
		case inSight[i]:
			cells[i] = view.InSight
		case known[i]:
			cells[i] = view.Remembered
		}
	}
	return cells
}

// tuckedUnder guesses that the sea runs on for a cell under the fog, or its edge would be drawn at the fog's.
// It stops at any wall that is known. The ground under it is for the window to guess at.
func tuckedUnder(m *view.Map, known *board.Board) []view.Patch {
	patches, g := slices.Clone(m.Terrain), m.Grid
	for i, patch := range patches {
		if patch.Kind != "underwater" {
			continue
		}
		cells, added, sight := slices.Clip(patch.Cells), map[grid.Cell]bool{}, m.Fog.On(patch.Altitude)
		for _, cell := range patch.Cells {
			for _, heading := range g.Headings() {
				if next := g.Step(cell, heading); g.Contains(next) && sight[g.Index(next)] == view.Unseen &&
					!added[next] && !known.Stops(cell, next, patch.Altitude) {
					cells, added[next] = append(cells, next), true
				}
			}
		}
		patches[i].Cells = cells
	}
	return patches
}

// marksOn keeps the labels, and the stretches of line, that lie on known ground.
func marksOn(marks []view.Mark, knownAt func(spot grid.Inches, altitude int) bool) (kept []view.Mark) {
	for _, mark := range marks {
		known := func(spot grid.Inches) bool { return knownAt(spot, mark.Altitude) }
		unknown := func(spot grid.Inches) bool { return !known(spot) }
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
