package editor

import (
	"cmp"
	"slices"
	"strings"

	"knockback/game/internal/phrase"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// region writes cells as a command takes them, with runs along a row joined.
func region(cells []grid.Cell) command.Value {
	byRow := func(a, b grid.Cell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) }
	cells = slices.SortedFunc(slices.Values(cells), byRow)
	var runs []string
	for len(cells) > 0 {
		n := 1
		for n < len(cells) && cells[n] == (grid.Cell{Column: cells[0].Column + n, Row: cells[0].Row}) {
			n++
		}
		run := cells[0].String()
		if n > 1 {
			run += ":" + cells[n-1].String()
		}
		runs, cells = append(runs, run), cells[n:]
	}
	return command.Word(strings.Join(runs, ","))
}

// brushed lists the cells that a drag covers.
func (e *Editor) brushed(trail []grid.Inches) []grid.Cell {
	cells := cellsAlong(e.grid(), trail)
	// A press in the ragged edge of the hexes is in no cell, and takes the nearest.
	if len(cells) == 0 || e.setting(brushKey) == rectangle && dragged(trail) {
		return cellsWithin(e.grid(), trail[0], trail[len(trail)-1])
	}
	return cells
}

func (e *Editor) planTerrain(trail []grid.Inches) plan {
	cells := slices.DeleteFunc(e.brushed(trail), func(c grid.Cell) bool { return !e.floored(c) })
	if len(cells) == 0 {
		return plan{carry: refusing(needsFloor)}
	}
	label := phrase.Capital(cmp.Or(e.setting("kind"), e.setting("look"))) + " · " + phrase.Plural(len(cells), "cell")
	return plan{Sketch: Sketch{Cells: cells, Label: label}, carry: func() error {
		return e.do(e.raising(command.New(gmTerrain, "", region(cells)).WithKeys(e.toolKeys()...), altitudeKey))
	}}
}

func (e *Editor) planBlocks(trail []grid.Inches) plan {
	var filled []grid.Cell
	for _, s := range e.here.Map.Sections {
		if s.Block && stands(s) {
			filled = append(filled, s.Cells(e.grid())...)
		}
	}
	cells := slices.DeleteFunc(e.brushed(trail), func(c grid.Cell) bool { return !e.floored(c) })
	if len(cells) == 0 {
		return plan{carry: refusing(needsFloor)}
	}
	taken := setOf(filled)
	if cells = slices.DeleteFunc(cells, func(c grid.Cell) bool { return taken[c] }); len(cells) == 0 {
		return plan{carry: refusing("There is a block there already. To change it, click it with Select.")}
	}
	return plan{Sketch: Sketch{Cells: cells}, carry: func() error {
		blocks := make([]view.Section, len(cells))
		for i, c := range cells {
			blocks[i] = view.Section{Block: true, Cell: c}
		}
		return e.do(e.erecting(command.New(gmWall, "").With("cells", region(cells)), e.headroom(blocks)))
	}}
}

// cellsAlong lists the map's cells that a trail passes through, once each.
func cellsAlong(g grid.Grid, trail []grid.Inches) (cells []grid.Cell) {
	seen := map[grid.Cell]bool{}
	for _, spot := range trail {
		if c := g.CellAt(spot); g.Contains(c) && !seen[c] {
			seen[c], cells = true, append(cells, c)
		}
	}
	return cells
}

// cellsWithin lists the cells in the rectangle between two spots.
func cellsWithin(g grid.Grid, from, to grid.Inches) (cells []grid.Cell) {
	l := latticeOf(g)
	box := func(p grid.Inches) corner {
		c := l.nearest(grid.Inches{X: p.X - l.across/2, Y: p.Y - 0.5})
		return corner{min(c.column, g.Columns-1), min(c.row, g.Rows-1)}
	}
	a, b := box(from), box(to)
	for row := min(a.row, b.row); row <= max(a.row, b.row); row++ {
		for column := min(a.column, b.column); column <= max(a.column, b.column); column++ {
			cells = append(cells, grid.Cell{Column: column, Row: row})
		}
	}
	return cells
}
