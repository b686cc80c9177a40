package sideview

import (
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// fewestColumns keeps a blow from straight overhead in its surroundings.
const fewestColumns = 7

// A cut is a row of cells through the map, laid out flat. Each is a column of the picture.
type cut struct {
	grid  grid.Grid
	cells []grid.Cell
}

// A point is a spot in the picture, by column and altitude.
type point struct{ column, altitude float64 }

// reach carries the cut on in a straight line to a cell.
func (c *cut) reach(to grid.Cell) {
	if len(c.cells) == 0 {
		c.cells = []grid.Cell{to}
	}
	from := c.cells[len(c.cells)-1]
	for cell := range c.grid.Line(from, from, to) {
		if c.cells = append(c.cells, cell); cell == to {
			return
		}
	}
}

// widen adds cells at both ends, in line with the rest, and makes the cut run from left to right as the map does.
func (c *cut) widen() {
	first, last := c.cells[0], c.cells[len(c.cells)-1]
	if first == last {
		last.Column += 2 // Two, since a row of hexes zigzags.
	}
	margin := max(1, (fewestColumns-len(c.cells)+1)/2)
	beyond := func(a, b grid.Cell) {
		end, more := c.cells[len(c.cells)-1], margin
		for cell := range c.grid.Line(end, a, b) {
			if more--; more < 0 || !c.grid.Contains(cell) {
				return
			}
			c.cells = append(c.cells, cell)
		}
	}
	beyond(first, last)
	slices.Reverse(c.cells)
	beyond(last, first)
	if first.Column <= last.Column {
		slices.Reverse(c.cells)
	}
}

// at is where a place is in the picture.
func (c *cut) at(p grid.Place) point {
	column, _ := c.columnOf(c.grid.Centre(p.Cell))
	return point{column, float64(p.Altitude)}
}

// columnOf is the nearest part of the cut to a spot on the map, and how far off that is.
func (c *cut) columnOf(spot grid.Inches) (column, off float64) {
	p := ink.Pt(spot)
	off = p.Sub(c.centre(0)).Len()
	for i := 1; i < len(c.cells); i++ {
		from, to := c.centre(i-1), c.centre(i)
		if far := p.DistanceTo(from, to); far < off-1e-9 {
			along := math.Sqrt(max(0, math.Pow(p.Sub(from).Len(), 2)-far*far)) / to.Sub(from).Len()
			column, off = float64(i-1)+min(along, 1), far
		}
	}
	return column, off
}

func (c *cut) centre(column int) ink.Pt { return ink.Pt(c.grid.Centre(c.cells[column])) }

// A piece is a section where the cut goes through it. A wall lies between two columns.
type piece struct {
	index  int
	column float64
}

// in is the section as a map has it. One that has yet to be built is gone.
func (p piece) in(m *view.Map) view.Section {
	if p.index >= len(m.Sections) {
		return view.Section{Gone: true}
	}
	return m.Sections[p.index]
}

// pieces lists the sections that the cut meets, and those at risk beside it.
func (c *cut) pieces(m *view.Map, risks []view.Risk) (met []piece) {
	columns := map[grid.Cell][]int{}
	for i, cell := range c.cells {
		columns[cell] = append(columns[cell], i)
	}
	for i := range m.Sections {
		section := &m.Sections[i]
		if section.Floor && columns[section.Cell] == nil {
			continue
		}
		for _, cell := range section.Cells(c.grid) {
			for _, column := range columns[cell] {
				met = append(met, piece{i, float64(column)})
			}
		}
		if column, crossed := c.crossing(section); crossed {
			met = append(met, piece{i, column})
		}
	}
	for _, risk := range risks {
		section := m.Sections[risk.Section]
		if !section.Block && !section.Floor && !slices.ContainsFunc(met, func(p piece) bool { return p.index == risk.Section }) {
			column, _ := c.columnOf(grid.Inches(ink.Pt(section.From).Lerp(ink.Pt(section.To), 0.5)))
			met = append(met, piece{risk.Section, math.Floor(column) + 0.5})
		}
	}
	return met
}

func (c *cut) crossing(wall *view.Section) (column float64, crossed bool) {
	if wall.Block || wall.Floor {
		return 0, false
	}
	a, b := ink.Pt(wall.From), ink.Pt(wall.To)
	side := func(from, to, p ink.Pt) float64 { return (to.X-from.X)*(p.Y-from.Y) - (to.Y-from.Y)*(p.X-from.X) }
	for i := 1; i < len(c.cells); i++ {
		from, to := c.centre(i-1), c.centre(i)
		if (side(a, b, from) > 0) != (side(a, b, to) > 0) && side(from, to, a)*side(from, to, b) <= 0 {
			return float64(i) - 0.5, true
		}
	}
	return 0, false
}
